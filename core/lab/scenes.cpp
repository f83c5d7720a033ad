#include "core/lab/scenes.h"

#include "core/campaign/party.h"
#include "core/campaign/travel.h"
#include "core/content/reach.h"
#include "core/lab/journey.h"

namespace ratking::lab {
namespace {

using campaign::Playthrough;
using campaign::State;
using campaign::Task;

constexpr Seed seedsToTry = 4;

struct Scene {
    std::string kind;
    std::string id;

    bool isOn(const Playthrough& game) const
    {
        if (kind == "chapter")
            return game.state().chapter == id;
        if (kind == "room")
            return game.state().room == id;
        if (kind == "node")
            return game.node() == id;
        return game.fight() && game.encounter() == id;
    }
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

std::optional<Scene> sceneNamed(const content::Content& content, std::string_view name)
{
    std::vector<Scene> matches;
    for (const std::string& known : sceneNames(content)) {
        const std::size_t colon = known.find(':');
        if (colon != std::string::npos && (known == name || known.substr(colon + 1) == name))
            matches.push_back({known.substr(0, colon), known.substr(colon + 1)});
    }
    return matches.size() == 1 ? std::optional(matches.front()) : std::nullopt;
}

/// Where a bot finds the scene. Some lie behind choices, so a few bots try; if none finds it, the
/// state is the one before the last battle.
State stateAt(const content::Content& content, const Scene& scene)
{
    State late = Playthrough::newGame(content, 1, battle::Difficulty::Easy);
    for (Seed seed = 1; seed <= seedsToTry; ++seed) {
        Playthrough game(content, Playthrough::newGame(content, seed, battle::Difficulty::Easy),
                         campaign::Audience::None);
        Traveller bot(BotKind::Mash, seed, Optional::Visited);
        travel(game, bot, [&](const Playthrough& now) {
            if (now.fight())
                late = now.state();
            return scene.isOn(now);
        });
        if (scene.isOn(game))
            return scene.kind == "encounter" ? game.state() : game.checkpoint();
    }
    late.agenda.clear();
    if (scene.kind == "room")
        enterRoom(late, content, scene.id, {});
    if (scene.kind == "chapter")
        beginChapter(late, content, *content.chapter(scene.id));
    return late;
}

} // namespace

std::vector<std::string> sceneNames(const content::Content& content)
{
    std::vector<std::string> all;
    for (const auto& [id, scene] : content.scenes)
        all.push_back(hyphenated(id));
    for (const content::Chapter& chapter : content.chapters)
        all.push_back("chapter:" + chapter.id);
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

std::optional<State> sceneState(const content::Content& content, std::string_view name,
                                battle::Difficulty difficulty)
{
    for (const auto& [id, scene] : content.scenes) {
        if (hyphenated(id) == name
            || (scene.encounter && "encounter:" + scene.encounter.id == name))
            return stateFor(content, scene, difficulty);
    }
    const std::optional<Scene> scene = sceneNamed(content, name);
    if (!scene)
        return std::nullopt;
    State state = stateAt(content, *scene);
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
