#include "core/content/content_loader.h"

#include "core/base/input_limits.h"
#include "core/base/spelling.h"
#include "core/content/cast_loader.h"
#include "core/content/chapter_loader.h"
#include "core/content/duel_loader.h"
#include "core/content/facet_loader.h"
#include "core/content/gear_loader.h"
#include "core/content/lab_loader.h"
#include "core/content/layers.h"
#include "core/content/move_loader.h"
#include "core/content/mystery_loader.h"
#include "core/content/references.h"
#include "core/content/room_legend.h"
#include "core/content/room_loader.h"
#include "core/content/script_interface.h"
#include "core/content/sigil_loader.h"
#include "core/story/compiler.h"

#include <future>

namespace ratking::content {
namespace {

/// Hands each file to its loader, in the order in which definitions depend on each other.
class Loading {
public:
    Loading(const ContentFiles& files, Diagnostics& problems)
        : m_files(files),
          m_layers(files),
          m_inherited(filesUnderCampaign(files)),
          m_problems(problems)
    {
    }

    Content run()
    {
        if (const SourceFile* file = take("rules.toml"))
            loadRules(*file, m_content.rules, m_content.difficulties, m_problems);
        loadBattleParts();
        loadDuelParts();
        loadLabParts();
        loadCast();
        if (const SourceFile* file = take("campaign.toml"))
            readToml(*file, m_problems, [this](Fields& fields) { readCampaign(fields); });
        loadChapters();
        cutThreads();
        dropLostScenes();
        for (const ModFiles& mod : m_files.mods) {
            if (!mod.sources.empty())
                m_content.mods.push_back(mod.id);
        }
        return std::move(m_content);
    }

    /// A file that nothing reads is most likely in the wrong place, and its author should know.
    void reportLeftovers()
    {
        for (const SourceFile* file : m_layers.neverTaken()) {
            if (!m_inherited.contains(file->name))
                m_problems.push_back(
                    {{file->name},
                     RK_PHRASE("Content", "nothing is read from this place; is the file in the "
                                          "right folder, and its chapter in campaign.toml?")});
        }
    }

private:
    const SourceFile* take(const std::string& path)
    {
        const SourceFile* file = m_layers.take(path);
        if (!file)
            m_problems.push_back(
                {{m_files.folder + '/' + path}, RK_PHRASE("Content", "this file is missing")});
        return file;
    }

    /// Leaves out the file that takes these past the limit, and those after it.
    void limitCount(std::vector<Definitions>& files)
    {
        std::size_t count = 0;
        for (auto file = files.begin(); file != files.end(); ++file) {
            count += file->ids().size();
            if (count > limits::definitions) {
                m_problems.push_back(
                    {{file->file->name},
                     RK_PHRASE("Content", "with this file there are more than %1 of its kind")
                         .arg(limits::definitions)});
                files.erase(file, files.end());
                return;
            }
        }
    }

    void loadBattleParts()
    {
        battle::Rulebook& rules = m_content.rules;
        std::vector<Definitions> passives = m_layers.takeDefinitions("gear/");
        std::ranges::copy(m_layers.takeDefinitions("passives/"), std::back_inserter(passives));
        std::vector<Definitions> enemies = m_layers.takeDefinitions("enemies/");
        std::vector<Definitions> moves = m_layers.takeDefinitions("moves/");
        limitCount(passives);
        limitCount(enemies);
        limitCount(moves);
        for (const Definitions& file : passives)
            declarePassives(file, rules);
        for (const Definitions& file : enemies)
            declareCreatures(file, rules);

        for (const Definitions& file : passives)
            loadPassives(file, rules, m_content.texts, m_problems);
        for (const Definitions& file : moves)
            loadMoves(file, rules, m_content.texts, m_problems);
        if (const SourceFile* file = take("sigils.toml"))
            loadSigils(*file, rules, m_content.texts, m_problems);
        if (const SourceFile* file = take("facets.toml"))
            loadFacets(*file, rules, m_content.texts, m_problems);
        for (const Definitions& file : enemies)
            loadEnemies(file, m_content, m_problems);
    }

