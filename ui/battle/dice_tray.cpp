#include "ui/battle/dice_tray.h"

#include "ui/battle/sigil_dice.h"
#include "ui/stage/prompt.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/text/sigil_words.h"

#include <QMouseEvent>

namespace ratking::ui {

DiceTray::DiceTray(Presenter& presenter, QWidget* parent) : QWidget(parent), m_presenter(presenter)
{
    setObjectName("dice");
    setMouseTracking(true);
    connect(&presenter, &Presenter::changed, this, &DiceTray::follow);
    connect(&presenter, &Presenter::played, this, [this](const battle::Entry& entry) {
        if (entry.as<battle::event::DiceRolled>())
            emit cue("dice");
    });
    follow();
}

void DiceTray::follow()
{
    const Moment* moment = m_presenter.moment();
    setVisible(moment && moment->menu && moment->menu->stage() == battle::Menu::Stage::Draft);
    update();
}

QPoint DiceTray::pixelOf(int row) const
{
    return (cellOf(row).center() * stageScale(this)).toPoint();
}

QRectF DiceTray::cellOf(int row) const
{
    const qreal width = area.width() / (draft().castRow() + 1);
    return {row * width, 2, width, area.height() - 4};
}

std::optional<int> DiceTray::rowAt(const QMouseEvent& event) const
{
    for (int row = 0; !isHidden() && row <= draft().castRow(); ++row) {
        if (cellOf(row).contains(event.position() / stageScale(this)))
            return row;
    }
    return std::nullopt;
}

void DiceTray::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    enterStageUnits(painter, this, rect());
    theme::paintSlip(painter, cellOf(draft().cursor()), theme::raised, theme::party, 4);
    for (int row = 0; row < draft().castRow(); ++row)
        paintDieRow(painter, row);
    paintCastRow(painter);
}

void DiceTray::paintDieRow(QPainter& painter, int row) const
{
    const BattleWords& words = m_presenter.moment()->words;
    const QRectF cell = cellOf(row).adjusted(4, 0, -4, 0);
    const battle::Sigil sigil = draft().dice()[row];
    const bool current = row == draft().cursor();
    const QPointF centre(cell.center().x(), 54);
    constexpr qreal side = 58;
    prompt::paint(painter, {cell.left(), 4, cell.width(), 18}, prompt::forRow(row),
                  theme::figureFont(12, QFont::Bold), theme::quiet, Qt::AlignHCenter);

    QString says;
    const std::optional<battle::MoveId> spell = draft().spellWith(row);
    if (draft().socketOf(row)) {
        painter.setPen(QPen(theme::rim, 2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect({centre - QPointF(side, side) / 2, QSizeF(side, side)}, 12, 12);
        says = current ? tr("take back") : tr("laid");
    } else {
        paintDie(painter, sigil, centre, side, current ? theme::paper : theme::quiet);
        const std::size_t socket = draft().laid().size();
        says = !spell                         ? tr("stays")
               : socket < battle::openSockets ? meaningOf(sigil, socket, words.words())
                                              : tr("the word!");
    }
    theme::paintLabel(painter, {cell.left(), 90, cell.width(), 20}, sigilName(sigil, words.words()),
                      theme::titleFont(17), spell ? theme::paper : theme::quiet, Qt::AlignHCenter);
    theme::paintLabel(painter, {cell.left(), 109, cell.width(), 18}, says,
                      theme::figureFont(13, QFont::DemiBold),
                      spell ? theme::lamplight : theme::quiet, Qt::AlignHCenter);
}

void DiceTray::paintCastRow(QPainter& painter) const
{
    const battle::Menu& menu = *m_presenter.moment()->menu;
    const int row = draft().castRow();
    const bool ready = draft().spell() && !menu.moves()[menu.moveCursor()].refusal;
    const QRectF cell = cellOf(row).adjusted(7, 0, -7, 0);
    prompt::paint(painter, {cell.left(), 4, cell.width(), 18}, prompt::forRow(row),
                  theme::figureFont(12, QFont::Bold), theme::quiet, Qt::AlignHCenter);
    const QRectF button(cell.left(), 24, cell.width(), 98);
    theme::paintSlip(painter, button, ready ? theme::lamplight : theme::panel, Qt::transparent, 5);
    theme::paintLabel(painter, button.adjusted(6, 0, -6, 0), tr("Cast").toUpper(),
                      theme::titleFont(22), ready ? theme::ink : theme::rim, Qt::AlignHCenter);
}

void DiceTray::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<int> row = rowAt(*event))
        emit rowHovered(*row);
}

void DiceTray::mousePressEvent(QMouseEvent* event)
{
    const std::optional<int> row = rowAt(*event);
    if (row && event->button() == Qt::LeftButton)
        emit rowClicked(*row);
    else
        event->ignore();
}

} // namespace ratking::ui
