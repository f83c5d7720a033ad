#include "core/content/layers.h"

#include <array>

namespace ratking::content {
namespace {

constexpr std::string_view roomKind = "rooms/";

/// What a file at this path defines by id, or nothing. Ids of one kind replace each other.
std::string_view kindAt(std::string_view path)
{
    constexpr std::string_view chapters = "chapters/";
    if (!path.ends_with(".toml"))
        return {};
    if (path.starts_with(chapters))
        path.remove_prefix(path.find('/', chapters.size()) + 1);
    if (path.starts_with("gear/"))
        return "passives/";
    constexpr auto kinds = std::to_array<std::string_view>(
        {"moves/", "passives/", "enemies/", "party.toml", "duels/marks/", "duels/abilities/",
         "duels/rivals/", "encounters/", "scenes/", roomKind});
    for (const std::string_view kind : kinds) {
        if (path.starts_with(kind))
            return kind;
    }
    return {};
}

/// There is no other place for a mod to put its speakers and members.
bool isAddedTo(std::string_view path)
{
    return path == "cast.toml" || path == "party.toml";
}

} // namespace

std::string Layers::File::stem() const
{
    const std::size_t start = path.rfind('/') + 1;
    return path.substr(start, path.rfind('.') - start);
}

Layers::Layers(const ContentFiles& files)
{
    for (const auto& [path, source] : files.sources)
        m_files.emplace(path, File{path, &source});
    for (std::size_t layer = 1; layer <= files.mods.size(); ++layer) {
        for (const auto& [path, source] : files.mods[layer - 1].sources) {
            const auto added = m_files.emplace(path, File{path, &source, layer});
            noteIdsOf(added->second);
            // Two mods may well choose the same name for a file, so only the game's gives way.
            if (const auto first = m_files.lower_bound(path);
                first->second.layer == 0 && !isAddedTo(path))
                m_files.erase(first);
        }
    }
}

const SourceFile* Layers::take(const std::string& path)
{
    m_taken.insert(path);
    const auto [first, last] = m_files.equal_range(path);
    return first == last ? nullptr : std::prev(last)->second.source;
}

std::vector<Layers::File> Layers::takeAll(std::string_view start, std::string_view ending)
{
    std::vector<File> found;
    for (auto at = m_files.lower_bound(start); at != m_files.end() && at->first.starts_with(start);
         ++at) {
        const File& file = at->second;
        if (!file.path.ends_with(ending))
            continue;
        m_taken.insert(file.path);
        if (kindAt(file.path) != roomKind || !isReplaced(file, file.stem()))
            found.push_back(file);
    }
    return found;
}

std::vector<Definitions> Layers::takeDefinitions(std::string_view start)
{
    std::vector<Definitions> found;
    for (const File& file : takeAll(start)) {
        found.push_back(
            {file.source, [this, file](const std::string& id) { return isReplaced(file, id); }});
    }
    return found;
}

std::vector<const SourceFile*> Layers::neverTaken() const
{
    std::vector<const SourceFile*> found;
    for (const auto& [path, file] : m_files) {
        if (!m_taken.contains(path))
            found.push_back(file.source);
    }
    return found;
}

void Layers::noteIdsOf(const File& file)
{
    const std::string_view kind = kindAt(file.path);
    if (kind.empty())
        return;
    for (const std::string& id :
         kind == roomKind ? std::vector{file.stem()} : Definitions{file.source}.ids())
        m_lastWord[{kind, id}] = file.layer;
}

bool Layers::isReplaced(const File& file, const std::string& id) const
{
    const auto last = m_lastWord.find({kindAt(file.path), id});
    return last != m_lastWord.end() && last->second > file.layer;
}

} // namespace ratking::content
