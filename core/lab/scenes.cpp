#include "core/lab/scenes.h"

#include "core/campaign/party.h"
#include "core/campaign/travel.h"
#include "core/content/reach.h"
#include "core/lab/journey.h"

#include <limits>

namespace ratking::lab {
namespace {

using campaign::Playthrough;
using campaign::State;
using campaign::Task;

struct Scene {
    std::string kind;
    std::string id;
};

/// Scenes are named as the window's own are, with hyphens.
std::string hyphenated(std::string id)
{
    std::ranges::replace(id, '_', '-');
    return id;
}

State stateFor(const content::Content& content, const content::Scene& scene,
               battle::Difficulty difficulty)
{
    State state = Playthrough::newGame(content, 1, difficulty);
    const world::Room& room = content.rooms.at(scene.start.room.id);
    beginChapter(state, content, *content.chapter(room.chapter));
    enterRoom(state, content, room.id, scene.start.wayIn.id);
    state.agenda.clear();
    if (scene.setup) {
        state.agenda.push_back({Task::Kind::Talk, scene.setup.id});
        Playthrough game(content, state, campaign::Audience::None);
        Traveller bot(BotKind::Mash, 1, Optional::Visited);
        travel(game, bot, [](const Playthrough& now) { return !now.conversation(); });
        state = game.state();
    }
    if (scene.node)
        state.agenda.push_back({Task::Kind::Talk, scene.node.id});
    if (scene.encounter)
        state.agenda.push_back({Task::Kind::Fight, scene.encounter.id});
    return state;
}

std::optional<Scene> sceneNamed(const std::vector<std::string>& names, std::string_view name)
{
    std::vector<Scene> matches;
    for (const std::string& known : names) {
        const std::size_t colon = known.find(':');
        if (colon != std::string::npos && (known == name || known.substr(colon + 1) == name))
            matches.push_back({known.substr(0, colon), known.substr(colon + 1)});
    }
    return matches.size() == 1 ? std::optional(matches.front()) : std::nullopt;
}

/// The chapter whose folder defines it.
std::string chapterOfScene(const content::Content& content, const std::string& kind,
                           const std::string& id)
{
    if (kind == "chapter")
        return id;
    if (kind == "room")
        return content.rooms.at(id).chapter;
    if (kind == "encounter")
        return content.encounters.at(id).chapter;
    return chapterOf(content, content.story.nodes.at(id));
}

} // namespace

std::string chapterOf(const content::Content& content, const story::Node& node)
{
    for (const content::Chapter* chapter : content.everyChapter()) {
        if (node.where.file.find("chapters/" + chapter->id + '/') != std::string::npos)
            return chapter->id;
    }
    return content.chapters.back().id;
}

std::vector<std::string> sceneNames(const content::Content& content)
{
    std::vector<std::string> all;
    for (const auto& [id, scene] : content.scenes)
        all.push_back(hyphenated(id));
    for (const auto* list : {&content.chapters, &content.epilogues}) {
        for (const content::Chapter& chapter : *list)
            all.push_back("chapter:" + chapter.id);
    }
    const content::Reach reach = content::reachOf(content);
    const auto addAll = [&](const std::string& prefix, const content::Reach::Ids& ids) {
        for (const std::string& id : ids)
            all.push_back(prefix + id);
    };
    addAll("room:", reach.rooms);
    addAll("node:", reach.nodes);
    addAll("encounter:", reach.encounters);
    return all;
}

SceneFinder::Scout::Scout(const content::Content& content, Seed seed)
    : game(content, Playthrough::newGame(content, seed, battle::Difficulty::Easy),
           campaign::Audience::None),
      bot(BotKind::Mash, seed, Optional::Visited)
{
}

void SceneFinder::note(const Playthrough& game)
{
    const auto keep = [&](const std::string& name, const State& state) {
        // The logs of past battles are most of a state, and no scene needs them.
        if (const auto [kept, isNew] = m_found.try_emplace(name, state); isNew)
            kept->second.journal.battles = {};
    };
    keep("chapter:" + game.state().chapter, game.checkpoint());
    // Once what happens on the way in is over, since that may set the room's goal.
    if (game.activity() == campaign::Activity::Exploring)
        keep("room:" + game.state().room, game.state());
    if (!game.node().empty())
        keep("node:" + game.node(), game.checkpoint());
    if (game.fight() && !m_found.contains("encounter:" + game.encounter())) {
        keep("encounter:" + game.encounter(), game.state());
        if (!game.state().nightmare) {
            m_found.erase("late:" + game.state().chapter);
            keep("late:" + game.state().chapter, game.state());
        }
    }
}

/// At the nearest node in the same file that a scout came on, which is most likely in its room.
const State* SceneFinder::besideNode(const std::string& id) const
{
    const Location& wanted = m_content.story.nodes.at(id).where;
    const State* nearest = nullptr;
    int leastDistance = std::numeric_limits<int>::max();
    for (const auto& [title, node] : m_content.story.nodes) {
        const int distance = std::abs(node.where.line - wanted.line);
        if (node.where.file != wanted.file || distance >= leastDistance)
            continue;
        if (const auto found = m_found.find("node:" + title); found != m_found.end()) {
            nearest = &found->second;
            leastDistance = distance;
        }
    }
    return nearest;
}

/// If no scout comes on the scene or near it, the state is the one before its chapter's last
/// battle.
State SceneFinder::scoutFor(const std::string& kind, const std::string& id)
{
    const std::string name = kind + ':' + id;
    const std::string chapter = chapterOfScene(m_content, kind, id);
    for (Seed seed = 1; seed <= m_mostScouts && !m_found.contains(name); ++seed) {
        if (m_scouts.size() < seed)
            m_scouts.emplace_back(m_content, seed);
        travel(m_scouts[seed - 1].game, m_scouts[seed - 1].bot, [&](const Playthrough& now) {
            note(now);
            return m_found.contains(name)
                   || m_content.orderOf(now.state().chapter) > m_content.orderOf(chapter);
        });
    }
    if (m_found.contains(name))
        return m_found.at(name);
    if (const State* nearby = kind == "node" ? besideNode(id) : nullptr)
        return *nearby;

    const auto late = m_found.find("late:" + chapter);
    State state = late == m_found.end() ? m_scouts.front().game.checkpoint() : late->second;
    state.agenda.clear();
    if (state.chapter != chapter || kind == "chapter")
        beginChapter(state, m_content, *m_content.chapter(chapter));
    if (kind == "room")
        enterRoom(state, m_content, id, {});
    return state;
}

std::optional<State> SceneFinder::stateAt(std::string_view name, battle::Difficulty difficulty)
{
    const content::Content& content = m_content;
    for (const auto& [id, scene] : content.scenes) {
        if (hyphenated(id) == name
            || (scene.encounter && "encounter:" + scene.encounter.id == name))
            return stateFor(content, scene, difficulty);
    }
    if (m_names.empty())
        m_names = sceneNames(content);
    const std::optional<Scene> scene = sceneNamed(m_names, name);
    if (!scene)
        return std::nullopt;
    State state = scoutFor(scene->kind, scene->id);
    state.difficulty = difficulty;
    campaign::refillStacks(state);
    if (scene->kind == "room") {
        state.agenda.clear();
    } else if (scene->kind == "encounter") {
        state.agenda.push_front({Task::Kind::Fight, scene->id});
    } else if (scene->kind == "node") {
        // The node takes the place of the one that would have led to it.
        if (!state.agenda.empty())
            state.agenda.pop_front();
        state.agenda.push_front({Task::Kind::Talk, scene->id});
    }
    return state;
}

State stockedState(const content::Content& content, battle::Difficulty difficulty)
{
    State state = Playthrough::newGame(content, 1, difficulty);
    state.agenda.clear();
    // Those who come with orbs are the story's first, and so they join first here.
    for (const bool armed : {true, false}) {
        for (const auto& [id, member] : content.members) {
            if (member.orbs.empty() != armed)
                campaign::join(state, content, id);
        }
    }
    std::size_t dealt = 0;
    const auto nextMember = [&] { return state.party[dealt++ % state.party.size()].id; };
    for (campaign::Companion& companion : state.party)
        companion.orbs.clear();
    for (const battle::MoveId move : content.rules.movesWith(battle::Access::Orb))
        campaign::giveOrb(state, content, {content.rules[move].id}, nextMember());
    for (const battle::PassiveId gear : content.rules.passivesOf(battle::PassiveKind::Gear))
        campaign::giveGear(state, content.rules[gear].id, nextMember());
    return state;
}

} // namespace ratking::lab
