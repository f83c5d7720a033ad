#pragma once

#include "core/content/content.h"
#include "core/story/outline.h"

#include <functional>

// The script functions that quote a playthrough back to its player.
namespace ratking::content {

/// Whether the function is one of those that take a name, a cue or a kind of moment.
bool isQuoting(std::string_view function);
/// Reports a literal argument of such a function that names nothing.
void checkQuoting(const story::CallMention& call, const Content& content, Diagnostics& problems);

/// What name_of() gives: a stand-in for the name of a member, enemy, facet, move or passive, which
/// becomes words only when it is shown. Any other id is given back as it is.
std::string nameStandIn(const std::string& id, const TextTable& texts);

/// A line's values, with each stand-in replaced by the text for its key.
std::vector<std::string> withNames(std::vector<std::string> values,
                                   const std::function<std::string(const std::string&)>& textFor);

} // namespace ratking::content
