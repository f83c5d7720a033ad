#pragma once

#include "core/base/dice.h"
#include "core/battle/sigil.h"

#include <optional>

namespace ratking::battle {

/// Settles a battle's chances: by dice, or all one way so that a scenario works out on paper.
class Luck {
public:
    explicit Luck(Dice dice) : m_dice(dice) {}
    static Luck never() { return Luck(Mode::Never); }
    static Luck always() { return Luck(Mode::Always); }

    bool chance(int percent);
    /// One of `candidates`, which must not be empty; without dice, the earliest.
    Slot among(const Slots& candidates);
    /// The face of the die in this place; without dice, the first sigil for the first and so on.
    Sigil sigil(std::size_t place);

    /// None if every chance goes one way.
    std::optional<Dice> dice() const
    {
        return m_mode == Mode::Rolled ? std::optional(m_dice) : std::nullopt;
    }
    bool operator==(const Luck&) const = default;

private:
    enum class Mode : std::uint8_t { Rolled, Never, Always };
    explicit Luck(Mode mode) : m_mode(mode) {}

    Mode m_mode = Mode::Rolled;
    Dice m_dice;
};

} // namespace ratking::battle
