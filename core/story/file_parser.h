#pragma once

#include "core/base/text_encoding.h"
#include "core/story/program.h"

#include <set>

namespace ratking::story {

using Titles = std::set<std::string, std::less<>>;

/// Adds a file's nodes, lines, declarations and tags to a program, with no regard yet to types.
/// The nodes that are `replaced` are read and add nothing.
void parseFile(const SourceFile& file, const Titles& replaced, Program& program,
               Diagnostics& problems);

} // namespace ratking::story
