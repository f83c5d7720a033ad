#include "ui/world/room_view.h"

#include "ui/stage/hint_button.h"
#include "ui/stage/theme.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {

RoomView::RoomView(const Words& words, const world::Rooms& rooms, QWidget* parent)
    : Screen(parent),
      m_words(words),
      m_diorama(rooms)
{
    setObjectName("roomView");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);

    auto* menu = new HintButton(Action::Cancel, tr("Menu"), this);
    menu->setObjectName("roomMenu");
    place(menu, {1156, 680, 108, 26});
    connect(menu, &HintButton::clicked, this, &Screen::pauseRequested);
    auto* party = new HintButton(Action::Party, tr("Party"), this);
    party->setObjectName("roomParty");
    place(party, {1058, 680, 96, 26});
    connect(party, &HintButton::clicked, this, &RoomView::partyRequested);

    addButton(Action::Journal, "roomJournal", tr("Journal"), {938, 680, 116, 26});
    connect(&m_timer, &FrameTimer::frame, this, &RoomView::runFrame);
}

void RoomView::setHeading(const QString& chapter, const QString& goal)
{
    if (chapter == m_captions.chapter && goal == m_captions.goal)
        return;
    m_captions.chapter = chapter;
    m_captions.goal = goal;
    update();
}

void RoomView::setParty(const QStringList& members)
{
    if (members == std::exchange(m_captions.party, members))
        return;
    m_diorama.setParty(members);
    update();
}

void RoomView::showWalk(const world::Walk& walk, const world::Progress& progress)
{
    const bool stepped = !m_diorama.isEmpty() && walk.cell() != m_diorama.walk().cell();
    const Diorama::Arrival arrival = m_diorama.show(walk, progress, m_timer.isActive());
    m_usable = walk.usable(progress);
    m_idle = walk.isIdle(progress);
    if (m_timer.isActive())
        wake();
    update();

    if (arrival == Diorama::Arrival::ThroughExit)
        emit cue("door");
    else if (stepped && arrival == Diorama::Arrival::None)
        emit cue("step");
}

void RoomView::setExploring(bool exploring)
{
    m_exploring = exploring;
}

QPoint RoomView::pixelOf(world::Cell cell) const
{
    return (m_diorama.lens().map(layout::boxOf(cell).center()) * stageScale(this)).toPoint();
}

std::optional<Prompt> RoomView::prompt() const
{
    if (!m_exploring || isPlayingOut())
        return std::nullopt;
    if (const world::Piece* pointed = pointedAt(); pointed && pointed != m_usable)
        return promptFor(*pointed, {});
    if (m_usable && !m_diorama.walk().goal())
        return promptFor(*m_usable, keyNameOf(Action::Confirm));
    return std::nullopt;
}

void RoomView::paintStage(QPainter& painter)
{
    if (m_diorama.isEmpty()) {
        painter.fillRect(stageRect, theme::ink);
        return;
    }
    m_diorama.paint(painter);
    if (const std::optional<Prompt> slip = prompt())
        slip->paint(painter);
    m_captions.room = m_words.name("room", m_diorama.walk().room().id);
    m_surround.paint(painter, m_captions);
}

Prompt RoomView::promptFor(const world::Piece& piece, const QString& key) const
{
    const RoomScene& scene = m_diorama.scene();
    const QRectF box = scene.boxOf(piece);
    QPointF anchor(box.center().x(), box.top());
    // Beside a low piece the slip would lie across the leader's face.
    if (&piece == m_usable)
        anchor.setY(std::min(anchor.y(), m_diorama.leaderFeet().y() - 112));
    return {key, Prompt::verbFor(piece, scene.dressing().isShut(piece)),
            m_words.text("room", scene.room().id + "." + piece.id, "name"),
            m_diorama.lens().map(anchor)};
}

} // namespace ratking::ui
