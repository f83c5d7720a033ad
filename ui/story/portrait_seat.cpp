#include "ui/story/portrait_seat.h"

#include "ui/stage/proof.h"

#include <QPainter>
#include <QRandomGenerator>

namespace ratking::ui {
namespace {

constexpr int arrivalMilliseconds = 280;
constexpr int lightMilliseconds = 160;
constexpr int blinkMilliseconds = 130;
constexpr int shortestGaze = 2200;
constexpr int longestGaze = 5600;
constexpr qreal listenersStepBack = 0.025; // Of the seat's width.

} // namespace

PortraitSeat::PortraitSeat(Qt::Edge edge, QWidget* parent)
    : QWidget(parent),
      m_edge(edge),
      m_arrival(this, arrivalMilliseconds),
      m_light(this, lightMilliseconds),
      m_blink(this)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&m_blink, &QTimer::timeout, this, [this] { setBlinking(!m_blinking); });
}

void PortraitSeat::seat(const QString& speakerId, const QString& face, bool torn)
{
    if (!Portrait::exists(speakerId))
        return;
    if (speakerId != occupant()) {
        m_leaver = std::exchange(m_sitter, Sitter{Portrait(speakerId), {}});
        m_arrival.jumpTo(0);
        m_arrival.glideTo(1);
    }
    m_sitter->face = face;
    m_sitter->torn = torn;
    update();
}

void PortraitSeat::vacate()
{
    m_sitter.reset();
    m_leaver.reset();
    m_light.jumpTo(0);
}

void PortraitSeat::setLit(bool lit)
{
    m_light.glideTo(lit ? 1 : 0);
}

void PortraitSeat::setFaded(bool faded)
{
    m_faded = faded;
    update();
}

void PortraitSeat::settle()
{
    m_arrival.settle();
    m_light.settle();
}

void PortraitSeat::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (Proof::wantsOnlyWords(painter))
        return;
    if (m_leaver && m_arrival.value() < 1)
        paintSitter(painter, *m_leaver, 1 - m_arrival.value(), 0);
    if (m_sitter)
        paintSitter(painter, *m_sitter, m_arrival.value(), m_light.value());
}

void PortraitSeat::showEvent(QShowEvent* /*event*/)
{
    setBlinking(false);
}

void PortraitSeat::hideEvent(QHideEvent* /*event*/)
{
    m_blink.stop();
}

void PortraitSeat::setBlinking(bool blinking)
{
    m_blinking = blinking;
    m_blink.start(blinking ? blinkMilliseconds
                           : QRandomGenerator::global()->bounded(shortestGaze, longestGaze));
    if (m_sitter)
        update();
}

void PortraitSeat::paintSitter(QPainter& painter, const Sitter& sitter, qreal presence,
                               qreal light) const
{
    const bool onRight = m_edge == Qt::RightEdge;
    const int outward = qRound((1 - presence + (1 - light) * listenersStepBack) * width());
    const QRect box = rect().translated(onRight ? outward : -outward, 0);
    const auto paintLook = [&](bool dimmed, qreal opacity) {
        const Portrait::Look look{sitter.face, m_blinking, dimmed, onRight, sitter.torn, m_faded};
        painter.setOpacity(opacity);
        painter.drawPixmap(box, sitter.portrait.pixmap(look, size() * devicePixelRatio()));
    };
    if (light < 1)
        paintLook(true, 1);
    if (light > 0)
        paintLook(false, light);
}

} // namespace ratking::ui
