#include "core/base/dice.h"

#include <cassert>

namespace ratking {

Dice::Dice(Seed seed, DiceStream stream)
    : m_state(Dice(Dice(seed).next() + static_cast<Seed>(stream)).next())
{
}

std::uint64_t Dice::below(std::uint64_t bound)
{
    assert(bound > 0);
    // Rolls in the short last lap of the modulus, which is shorter than `bound`, would favour low
    // numbers.
    std::uint64_t roll = next();
    while (roll < bound && roll < -bound % bound)
        roll = next();
    return roll % bound;
}

} // namespace ratking
