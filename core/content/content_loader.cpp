#include "core/content/content_loader.h"

#include "core/base/spelling.h"
#include "core/content/cast_loader.h"
#include "core/content/chapter_loader.h"
#include "core/content/duel_loader.h"
#include "core/content/facet_loader.h"
#include "core/content/gear_loader.h"
#include "core/content/move_loader.h"
#include "core/content/mystery_loader.h"
#include "core/content/references.h"
#include "core/content/room_legend.h"
#include "core/content/room_loader.h"
#include "core/content/script_interface.h"
#include "core/content/sigil_loader.h"
#include "core/story/compiler.h"

namespace ratking::content {
namespace {

std::string stemOf(const std::string& path)
{
    const std::size_t start = path.rfind('/') + 1;
    return path.substr(start, path.rfind('.') - start);
}

/// Hands each file to its loader, in the order in which definitions depend on each other.
class Loading {
public:
    Loading(const ContentFiles& files, Diagnostics& problems) : m_files(files), m_problems(problems)
    {
    }

    Content run()
    {
        if (const SourceFile* file = take("rules.toml"))
            loadRules(*file, m_content.rules, m_content.difficulties, m_problems);
        loadBattleParts();
        loadDuelParts();
        if (const SourceFile* file = take("cast.toml"))
            loadSpeakers(*file, m_content, m_problems);
        if (const SourceFile* file = take("party.toml"))
            loadMembers(*file, m_content, m_problems);
        if (const SourceFile* file = take("campaign.toml"))
            readToml(*file, m_problems, [this](Fields& fields) { readCampaign(fields); });
        for (auto* list : {&m_content.chapters, &m_content.epilogues, &m_content.asides}) {
            for (Chapter& chapter : *list)
                loadChapter(chapter);
        }
        cutThreads();
        compileScripts();
        return std::move(m_content);
    }

    /// A file that nothing reads is most likely in the wrong place, and its author should know.
    void reportLeftovers()
    {
        for (const auto& [path, file] : m_files.sources) {
            if (!m_taken.contains(path))
                m_problems.push_back(
                    {{file.name},
                     RK_PHRASE("Content", "nothing is read from this place; is the file in the "
                                          "right folder, and its chapter in campaign.toml?")});
        }
    }

private:
    const SourceFile* take(const std::string& path)
    {
        m_taken.insert(path);
        const auto found = m_files.sources.find(path);
        if (found != m_files.sources.end())
            return &found->second;
        m_problems.push_back(
            {{m_files.folder + '/' + path}, RK_PHRASE("Content", "this file is missing")});
        return nullptr;
    }

    std::vector<std::string> takeAll(const std::string& folder, std::string_view ending)
    {
        std::vector<std::string> paths;
        for (auto at = m_files.sources.lower_bound(folder);
             at != m_files.sources.end() && at->first.starts_with(folder); ++at) {
            if (at->first.ends_with(ending))
                paths.push_back(at->first);
        }
        m_taken.insert(paths.begin(), paths.end());
        return paths;
    }

    void loadBattleParts()
    {
        battle::Rulebook& rules = m_content.rules;
        std::vector<std::string> passives = takeAll("gear/", ".toml");
        std::ranges::copy(takeAll("passives/", ".toml"), std::back_inserter(passives));
        const std::vector<std::string> enemies = takeAll("enemies/", ".toml");
        for (const std::string& path : passives)
            declarePassives(m_files.sources.at(path), rules);
        for (const std::string& path : enemies)
            declareCreatures(m_files.sources.at(path), rules);

        for (const std::string& path : passives)
            loadPassives(m_files.sources.at(path), rules, m_content.texts, m_problems);
        for (const std::string& path : takeAll("moves/", ".toml"))
            loadMoves(m_files.sources.at(path), rules, m_content.texts, m_problems);
        if (const SourceFile* file = take("sigils.toml"))
            loadSigils(*file, rules, m_content.texts, m_problems);
        if (const SourceFile* file = take("facets.toml"))
            loadFacets(*file, rules, m_content.texts, m_problems);
        for (const std::string& path : enemies)
            loadEnemies(m_files.sources.at(path), m_content, m_problems);
    }

    void loadDuelParts()
    {
        DuelFiles files{take("duels/rules.toml")};
        for (const auto& [folder, list] : {std::pair("duels/marks/", &files.marks),
                                           std::pair("duels/abilities/", &files.abilities),
                                           std::pair("duels/rivals/", &files.rivals)}) {
            for (const std::string& path : takeAll(folder, ".toml"))
                list->push_back(&m_files.sources.at(path));
        }
        if (files.rules)
            m_content.duels = loadDuels(files, m_content.rules, m_content.texts, m_problems);
    }

