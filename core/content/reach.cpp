#include "core/content/reach.h"

#include "core/content/references.h"
#include "core/story/outline.h"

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
        while (!m_newRooms.empty() || !m_newNodes.empty()) {
            for (const std::string& id : std::exchange(m_newRooms, {}))
                explore(m_content.rooms.at(id));
            for (const std::string& id : std::exchange(m_newNodes, {}))
                explore(m_content.story.nodes.at(id));
        }
        return std::move(m_reach);
    }

private:
    void addChapter(const Chapter& chapter)
    {
        addRoom(chapter.start.room.id);
        addNode(chapter.opening.id);
    }

    void addAsides()
    {
        for (const Chapter& chapter : m_content.asides)
            addChapter(chapter);
        for (const auto& [id, scene] : m_content.scenes) {
            addRoom(scene.start.room.id);
            addNode(scene.setup.id);
            addNode(scene.node.id);
            if (scene.encounter)
                addEncounter(scene.encounter.id);
        }
    }

    void addRoom(const std::string& id)
    {
        if (m_reach.rooms.insert(id).second)
            m_newRooms.push_back(id);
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
        }
    }

    void explore(const world::Room& room)
    {
        for (const world::Reference& node : nodesOf(room))
            addNode(node.id);
        for (const world::Piece& piece : room.pieces) {
            if (const auto* enemy = piece.as<world::Enemy>())
                addEncounter(enemy->encounter.id);
            if (const auto* exit = piece.as<world::Exit>()) {
                addRoom(exit->to.room.id);
                if (exit->instead)
                    addRoom(exit->instead->to.room.id);
            }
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
            case Direction::Verb::Go: addRoom(direction.arguments[0]); break;
            default: break;
            }
        }
    }

    const Content& m_content;
    Reach m_reach;
    std::vector<std::string> m_newRooms;
    std::vector<std::string> m_newNodes;
};

} // namespace

Reach reachOf(const Content& content, Asides asides)
{
    return Search(content).run(asides);
}

} // namespace ratking::content
