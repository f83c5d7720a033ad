#pragma once

#include "core/campaign/state.h"

namespace ratking::lab {

/// All that a player has met in any of their games, and the practice kit. The Battle Lab and versus
/// offer nothing else.
class Acquaintance {
public:
    /// `games` come the latest first. `content` must outlive this.
    Acquaintance(const content::Content& content, const std::vector<campaign::State>& games);

    const content::Content& content() const { return *m_content; }
    /// As they would enter a battle, on their own side.
    const std::vector<battle::Combatant>& members() const { return m_members; }
    const std::vector<battle::Combatant>& enemies() const { return m_enemies; }
    const std::vector<battle::MoveId>& orbs() const { return m_orbs; }
    /// The orbs, and then the moves of the enemies.
    std::vector<battle::MoveId> moves() const;
    const std::vector<battle::PassiveId>& gear() const { return m_gear; }
    /// The ids of those whose enemies have all been met, in the story's order, each line-up once.
    std::vector<std::string> encounters() const;

    /// The latest game's party against an encounter, with full stacks.
    battle::Setup setupFor(const std::string& encounter) const;
    /// False if it is one of the campaign's members or enemies, and has not been met.
    bool knows(const battle::Role& role) const;
    bool hasBeenIn(const std::string& room) const { return m_rooms.contains(room); }

private:
    void meetMember(const std::string& id);
    void meetEnemy(const std::string& id);
    void meetOrb(const std::string& id);
    void meetGear(const std::string& id);
    void meetAllOf(const campaign::State& game);

    const content::Content* m_content;
    campaign::State m_latest;
    std::size_t m_furthest = 0; ///< Of the chapters.
    std::vector<battle::Combatant> m_members;
    std::vector<battle::Combatant> m_enemies;
    std::vector<battle::MoveId> m_orbs;
    std::vector<battle::PassiveId> m_gear;
    std::set<std::string, std::less<>> m_rooms;
};

} // namespace ratking::lab