    void readCampaign(Fields& fields)
    {
        const Field chapters = fields.required("chapters");
        for (const Field& item : chapters.items())
            m_content.chapters.push_back({item.id()});
        if (chapters.isList() && m_content.chapters.empty())
            chapters.report(RK_PHRASE("Content", "a campaign needs a chapter"));
        for (const Field& item : fields.optional("epilogues").items())
            m_content.epilogues.push_back({item.id()});
        for (const Field& item : fields.optional("asides").items())
            m_content.asides.push_back({item.id()});
        m_content.memory = readNode(fields.optional("memory"));
        m_content.startingParty =
            readIdList(fields.required("party"), keysOf(m_content.members), battle::maxParty);
    }

    void loadChapter(Chapter& chapter)
    {
        const std::string folder = "chapters/" + chapter.id + '/';
        if (const SourceFile* file = take(folder + "chapter.toml"))
            loadChapterFile(*file, chapter, m_content, m_problems);
        if (const std::string path = folder + "mystery.toml"; m_files.sources.contains(path))
            loadMystery(*take(path), chapter.id, m_content, m_problems);
        for (const std::string& path : takeAll(folder + "encounters/", ".toml"))
            loadEncounters(m_files.sources.at(path), m_content, m_problems);
        for (auto& [id, encounter] : m_content.encounters) {
            if (encounter.chapter.empty())
                encounter.chapter = chapter.id;
        }
        for (const std::string& path : takeAll(folder + "rooms/", ".toml"))
            addRoom(stemOf(path), m_files.sources.at(path), chapter);
        for (const std::string& path : takeAll(folder + "scenes/", ".toml"))
            loadScenes(m_files.sources.at(path), m_content, m_problems);
        for (const std::string& path : takeAll(folder + "story/", ".yarn"))
            m_scripts.push_back(m_files.sources.at(path));
    }

    void addRoom(const std::string& id, const SourceFile& file, const Chapter& chapter)
    {
        std::optional<world::Room> room = loadRoom(id, file, m_content.texts, m_problems);
        if (room)
            room->chapter = chapter.id;
        if (room && !m_content.rooms.emplace(id, std::move(*room)).second)
            m_problems.push_back({{file.name}, alreadyDefined(id)});
    }

    /// An enemy in a room has no thread if its battle has a threadless enemy with that figure.
    void cutThreads()
    {
        const auto isThreadless = [this](const world::Enemy& standing) {
            const auto encounter = m_content.encounters.find(standing.encounter.id);
            return encounter != m_content.encounters.end()
                   && std::ranges::any_of(encounter->second.enemies, [&](const std::string& id) {
                          const auto enemy = m_content.enemies.find(id);
                          return enemy != m_content.enemies.end() && enemy->second.threadless
                                 && enemy->second.puppet.id == standing.puppet.id;
                      });
        };
        for (auto& [id, room] : m_content.rooms) {
            for (world::Piece& piece : room.pieces) {
                if (auto* enemy = std::get_if<world::Enemy>(&piece.role))
                    enemy->thread = !isThreadless(*enemy);
            }
        }
    }

    void compileScripts()
    {
        std::optional<story::Program> program =
            story::compile(m_scripts, scriptFunctions(), m_problems);
        if (!program)
            return;
        m_content.story = std::move(*program);
        for (const story::ScriptLine& line : m_content.story.lines)
            m_content.texts[line.id] = {line.pattern, line.where};
    }

    const ContentFiles& m_files;
    Diagnostics& m_problems;
    Content m_content;
    std::vector<SourceFile> m_scripts;
    std::set<std::string> m_taken;
};

} // namespace

bool isSourcePath(std::string_view path)
{
    return (path.ends_with(".toml") || path.ends_with(".yarn")) && !path.starts_with("art/")
           && !path.starts_with("scenarios/");
}

std::optional<Content> loadContent(const ContentFiles& files, Diagnostics& problems)
{
    const std::size_t known = problems.size();
    Loading loading(files, problems);
    Content content = loading.run();
    // One broken file would make everything that refers to it look broken too.
    if (problems.size() == known) {
        loading.reportLeftovers();
        checkReferences(content, problems);
    }
    if (problems.size() != known)
        return std::nullopt;
    return content;
}

} // namespace ratking::content
