#include "ui/lab/replay_view.h"

#include "ui/battle/move_panel.h"
#include "ui/stage/hint_button.h"
#include "ui/stage/theme.h"

#include <QMouseEvent>

namespace ratking::ui {
namespace {

constexpr QRectF deckBox(430, 652, 512, 66);

} // namespace

ScrubBar::ScrubBar(QWidget* parent) : QWidget(parent)
{
    setObjectName("scrubBar");
    setAccessibleName(tr("Turns"));
    setCursor(Qt::PointingHandCursor);
}

void ScrubBar::follow(int position, int turns)
{
    m_position = position;
    m_turns = turns;
    update();
}

QLineF ScrubBar::track() const
{
    return {20, 18, width() / stageScale(this) - 20, 18};
}

void ScrubBar::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int mostNotches = 60;
    QPainter painter(this);
    painter.fillRect(rect(), theme::ink);
    const QRectF box = enterStageUnits(painter, this, rect());
    theme::paintSlip(painter, {0, 1, box.width(), 34}, theme::panel, Qt::transparent, 5);
    const auto at = [this](int position) { return track().pointAt(1.0 * position / m_turns); };
    painter.setPen(QPen(theme::rim, 3));
    painter.drawLine(track());
    painter.setPen(QPen(theme::party, 3));
    painter.drawLine(at(0), at(m_position));
    for (int turn = 0; turn <= m_turns && m_turns <= mostNotches; ++turn)
        theme::paintSlip(painter, {at(turn) - QPointF(3, 7), QSizeF(6, 14)},
                         turn <= m_position ? theme::party : theme::rim, Qt::transparent, 2);
    theme::paintSlip(painter, {at(m_position) - QPointF(9, 12), QSizeF(18, 24)}, theme::paper,
                     theme::ink, 4);
}

void ScrubBar::mousePressEvent(QMouseEvent* event)
{
    event->setAccepted(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void ScrubBar::mouseMoveEvent(QMouseEvent* event)
{
    const qreal share = (event->position().x() / stageScale(this) - track().x1()) / track().dx();
    const int position = std::clamp(qRound(share * m_turns), 0, m_turns);
    if (event->buttons().testFlag(Qt::LeftButton)
        && (position != m_position || event->type() != QEvent::MouseMove))
        emit scrubbed(position);
}

ReplayView::ReplayView(bool canBeTakenOver) : m_bar(new ScrubBar(this))
{
    findChild<MovePanel*>()->dropGoButton();
    addTool(m_bar, deckBox);
    connect(m_bar, &ScrubBar::scrubbed, this, &ReplayView::scrubbed);
    QRectF box(deckBox.left(), 690, 0, 25);
    const auto add = [&](Action action, const QString& name, const QString& label, qreal width) {
        box = {box.right(), box.top(), width, box.height()};
        HintButton* button = addButton(action, name, label, box);
        addTool(button, box.adjusted(0, 0, -2, 0));
        return button;
    };
    add(Action::Left, "earlierButton", tr("Earlier"), 126);
    m_rollButton = add(Action::Confirm, "rollButton", {}, 106);
    add(Action::Right, "laterButton", tr("Later"), 126);
    add(Action::Repeat, "takeOverButton", canBeTakenOver ? tr("Take over") : tr("Watch only"), 154);
}

void ReplayView::follow(int position, int turns, bool rolling)
{
    m_bar->follow(position, turns);
    m_rollButton->setText(rolling ? tr("Hold", "stop a replay at the next turn")
                                  : tr("Play", "a replay"));
}

void ReplayView::act(Action action)
{
    switch (action) {
    case Action::Left: emit stepRequested(-1); break;
    case Action::Right: emit stepRequested(1); break;
    case Action::Confirm: emit rollToggled(); break;
    case Action::Repeat: emit takeOverRequested(); break;
    default: BattleView::act(action);
    }
}

} // namespace ratking::ui
