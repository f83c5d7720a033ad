#include "ui/window/replay_play.h"

#include "ui/lab/replays_page.h"

namespace ratking::ui {

ReplayPlay::ReplayPlay(const content::Content& content, campaign::Replay replay)
    : m_content(content),
      m_screening(content.rules, std::move(replay))
{
    m_betweenTurns.setSingleShot(true);
    m_betweenTurns.setInterval(std::chrono::milliseconds(700));
    m_betweenTurns.callOnTimeout(this, &ReplayPlay::playNextTurn);
    ReplayPlay::makeScreens();
}

void ReplayPlay::makeScreens()
{
    m_view.emplace(!m_screening.flaw());
    show();
    connect(&*m_view, &BattleView::caughtUp, this, [this] {
        m_inMidTurn = false;
        if (m_rolling)
            m_betweenTurns.start();
    });
    connect(&*m_view, &BattleView::exportRequested, this, &Play::logExported);
    connect(&*m_view, &BattleView::speedChanged, this, &Play::battleSpeedChosen);
    connect(&*m_view, &ReplayView::scrubbed, this, &ReplayPlay::scrubTo);
    connect(&*m_view, &ReplayView::stepRequested, this,
            [this](int by) { scrubTo(m_screening.position() + (m_inMidTurn && by > 0 ? 0 : by)); });
    connect(&*m_view, &ReplayView::rollToggled, this, &ReplayPlay::toggleRolling);
    connect(&*m_view, &ReplayView::takeOverRequested, this, &ReplayPlay::takeOverRequested);
}

int ReplayPlay::turnInView() const
{
    return std::min(m_screening.position() - (m_inMidTurn ? 1 : 0), m_screening.turns() - 1);
}

void ReplayPlay::scrubTo(int position)
{
    m_rolling = false;
    m_betweenTurns.stop();
    m_screening.goTo(position);
    show();
    emit cue("cursor");
    emit movedOn(); // The verdict may have stopped the music.
}

Play::Billing ReplayPlay::billing() const
{
    return {m_screening.flaw() ? tr("Unverified replay") : tr("Replay"),
            ReplaysPage::placeOf(m_screening.replay().bill, Words(m_content.texts))};
}

void ReplayPlay::retry()
{
    scrubTo(0);
    toggleRolling();
}

void ReplayPlay::follow(const Preferences& preferences)
{
    m_view->setSpeed(preferences.battleSpeed);
}

void ReplayPlay::show()
{
    const Billing billed = billing();
    m_inMidTurn = false;
    m_view->begin(
        m_screening, Words(m_content.texts),
        {backdropFor(m_screening.replay().bill, m_content), billed.chapter, billed.place});
    showPlace();
}

void ReplayPlay::showPlace()
{
    m_view->follow(m_screening.position(), m_screening.turns(), m_rolling);
}

void ReplayPlay::toggleRolling()
{
    if (m_screening.position() == m_screening.turns()) {
        retry();
        return;
    }
    m_rolling = !m_rolling;
    m_betweenTurns.stop();
    if (m_rolling && !m_inMidTurn)
        playNextTurn();
    showPlace();
}

void ReplayPlay::playNextTurn()
{
    m_screening.goTo(m_screening.position() + 1);
    m_inMidTurn = true;
    m_rolling = m_screening.position() < m_screening.turns();
    m_view->refresh();
    showPlace();
}

} // namespace ratking::ui
