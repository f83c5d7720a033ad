#include "core/story/compiler.h"

#include "core/story/file_parser.h"
#include "core/story/type_checker.h"

#include <ranges>

namespace ratking::story {
namespace {

void checkLineIds(const Program& program, Diagnostics& problems)
{
    std::map<std::string_view, const ScriptLine*> firstUses;
    for (const ScriptLine& line : program.lines) {
        if (line.hasImplicitId)
            continue;
        const auto [first, isNew] = firstUses.try_emplace(line.id, &line);
        if (!isNew) {
            problems.push_back({line.where, RK_PHRASE("Story", "#%1 is already used at %2")
                                                .arg(line.id)
                                                .arg(first->second->where.text())});
        }
    }
}

} // namespace

std::optional<Program> compile(std::span<const SourceFile> files, const Signatures& hostFunctions,
                               Diagnostics& problems)
{
    const std::vector<SourceFile> layer(files.begin(), files.end());
    return compileLayers({&layer, 1}, hostFunctions, problems);
}

std::optional<Program> compileLayers(std::span<const std::vector<SourceFile>> layers,
                                     const Signatures& hostFunctions, Diagnostics& problems)
{
    const std::size_t problemsBefore = problems.size();
    Program program;
    for (const std::vector<SourceFile>& layer : std::views::reverse(layers)) {
        Titles replaced;
        for (const auto& [title, node] : program.nodes)
            replaced.insert(title);
        for (const SourceFile& file : layer)
            parseFile(file, replaced, program, problems);
    }
    // With lines missing, the types of the rest would raise false alarms.
    if (problems.size() == problemsBefore)
        checkTypes(program, hostFunctions, problems);
    checkLineIds(program, problems);
    if (problems.size() != problemsBefore)
        return std::nullopt;
    return program;
}

} // namespace ratking::story
