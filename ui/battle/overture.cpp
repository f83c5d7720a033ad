#include "ui/battle/overture.h"

#include "ui/stage/paper.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

constexpr qreal ripSeconds = 0.7;
constexpr qreal halfWidth = 800; ///< With room for the slant of the rip.

QPixmap tornHalf(const QPixmap& still, bool right)
{
    const qreal unit = still.width() / stageRect.width();
    QPixmap half((QSizeF(halfWidth, stageRect.height()) * unit).toSize());
    half.fill(Qt::transparent);
    QPainter painter(&half);
    painter.scale(unit, unit);
    painter.translate(right ? halfWidth - stageRect.width() : 0, 0);
    painter.drawPixmap(stageRect, still, still.rect());

    const QPolygonF edge = paper::rip({730, -10, 550, 730}, 34, 2);
    const qreal wing = right ? 0 : stageRect.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::paper, 16, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.drawPolyline(edge);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::ink);
    painter.drawPolygon(QPolygonF(edge) << QPointF(wing, 730) << QPointF(wing, -10));
    painter.end();
    return half;
}

} // namespace

Overture::Overture(QWidget* parent) : QWidget(parent)
{
    setObjectName("overture");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Overture::rip(const QPixmap& still)
{
    m_halves = {tornHalf(still, false), tornHalf(still, true)};
    m_seconds = 0;
    show();
    raise();
}

void Overture::advance(qreal seconds)
{
    m_seconds += seconds;
    if (m_seconds >= ripSeconds)
        finish();
    update();
}

void Overture::finish()
{
    m_halves = {};
    hide();
}

void Overture::paintEvent(QPaintEvent* /*event*/)
{
    // A jolt that opens the rip, a moment to see it, and then away.
    const qreal t = m_seconds / ripSeconds;
    const qreal apart = 22 * paper::eased(t * 6) + 760 * std::pow(paper::between(t, 0.3, 1), 2);
    const qreal scale = stageScale(this);
    const QSize size(qRound(halfWidth * scale), height());
    QPainter painter(this);
    painter.drawPixmap(QRect({-qRound(apart * scale), 0}, size), m_halves[0]);
    painter.drawPixmap(QRect({width() - size.width() + qRound(apart * scale), 0}, size),
                       m_halves[1]);
}

} // namespace ratking::ui
