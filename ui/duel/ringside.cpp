#include "ui/duel/ringside.h"

#include "ui/battle/casting.h"
#include "ui/text/duel_words.h"
#include "ui/text/move_words.h"

namespace ratking::ui {

Ringside::Ringside(const duel::Match& match, Words words, const QString& backdrop)
    : m_match(&match),
      m_words(match.rules().book, match.roles(), words),
      m_figures(castFigures(m_words.roles())),
      m_backdrop(match.rival().backdrop.empty() ? backdrop
                                                : QString::fromStdString(match.rival().backdrop))
{
}

QString Ringside::rivalText(const std::string& part) const
{
    return m_words.words().text("rival", m_match->rival().id, part);
}

QString Ringside::iconOf(battle::MoveId ability) const
{
    return "abilities/" + QString::fromStdString(m_words.rules()[ability].id);
}

Sentence Ringside::describe(battle::MoveId ability) const
{
    return Sentence::join(
        {DuelWords::timesOf(m_match->rules()[ability]),
         ui::describe(m_words.rules()[ability], m_words.rules(), m_words.words())});
}

std::optional<qreal> Ringside::growthOf(battle::Slot who) const
{
    const std::optional<duel::Cast>& cast = duel().castOf(duel::sideOf(who));
    if (!cast || cast->caster != who)
        return std::nullopt;
    return (duel().now() + m_betweenTicks - cast->began) / (cast->lands - cast->began);
}

qreal Ringside::waitOf(battle::Slot who) const
{
    const duel::Rules& rules = m_match->rules();
    const battle::Ticks own = duel().cooldownOf(who);
    const battle::Ticks global = duel().globalCooldownOf(duel::sideOf(who));
    const battle::Ticks whole =
        own > global ? rules[duel().abilityOf(who)].cooldown : rules.time().globalCooldown;
    return std::clamp((std::max(own, global) - m_betweenTicks) / whole, 0.0, 1.0);
}

} // namespace ratking::ui
