#include "ui/menus/pause_page.h"

#include "ui/menus/difficulty_cards.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

PausePage::PausePage(const Situation& situation) : CommandPage("pause"), m_situation(situation)
{
    // The column of commands may reach the foot of the page.
    addWayBack({1150, 24});
    setDifficulty(situation.difficulty);
}

void PausePage::setDifficulty(battle::Difficulty difficulty)
{
    QList<MenuCommand> commands{
        {"resume", tr("Resume"), [this] { emit dismissed(); }},
        {"load", tr("Load"), [this] { emit loadRequested(); }},
        {"difficulty", tr("Difficulty"), [this] { emit difficultyRequested(); },
         DifficultyModel::nameOf(difficulty)},
        {"settings", tr("Settings"), [this] { emit settingsRequested(); }},
        {"controls", tr("Controls"), [this] { emit controlsRequested(); }},
        {"title", tr("Title"), [this] { emit titleRequested(); }},
        {"quit", tr("Quit"), [this] { emit quitRequested(); }},
    };
    if (m_situation.canSave)
        commands.insert(1, {"save", tr("Save"), [this] { emit saveRequested(); }});
    if (m_situation.canArrange)
        commands.insert(1, {"party", tr("Party"), [this] { emit partyRequested(); }});
    if (m_situation.canGoToRest)
        commands.insert(2, {"last-rest", tr("Last rest"), [this] { emit restRequested(); },
                            tr("and back again")});
    if (m_situation.hasWayBack)
        commands.insert(
            1, {"way-back", tr("Back from the rest"), [this] { emit wayBackRequested(); }});
    if (m_situation.canSave) {
        const auto load = std::ranges::find(commands, QString("load"), &MenuCommand::id);
        commands.insert(load + 1, {"journal", tr("Journal"), [this] { emit journalRequested(); }});
    }
    offer(commands, {look::columnLeft, 142});
}

void PausePage::paintStage(QPainter& painter)
{
    look::paintNarrowPage(painter, tr("Paused"), 0.5);
    if (m_situation.goal.isEmpty())
        return;

    const QRectF note(700, 586, 572, 124);
    theme::paintSlip(painter, note.adjusted(-7, -6, 7, 6), theme::ink, Qt::transparent, 14);
    theme::paintSlip(painter, note, theme::paper, Qt::transparent, 13);
    const QRectF heading(note.left() + 34, note.top() + 16, note.width() - 68, 30);
    const qreal chapterWidth = theme::paintLabel(painter, heading, m_situation.chapter.toUpper(),
                                                 theme::titleFont(20), theme::partyDeep);
    theme::paintLabel(painter, heading.adjusted(chapterWidth + 14, 0, 0, 0), m_situation.place,
                      theme::speechFont(19, true), theme::leather);
    look::paintText(painter, {heading.bottomLeft(), QSizeF(heading.width(), 68)}, m_situation.goal,
                    theme::speechFont(24), theme::ink, Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace ratking::ui
