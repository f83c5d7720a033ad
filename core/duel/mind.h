#pragma once

#include "core/base/dice.h"
#include "core/duel/duel.h"

namespace ratking::duel {

/// A cast that a mind wants to begin.
struct Order {
    Slot caster{};
    Slot target{};

    bool operator==(const Order&) const = default;
};

/// Plays one side of a duel from what is on the screen. It has no way to cancel a cast.
class Mind {
public:
    Mind(Side side, const Skill& skill, const Style& style, Dice dice);

    /// Ask once a tick.
    std::optional<Order> think(const Duel& duel);

private:
    struct Option {
        Order order;
        int score = 0;
    };
    using Options = std::vector<Option>;

    bool isPausing(const Duel& duel);
    Options defences(const Duel& duel) const;
    Options attacks(const Duel& duel);
    Option attack(const Duel& duel, Slot caster, Slot quarry) const;
    Slot quarry(const Duel& duel);
    /// Whoever on the other side has been casting for long enough to be noticed.
    std::optional<Slot> noticedCaster(const Duel& duel) const;
    int scoreOf(const Duel& duel, const Order& order) const;

    Side m_side;
    Skill m_skill;
    Style m_style;
    Dice m_dice;
    std::optional<Ticks> m_pauseEnds;
};

/// Whoever has the least share of their HP. `among` must not be empty.
Slot weakestOf(const battle::Board& board, const battle::Slots& among);

/// Lets a mind make its move in this tick, if it has one.
void letPlay(Mind& mind, Duel& duel);

} // namespace ratking::duel
