#include "core/battle/luck.h"

namespace ratking::battle {

bool Luck::chance(int percent)
{
    if (percent >= 100 || percent <= 0)
        return percent > 0;
    return m_mode == Mode::Rolled ? m_dice.chance(percent) : m_mode == Mode::Always;
}

Slot Luck::among(const Slots& candidates)
{
    return candidates[m_mode == Mode::Rolled ? m_dice.below(candidates.size()) : 0];
}

Sigil Luck::sigil(std::size_t place)
{
    constexpr std::size_t faces = enumCount<Sigil>;
    return static_cast<Sigil>(m_mode == Mode::Rolled ? m_dice.below(faces) : place % faces);
}

} // namespace ratking::battle
