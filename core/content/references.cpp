#include "core/content/references.h"

#include "core/base/spelling.h"
#include "core/content/chapter_check.h"
#include "core/content/quoting.h"
#include "core/content/room_check.h"
#include "core/content/sigil_loader.h"
#include "core/story/compose.h"
#include "core/story/outline.h"
#include "core/story/standard_functions.h"

namespace ratking::content {
namespace {

template <typename Map>
void checkAmong(const Map& known, const world::Reference& reference, const Phrase& missing,
                Diagnostics& problems)
{
    if (!known.contains(reference.id))
        problems.push_back(
            {reference.where, missing.arg(reference.id), nearestName(reference.id, keysOf(known))});
}

void checkMove(const world::Reference& reference, bool mustBeOrb, const battle::Rulebook& rules,
               Diagnostics& problems)
{
    const std::optional<battle::MoveId> move = rules.findMove(reference.id);
    if (!move)
        problems.push_back({reference.where,
                            RK_PHRASE("Moves", "there is no move '%1'").arg(reference.id),
                            nearestName(reference.id, rules.moveIds())});
    else if (mustBeOrb && rules[*move].access != battle::Access::Orb)
        problems.push_back(
            {reference.where, RK_PHRASE("References", "'%1' has no orb").arg(reference.id)});
}

/// For the kinds that the content keeps no table of.
bool isOfKind(const std::string& id, Kind kind, const Content& content)
{
    if (kind == Kind::Word)
        return std::ranges::count(wordIds(content.rules), id) > 0;
    if (kind == Kind::Gear) {
        const std::optional<battle::PassiveId> passive = content.rules.findPassive(id);
        return passive && content.rules[*passive].kind == battle::PassiveKind::Gear;
    }
    const auto enemy = content.enemies.find(id);
    if (kind == Kind::NamedEnemy)
        return enemy != content.enemies.end() && enemy->second.beaten && !enemy->second.fateless;
    if (kind == Kind::Fighter)
        return enemy != content.enemies.end() || content.members.contains(id);
    // Which room a scene is played in is known only in play, so any room's piece will do here.
    const auto piece = content.pieceIds.find(id);
    return content.members.contains(id)
           || (piece != content.pieceIds.end() && (kind == Kind::Place || piece->second));
}

/// The names to suggest from are gathered only for a mistake, as that takes far longer.
void checkOfKind(const world::Reference& reference, Kind kind, const Phrase& missing,
                 const Content& content, Diagnostics& problems)
{
    if (isOfKind(reference.id, kind, content))
        return;
    std::vector<std::string> known = wordIds(content.rules);
    for (const auto& ids :
         {keysOf(content.members), keysOf(content.enemies), keysOf(content.pieceIds)})
        known.insert(known.end(), ids.begin(), ids.end());
    for (const battle::Passive& passive : content.rules.passives)
        known.push_back(passive.id);
    std::erase_if(known, [&](const std::string& id) { return !isOfKind(id, kind, content); });
    problems.push_back(
        {reference.where, missing.arg(reference.id), nearestName(reference.id, known)});
}

/// Reports a named enemy whose last scene, with the nodes that it jumps to, lacks either ending.
void checkReckoning(const std::string& id, const Enemy& enemy, const Content& content,
                    Diagnostics& problems)
{
    std::vector<std::string> titles{enemy.beaten.id};
    std::set<Direction::Verb> verbs;
    for (std::size_t i = 0; i < titles.size(); ++i) {
        const auto node = content.story.nodes.find(titles[i]);
        if (node == content.story.nodes.end())
            return;
        for (const story::Mention& jump : story::outlineOf(node->second).jumps) {
            if (std::ranges::count(titles, jump.text) == 0)
                titles.push_back(jump.text);
        }
        Diagnostics reportedWithTheScripts;
        for (const Direction& direction :
             directionsOf(node->second, content, reportedWithTheScripts)) {
            if (direction.arguments == std::vector{id})
                verbs.insert(direction.verb);
        }
    }
    if (!verbs.contains(Direction::Verb::Spare) || !verbs.contains(Direction::Verb::Finish))
        problems.push_back(
            {enemy.beaten.where,
             RK_PHRASE("References", "'%1' must offer both <<spare %2>> and <<finish %2>>")
                 .arg(enemy.beaten.id)
                 .arg(id)});
}

void checkFlag(const world::Reference& flag, const story::Program& story, Diagnostics& problems)
{
    checkAmong(story.variables, flag, RK_PHRASE("References", "no script has a variable '%1'"),
               problems);
    const std::optional<story::Value> value = story.valueOf(flag.id, {});
    if (value && story::typeOf(*value) != story::Type::Bool)
        problems.push_back(
            {flag.where, RK_PHRASE("References", "'%1' is not true or false").arg(flag.id)});
}

void checkCall(const story::CallMention& call, const Content& content, Diagnostics& problems)
{
    const auto checkArgument = [&](std::size_t i, Kind kind) {
        if (i < call.arguments.size() && call.arguments[i])
            checkId({story::textOf(*call.arguments[i]), call.where}, kind, content, problems);
    };
    if (call.function == "visited" || call.function == "visited_count") {
        checkArgument(0, Kind::Node);
    } else if (call.function == "fate") {
        checkArgument(0, Kind::NamedEnemy);
    } else if (isQuoting(call.function)) {
        checkQuoting(call, content, problems);
    } else if (call.function == "solved") {
        checkArgument(0, Kind::Obstacle);
    } else if (call.function == "has_clue") {
        checkArgument(0, Kind::Clue);
    } else if (call.function == "has_key") {
        checkArgument(0, Kind::Key);
    } else if (scriptFunctions().contains(call.function)) {
        checkArgument(0, Kind::Member);
        checkArgument(1, Kind::Move);
    } else if (std::ranges::count(story::standardFunctions(), call.function,
                                  &story::StandardFunction::name)
               == 0) {
        problems.push_back({call.where,
                            RK_PHRASE("References", "there is no function '%1'").arg(call.function),
                            nearestName(call.function, keysOf(scriptFunctions()))});
    }
}

void checkScripts(const Content& content, Diagnostics& problems)
{
    for (const auto& [title, node] : content.story.nodes) {
        const story::Outline outline = story::outlineOf(node);
        for (const story::Mention& jump : outline.jumps)
            checkId({jump.text, jump.where}, Kind::Node, content, problems);
        for (const story::CallMention& call : outline.calls)
            checkCall(call, content, problems);
        directionsOf(node, content, problems);
    }
    for (const story::ScriptLine& line : content.story.lines) {
        if (const std::optional<Phrase> fault = story::markupFault(line.pattern))
            problems.push_back({line.where, *fault});
    }
}

} // namespace

void checkId(const world::Reference& reference, Kind kind, const Content& content,
             Diagnostics& problems)
{
    if (!reference)
        return;
    const auto among = [&](const auto& known, const Phrase& missing) {
        checkAmong(known, reference, missing, problems);
    };
    const auto ofKind = [&](const Phrase& missing) {
        checkOfKind(reference, kind, missing, content, problems);
    };
    switch (kind) {
    case Kind::Node:
        return among(content.story.nodes, RK_PHRASE("References", "no script has a node '%1'"));
    case Kind::Encounter:
        return among(content.encounters, RK_PHRASE("References", "there is no encounter '%1'"));
    case Kind::Member:
        return among(content.members, RK_PHRASE("References", "party.toml has no member '%1'"));
    case Kind::Gear: return ofKind(RK_PHRASE("References", "there is no gear '%1'"));
    case Kind::Word: return ofKind(RK_PHRASE("References", "there is no secret word '%1'"));
    case Kind::Fighter: return ofKind(RK_PHRASE("References", "there is no member or enemy '%1'"));
    case Kind::NamedEnemy: return ofKind(RK_PHRASE("References", "there is no named enemy '%1'"));
    case Kind::Goal:
        return among(content.goals, RK_PHRASE("References", "no chapter has a goal '%1'"));
    case Kind::Key:
        return among(content.keys, RK_PHRASE("References", "no chapter has a key '%1'"));
    case Kind::Recap:
        return among(content.recaps, RK_PHRASE("References", "no chapter has a recap '%1'"));
    case Kind::Clue:
        return among(content.clues, RK_PHRASE("References", "no mystery has a clue '%1'"));
    case Kind::Obstacle:
        return among(content.obstacles, RK_PHRASE("References", "no chapter has an obstacle '%1'"));
    case Kind::Performer:
        return ofKind(RK_PHRASE("References", "there is no member, person or enemy '%1'"));
    case Kind::Place: return ofKind(RK_PHRASE("References", "there is no member or piece '%1'"));
    case Kind::Speaker:
        return among(content.speakers, RK_PHRASE("References", "cast.toml has no speaker '%1'"));
    case Kind::Move:
    case Kind::Orb: return checkMove(reference, kind == Kind::Orb, content.rules, problems);
    case Kind::Flag: return checkFlag(reference, content.story, problems);
    }
}

void checkReferences(const Content& content, Diagnostics& problems)
{
    for (const Chapter* chapter : content.everyChapter())
        checkChapter(*chapter, content, problems);
    checkId(content.memory, Kind::Node, content, problems);
    for (const auto& [id, scene] : content.scenes) {
        checkDestination(scene.start, content.rooms, problems);
        checkId(scene.setup, Kind::Node, content, problems);
        checkId(scene.node, Kind::Node, content, problems);
        checkId(scene.encounter, Kind::Encounter, content, problems);
    }
    for (const auto& [id, enemy] : content.enemies) {
        checkId(enemy.talk, Kind::Node, content, problems);
        checkId(enemy.beaten, Kind::Node, content, problems);
        for (const world::Reference& node : enemy.phaseScenes)
            checkId(node, Kind::Node, content, problems);
        checkId(enemy.remark, Kind::Node, content, problems);
        if (!enemy.fateless)
            checkReckoning(id, enemy, content, problems);
    }
    checkRooms(content.rooms, problems);
    for (const auto& [id, room] : content.rooms) {
        checkId(room.onEnter, Kind::Node, content, problems);
        for (const world::Reference& flag : flagsOf(room))
            checkId(flag, Kind::Flag, content, problems);
        for (const world::Piece& piece : room.pieces) {
            if (const auto* enemy = piece.as<world::Enemy>())
                checkId(enemy->encounter, Kind::Encounter, content, problems);
            for (const world::Reference& node : nodesOf(piece))
                checkId(node, Kind::Node, content, problems);
            checkId(piece.key(), Kind::Key, content, problems);
        }
    }
    checkScripts(content, problems);
}

std::vector<world::Reference> nodesOf(const world::Piece& piece)
{
    std::vector<world::Reference> nodes;
    std::visit(
        [&](const auto& role) {
            if constexpr (requires { role.talk; })
                nodes.push_back(role.talk);
            if constexpr (requires { role.locked; })
                nodes.push_back(role.locked);
            if constexpr (requires { role.before; })
                nodes.insert(nodes.end(), {role.before, role.after});
        },
        piece.role);
    return nodes;
}

std::vector<world::Reference> flagsOf(const world::Room& room)
{
    std::vector<world::Reference> flags;
    const auto add = [&](const world::Condition& condition) {
        flags.push_back({condition.flag, condition.where});
    };
    for (const world::Piece& piece : room.pieces) {
        const auto* exit = piece.as<world::Exit>();
        if (piece.when)
            add(*piece.when);
        if (exit && exit->needs)
            add(*exit->needs);
        if (exit && exit->instead)
            add(exit->instead->when);
    }
    return flags;
}

std::vector<PlacedDirection> directionsOf(const story::Node& node, const Content& content,
                                          Diagnostics& problems)
{
    std::vector<PlacedDirection> directions;
    for (const story::Mention& command : story::outlineOf(node).commands) {
        if (command.text.find('{') != std::string::npos)
            continue;
        if (const auto direction = readDirection(command.text, command.where, content, problems))
            directions.push_back({*direction, command.where});
    }
    return directions;
}

} // namespace ratking::content
