#include "core/content/reach.h"

#include "core/content/references.h"
#include "core/story/outline.h"
#include "core/world/floor_plan.h"

#include <utility>

namespace ratking::content {
namespace {

/// Rooms and nodes wait in lists rather than on the stack, as a chain of them can be very long.
class Search {
public:
    explicit Search(const Content& content) : m_content(content) {}

    Reach run(Asides asides)
    {
        addMoves(m_content.rules.movesWith(battle::Access::Basic));
        for (const std::string& member : m_content.startingParty)
            addMember(member);
        for (const Chapter& chapter : m_content.chapters)
            addChapter(chapter);
        if (asides == Asides::Included)
            addAsides();
        while (!m_newArrivals.empty() || !m_newNodes.empty()) {
            for (const Arrival& arrival : std::exchange(m_newArrivals, {}))
                explore(arrival);
            for (const std::string& id : std::exchange(m_newNodes, {}))
                explore(m_content.story.nodes.at(id));
        }
        return std::move(m_reach);
    }

private:
    using Arrival = std::pair<const world::Room*, world::Cell>;

    void addChapter(const Chapter& chapter)
    {
        addRoom(chapter.start.room.id, chapter.start.wayIn.id);
        addNode(chapter.opening.id);
        if (!chapter.queries)
            return;
        for (const world::Reference& room : chapter.queries->rooms)
            addRoom(room.id, Queries::wayIn);
        for (const world::Reference& encounter : chapter.queries->encounters)
            addEncounter(encounter.id);
        addNode(chapter.queries->opening.id);
        addNode(chapter.queries->waking.id);
    }

    void addAsides()
    {
        addNode(m_content.memory.id);
        for (const Chapter& chapter : m_content.asides)
            addChapter(chapter);
        for (const auto& [id, scene] : m_content.scenes) {
            addRoom(scene.start.room.id, scene.start.wayIn.id);
            addNode(scene.setup.id);
            addNode(scene.node.id);
            if (scene.encounter)
                addEncounter(scene.encounter.id);
        }
    }

    void addRoom(const std::string& id, std::string_view wayIn)
    {
        const world::Room& room = m_content.rooms.at(id);
        arriveAt({&room, room.landing(room.wayInOrFirst(wayIn))});
    }

    void arriveAt(const Arrival& arrival)
    {
        m_reach.rooms.insert(arrival.first->id);
        if (m_arrivals.insert(arrival).second)
            m_newArrivals.push_back(arrival);
    }

    void addKey(const std::string& key)
    {
        if (m_reach.keys.insert(key).second)
            std::ranges::copy(m_lockedOut[key], std::back_inserter(m_newArrivals));
    }

    void addNode(const std::string& id)
    {
        if (!id.empty() && m_reach.nodes.insert(id).second)
            m_newNodes.push_back(id);
    }

    void addMoves(const std::vector<battle::MoveId>& moves)
    {
        for (const battle::MoveId move : moves)
            m_reach.moves.insert(m_content.rules[move].id);
    }

    void addMember(const std::string& id)
    {
        m_reach.members.insert(id);
        addMoves(m_content.members.at(id).orbs);
    }

    void addEncounter(const std::string& id)
    {
        m_reach.encounters.insert(id);
        for (const std::string& enemy : m_content.encounters.at(id).enemies) {
            m_reach.enemies.insert(enemy);
            addMoves(m_content.enemies.at(enemy).moves);
            addNode(m_content.enemies.at(enemy).talk.id);
            addNode(m_content.enemies.at(enemy).beaten.id);
            addNode(m_content.enemies.at(enemy).remark.id);
            for (const world::Reference& node : m_content.enemies.at(enemy).phaseScenes)
                addNode(node.id);
        }
    }

    bool isLocked(const world::Piece& piece) const
    {
        return !piece.is<world::Key>() && piece.key() && !m_reach.keys.contains(piece.key().id);
    }

    void explore(const Arrival& arrival)
    {
        const world::Room& room = *arrival.first;
        addNode(room.onEnter.id);
        const world::FloorPlan plan(room, [this](const world::Piece& piece) {
            return !piece.when && (!piece.isRemovable() || isLocked(piece));
        });
        const world::Distances distances = plan.distancesFrom({arrival.second});
        for (const world::Piece& piece : room.pieces) {
            if (piece.mustBeReached()
                && !world::stepsTo(world::approachesTo(piece, room), distances))
                continue;
            m_reach.pieces.insert(world::pieceKey(room.id, piece.id));
            for (const world::Reference& node : nodesOf(piece))
                addNode(node.id);
            if (isLocked(piece))
                m_lockedOut[piece.key().id].insert(arrival);
            else
                use(piece);
        }
    }

    void use(const world::Piece& piece)
    {
        if (const auto* enemy = piece.as<world::Enemy>())
            addEncounter(enemy->encounter.id);
        if (piece.is<world::Key>())
            addKey(piece.key().id);
        if (const auto* swap = piece.as<world::Swap>())
            arriveAt({&m_content.rooms.at(swap->room.id), piece.cells.front()});
        if (const auto* exit = piece.as<world::Exit>()) {
            if (exit->to.room)
                addRoom(exit->to.room.id, exit->to.wayIn.id);
            if (exit->instead)
                addRoom(exit->instead->to.room.id, exit->instead->to.wayIn.id);
        }
    }

    void explore(const story::Node& node)
    {
        for (const story::Mention& jump : story::outlineOf(node).jumps)
            addNode(jump.text);
        Diagnostics reportedAtLoading;
        for (const Direction& direction : directionsOf(node, m_content, reportedAtLoading)) {
            switch (direction.verb) {
            case Direction::Verb::Battle: addEncounter(direction.arguments[0]); break;
            case Direction::Verb::GiveOrb: m_reach.moves.insert(direction.arguments[0]); break;
            case Direction::Verb::Join: addMember(direction.arguments[0]); break;
            case Direction::Verb::Goal: m_reach.goals.insert(direction.arguments[0]); break;
            case Direction::Verb::Recap: m_reach.recaps.insert(direction.arguments[0]); break;
            case Direction::Verb::Clue: m_reach.clues.insert(direction.arguments[0]); break;
            case Direction::Verb::Ending:
                addChapter(*m_content.chapter(direction.arguments[0]));
                break;
            case Direction::Verb::GiveKey: addKey(direction.arguments[0]); break;
            case Direction::Verb::Solved:
                m_reach.solutions.insert(direction.arguments[0] + ' ' + direction.arguments[1]);
                break;
            case Direction::Verb::Nightmare:
            case Direction::Verb::Go:
                addRoom(direction.arguments[0], direction.arguments[1]);
                break;
            default: break;
            }
        }
    }

    const Content& m_content;
    Reach m_reach;
    std::set<Arrival> m_arrivals;
    ById<std::set<Arrival>> m_lockedOut; ///< By key: where to look again once it is found.
    std::vector<Arrival> m_newArrivals;
    std::vector<std::string> m_newNodes;
};

} // namespace

Reach reachOf(const Content& content, Asides asides)
{
    return Search(content).run(asides);
}

} // namespace ratking::content
