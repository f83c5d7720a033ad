#include "ui/duel/grip.h"

namespace ratking::ui {
namespace {

std::optional<std::size_t> placeCasting(const duel::Duel& duel)
{
    const std::optional<duel::Cast>& cast = duel.castOf(battle::Side::Party);
    return cast ? std::optional(duel::placeOf(cast->caster)) : std::nullopt;
}

battle::Slot memberAt(std::size_t place)
{
    return duel::slotOf(battle::Side::Party, place);
}

} // namespace

void Grip::press(const duel::Duel& duel, std::size_t place)
{
    const std::optional<duel::Obstacle> obstacle = duel.whyNot(memberAt(place));
    if (obstacle && obstacle != duel::Obstacle::Casting
        && obstacle != duel::Obstacle::GlobalCooldown) {
        emit refused();
        return;
    }
    const bool again = placeCasting(duel) == place || m_waiting == place;
    m_held = place;
    if (again && m_holdToCast)
        return;
    if (placeCasting(duel))
        emit commanded({duel::Command::Kind::LetGo});
    m_waiting = again ? std::nullopt : std::optional(place);
}

void Grip::release(const duel::Duel& duel, std::size_t place)
{
    if (m_held == place)
        m_held.reset();
    // A tap is all that an instant ability needs.
    if (m_holdToCast && m_waiting == place
        && duel.rules()[duel.abilityOf(memberAt(place))].cast > 0)
        m_waiting.reset();
}

void Grip::open()
{
    m_held.reset();
    m_waiting.reset();
}

void Grip::follow(const duel::Duel& duel)
{
    if (m_holdToCast && placeCasting(duel) && placeCasting(duel) != m_held)
        emit commanded({duel::Command::Kind::LetGo});
    if (!m_waiting || duel.whyNot(memberAt(*m_waiting)) == duel::Obstacle::GlobalCooldown)
        return;
    const auto place = static_cast<int>(*std::exchange(m_waiting, std::nullopt));
    emit commanded({duel::Command::Kind::Press, place});
}

} // namespace ratking::ui
