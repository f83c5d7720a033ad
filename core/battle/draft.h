#pragma once

#include "core/battle/rulebook.h"

namespace ratking::battle {

/// Dice being laid on the sigil stone. Its rows are the dice, and after them the one that casts.
class Draft {
public:
    /// `rules` must outlive this.
    Draft(const Rulebook& rules, const Stone& stone) : m_rules(&rules), m_stone(stone) {}

    const Sigils& dice() const { return m_stone.dice; }
    int castRow() const { return static_cast<int>(dice().size()); }
    int cursor() const { return m_cursor; }
    void point(int row) { m_cursor = row; }

    /// In the order of the sockets.
    Sigils laid() const;
    /// The socket that the die of this row lies in, if it has been laid.
    std::optional<int> socketOf(int row) const;
    /// The known word that the sigils laid begin, which opens the fourth socket.
    std::optional<MoveId> openWord() const;
    /// What the stone shows. None while it is empty.
    std::optional<MoveId> spell() const { return spellOf(laid()); }
    /// What it would show with this row's die in the next socket. None if that cannot be laid.
    std::optional<MoveId> spellWith(int row) const;

    /// Lays the die under the cursor, or lifts it and all after it. False if neither can be done.
    bool toggle();
    /// False if there is none.
    bool liftLast();

    /// The row to take next on the way to casting `wanted`. None if a sigil must be lifted first.
    std::optional<int> rowToward(MoveId wanted) const;

private:
    std::optional<MoveId> spellOf(const Sigils& sigils) const;

    const Rulebook* m_rules;
    Stone m_stone;
    std::vector<int> m_laidRows;
    int m_cursor = 0;
};

} // namespace ratking::battle
