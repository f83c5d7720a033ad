#pragma once

#include "core/battle/rulebook.h"
#include "core/content/fields.h"

namespace ratking::content {

/// Reads the facets, whose own moves must be in `rules` already, and adds for each the three moves
/// that split it off, take its form and recombine it. Its texts are "facet.<id>.name", and the
/// lines "facet.<id>.leaving" and "facet.<id>.returning".
void loadFacets(const SourceFile& file, battle::Rulebook& rules, TextTable& texts,
                Diagnostics& problems);

} // namespace ratking::content
