#pragma once

#include "core/base/text_encoding.h"
#include "core/story/host.h"
#include "core/story/program.h"

#include <optional>
#include <span>

namespace ratking::story {

/// Compiles Yarn Spinner 2.5 scripts, which share their nodes and variables, or reports why not.
/// A function that is neither standard nor the host's has its type inferred from its use.
std::optional<Program> compile(std::span<const SourceFile> files, const Signatures& hostFunctions,
                               Diagnostics& problems);

/// The same for scripts that lie over one another: a node takes the place of one with its title in
/// an earlier layer, and of that one's lines and declarations.
std::optional<Program> compileLayers(std::span<const std::vector<SourceFile>> layers,
                                     const Signatures& hostFunctions, Diagnostics& problems);

} // namespace ratking::story