    void loadDuelParts()
    {
        const DuelFiles files{take("duels/rules.toml"), m_layers.takeDefinitions("duels/marks/"),
                              m_layers.takeDefinitions("duels/abilities/"),
                              m_layers.takeDefinitions("duels/rivals/")};
        if (files.rules)
            m_content.duels = loadDuels(files, m_content.rules, m_content.texts, m_problems);
    }

    void loadCast()
    {
        if (take("cast.toml")) {
            for (const Layers::File& file : m_layers.takeAll("cast.toml"))
                loadSpeakers(*file.source, m_content, m_problems);
        }
        if (take("party.toml")) {
            for (const Definitions& file : m_layers.takeDefinitions("party.toml"))
                loadMembers(file, m_content, m_problems);
        }
    }

    void loadLabParts()
    {
        if (const SourceFile* file = m_layers.take("lab/kit.toml"))
            loadPracticeKit(*file, m_content.lab.kit, m_problems);
        for (const Layers::File& file : m_layers.takeAll("lab/puzzles/"))
            loadPuzzle(file.stem(), *file.source, m_content, m_problems);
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

    static std::string folderOf(const Chapter& chapter) { return "chapters/" + chapter.id + '/'; }

    /// The scripts need nothing else, and take as long as the rooms, so they go side by side.
    void loadChapters()
    {
        std::vector<std::vector<SourceFile>> scripts(m_files.mods.size() + 1);
        for (const Chapter* chapter : m_content.everyChapter()) {
            for (const Layers::File& file :
                 m_layers.takeAll(folderOf(*chapter) + "story/", ".yarn"))
                scripts[file.layer].push_back(*file.source);
        }
        Diagnostics scriptProblems;
        std::future compiling = std::async(
            [&] { return story::compileLayers(scripts, scriptFunctions(), scriptProblems); });
        for (auto* list : {&m_content.chapters, &m_content.epilogues, &m_content.asides}) {
            for (Chapter& chapter : *list)
                loadChapter(chapter);
        }
        m_content.story = compiling.get().value_or(story::Program());
        std::ranges::move(scriptProblems, std::back_inserter(m_problems));
        for (const story::ScriptLine& line : m_content.story.lines)
            m_content.texts[line.id] = {line.pattern, line.where};
    }

    void loadChapter(Chapter& chapter)
    {
        const std::string folder = folderOf(chapter);
        if (const SourceFile* file = take(folder + "chapter.toml"))
            loadChapterFile(*file, chapter, m_content, m_problems);
        if (const SourceFile* file = m_layers.take(folder + "mystery.toml"))
            loadMystery(*file, chapter.id, m_content, m_problems);
        for (const Definitions& file : m_layers.takeDefinitions(folder + "encounters/"))
            loadEncounters(file, chapter.id, m_content, m_problems);
        for (const Layers::File& file : m_layers.takeAll(folder + "rooms/"))
            addRoom(file.stem(), *file.source, chapter);
        for (const Definitions& file : m_layers.takeDefinitions(folder + "scenes/"))
            loadScenes(file, m_content, m_problems);
    }

    void addRoom(const std::string& id, const SourceFile& file, const Chapter& chapter)
    {
        std::optional<world::Room> room = loadRoom(id, file, m_content.texts, m_problems);
        if (!room)
            return;
        room->chapter = chapter.id;
        for (const world::Piece& piece : room->pieces)
            m_content.pieceIds[piece.id] |= piece.is<world::Person, world::Enemy>();
        if (!m_content.rooms.emplace(id, std::move(*room)).second)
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

    /// An enemy whose scenes went with the chapters of another campaign fights without them.
    void dropLostScenes()
    {
        const auto isLost = [this](const world::Reference& node) {
            return node && m_inherited.contains(node.where.file)
                   && !m_content.story.nodes.contains(node.id);
        };
        for (auto& [id, enemy] : m_content.enemies) {
            if (isLost(enemy.talk) || isLost(enemy.beaten))
                enemy.talk = enemy.beaten = {};
            if (isLost(enemy.remark))
                enemy.remark = {};
            if (std::ranges::any_of(enemy.phaseScenes, isLost))
                enemy.phaseScenes.clear();
        }
    }

    const ContentFiles& m_files;
    Layers m_layers;
    std::set<std::string> m_inherited; ///< The names of the files under a mod's own campaign.
    Diagnostics& m_problems;
    Content m_content;
};

} // namespace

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
