#include "ui/window/duel_play.h"

#include "core/lab/duels.h"

namespace ratking::ui {

DuelPlay::DuelPlay(const content::Content& content, const duel::Rival& rival,
                   const std::vector<std::string>& abilities, Seed seed,
                   battle::Difficulty difficulty)
    : m_content(content),
      m_seeds(seed),
      m_difficulty(difficulty),
      m_match(content.duels, rival, duel::partyFor(content.duels, {}, abilities), m_seeds.next(),
              damageToParty())
{
    makeScreens();
}

void DuelPlay::makeScreens()
{
    m_view.emplace();
    connect(&*m_view, &DuelView::commanded, this,
            [this](const duel::Command& command) { m_match.apply(command); });
    connect(&*m_view, &DuelView::exportRequested, this, &Play::logExported);
    connect(&*m_view, &DuelView::finished, this, &DuelPlay::finished);
    show();
}

void DuelPlay::skip(battle::Ticks ticks)
{
    const duel::Duel& duel = m_match.duel();
    lab::DuelHand hand(m_content.duels.skills[m_match.rival().strength], Dice(m_seeds.next()));
    while (!duel.verdict()
           && (duel.now() < ticks || duel.castOf(battle::Side::Party)
               || !duel.castOf(battle::Side::Enemies)))
        m_match.apply(hand.next(m_match));
    show();
}

Play::Billing DuelPlay::billing() const
{
    const Words words(m_content.texts);
    return {tr("Duel"), words.name("rival", m_match.rival().id),
            words.text("rival", m_match.rival().id, "boast")};
}

void DuelPlay::setDifficulty(battle::Difficulty difficulty)
{
    m_difficulty = difficulty;
    m_match.setDamageToParty(damageToParty());
}

void DuelPlay::retry()
{
    m_view->clear();
    m_match = duel::Match(m_content.duels, m_match.rival(), m_match.party(), m_seeds.next(),
                          damageToParty());
    show();
    emit movedOn();
}

void DuelPlay::follow(const Preferences& preferences)
{
    m_view->setHoldToCast(preferences.holdToCast);
}

Hundredths DuelPlay::damageToParty() const
{
    return m_content.difficulties[m_difficulty].handicap.damageToParty;
}

void DuelPlay::show()
{
    m_view->begin(m_match, Words(m_content.texts), {});
}

} // namespace ratking::ui
