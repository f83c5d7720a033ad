#include "ui/world/room_backdrop.h"

#include "ui/stage/screen.h"

namespace ratking::ui {

RoomBackdrop::RoomBackdrop(Diorama& diorama, Surround& surround, QWidget* parent)
    : QWidget(parent),
      m_diorama(diorama),
      m_surround(surround)
{
    setObjectName("roomBackdrop");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&m_timer, &FrameTimer::frame, this, &RoomBackdrop::runFrame);
}

void RoomBackdrop::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    enterStageUnits(painter, this, rect());
    m_diorama.paint(painter);
    m_surround.paintVignette(painter);
    m_diorama.paintFrame(painter);
}

void RoomBackdrop::showEvent(QShowEvent* /*event*/)
{
    m_timer.start();
}

void RoomBackdrop::hideEvent(QHideEvent* /*event*/)
{
    m_timer.stop();
}

void RoomBackdrop::runFrame(std::chrono::nanoseconds elapsed)
{
    m_diorama.advance(std::chrono::duration<qreal>(elapsed).count(), 1);
    m_diorama.takeSounds(); // They would be heard late, after the conversation.
    m_repainter.follow(m_diorama, elapsed);
    if (m_diorama.stir() == Diorama::Stir::Sway)
        m_timer.slowDown();
    else
        m_timer.start();
}

} // namespace ratking::ui
