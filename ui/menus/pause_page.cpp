#include "ui/menus/pause_page.h"

#include "ui/menus/captioned.h"
#include "ui/menus/difficulty_cards.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

PausePage::PausePage(const Situation& situation) : CommandPage("pause"), m_situation(situation)
{
    // The column of commands may reach the foot of the page.
    addWayBackAtTop();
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

    const Captioned where{m_situation.chapter.toUpper(), theme::titleFont(20), m_situation.place,
                          theme::speechFont(19, true)};
    const QFont goalFont = theme::speechFont(24);
    constexpr QMarginsF margins(36, 16, 34, 12);
    const qreal width = currentLook().between(504, 566);
    const qreal heading = where.heightIn(width) + 4;
    QRectF words(
        0, 0, width,
        heading + std::clamp(look::textHeight(m_situation.goal, goalFont, width), 66.0, 400.0));
    words.moveBottomRight({1238, 698});
    theme::paintSlip(painter, (words + margins).adjusted(-7, -6, 7, 6), theme::ink, Qt::transparent,
                     14);
    theme::paintSlip(painter, words + margins, theme::paper, Qt::transparent, 13);
    where.paint(painter, {words.topLeft(), QSizeF(width, heading)}, theme::partyDeep,
                theme::leather);
    look::paintText(painter, words.adjusted(0, heading, 0, 0), m_situation.goal, goalFont,
                    theme::ink, Qt::AlignVCenter);
}

} // namespace ratking::ui
