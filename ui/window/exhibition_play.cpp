#include "ui/window/exhibition_play.h"

#include "core/lab/puzzles.h"

namespace ratking::ui {

using campaign::Fight;

ExhibitionPlay::ExhibitionPlay(const content::Content& content, Programme programme)
    : m_content(content),
      m_programme(std::move(programme)),
      m_exhibition(content, m_programme.from, m_programme.terms)
{
    m_botsTurn.setSingleShot(true);
    m_botsTurn.callOnTimeout(this, [this] {
        if (!m_exhibition.waitsForBot())
            return;
        m_exhibition.letBotPick();
        takeIn();
    });
    ExhibitionPlay::makeScreens();
}

void ExhibitionPlay::makeScreens()
{
    using Tools = ExhibitionView::Tools;
    m_view.emplace(isVersus() ? Tools::None : m_programme.puzzle ? Tools::Puzzle : Tools::Lab);
    show();
    connect(&*m_view, &BattleView::commanded, this, [this](battle::MenuInput input) {
        if (m_exhibition.apply(input))
            takeIn();
    });
    connect(&*m_view, &BattleView::caughtUp, this, &ExhibitionPlay::finishTurn);
    connect(&*m_view, &BattleView::exportRequested, this, &Play::logExported);
    connect(&*m_view, &BattleView::speedChanged, this, &Play::battleSpeedChosen);
    connect(&*m_view, &ExhibitionView::stepBackRequested, this, &ExhibitionPlay::stepBack);
    connect(&*m_view, &ExhibitionView::explanationRequested, this,
            &ExhibitionPlay::explanationRequested);
}

bool ExhibitionPlay::isOver() const
{
    const Fight& fight = m_exhibition.fight();
    return fight.result() != battle::Result::Ongoing
           || (m_programme.puzzle && fight.phase() == Fight::Phase::Resolved);
}

bool ExhibitionPlay::isSolved() const
{
    return m_programme.puzzle && isOver()
           && lab::solves(*m_programme.puzzle, m_exhibition.fight().observation().estimate());
}

Play::Billing ExhibitionPlay::billing() const
{
    const Words words(m_content.texts);
    if (const content::Puzzle* puzzle = m_programme.puzzle)
        return {tr("Puzzle"), words.name("puzzle", puzzle->id),
                words.text("puzzle", puzzle->id, "goal"), words.text("puzzle", puzzle->id, "hint")};
    return {isVersus() ? tr("Versus") : tr("Battle Lab"),
            QString::fromStdString(m_programme.bill.title)};
}

void ExhibitionPlay::goOn()
{
    const Fight& fight = m_exhibition.fight();
    if (m_exhibition.waitsForBot())
        m_botsTurn.start();
    if (const std::pair menu(m_exhibition.turn(), fight.picking());
        isVersus() && fight.phase() == Fight::Phase::Choosing && m_unveiled != menu) {
        m_unveiled = menu;
        emit curtainWanted(menu.second);
    }
}

void ExhibitionPlay::stepBack()
{
    emit cue(m_exhibition.canStepBack() ? "page" : "refuse");
    if (!m_exhibition.canStepBack())
        return;
    m_view->clear();
    m_exhibition.stepBack();
    // Left to themselves, the two bots would only play the same turn again.
    if (m_exhibition.waitsForBot() && !m_exhibition.seats().enemiesByHand)
        m_exhibition.reseat({});
    showAfresh();
}

void ExhibitionPlay::reseat(const lab::Seats& seats)
{
    m_view->clear();
    m_exhibition.reseat(seats);
    show();
    m_view->settle();
}

void ExhibitionPlay::retry()
{
    m_view->clear();
    m_unveiled.reset();
    m_exhibition.restart();
    showAfresh();
}

void ExhibitionPlay::follow(const Preferences& preferences)
{
    m_view->setSpeed(preferences.battleSpeed);
}

void ExhibitionPlay::show()
{
    const Billing billed = billing();
    m_view->begin(m_exhibition.fight(), Words(m_content.texts),
                  {QString::fromStdString(m_programme.bill.backdrop), billed.chapter, billed.place,
                   billed.goal});
}

void ExhibitionPlay::showAfresh()
{
    show();
    m_view->settle();
    emit movedOn(); // The verdict has stopped the music.
    goOn();
}

/// After each command that the battle has taken.
void ExhibitionPlay::takeIn()
{
    m_view->refresh();
    if (isOver() && !m_programme.puzzle)
        emit battleEnded({m_programme.bill, m_exhibition.fight().record()});
    goOn();
}

void ExhibitionPlay::finishTurn()
{
    if (isOver())
        emit finished();
    else if (m_exhibition.proceed())
        takeIn();
}

} // namespace ratking::ui
