#include "ui/battle/gauges.h"

#include "ui/stage/theme.h"

#include <QPainter>

#include <cmath>

namespace ratking::ui {
namespace {

/// Covers most of the way in 1/`rate` seconds, and arrives in the end.
qreal approach(qreal from, qreal to, qreal rate, qreal seconds)
{
    const qreal next = to + (from - to) * std::exp(-rate * seconds);
    return std::abs(next - to) < 0.002 ? to : next;
}

qreal fullness(const EntityCard::Gauge& gauge)
{
    return static_cast<qreal>(gauge.now) / std::max(gauge.most, 1);
}

} // namespace

void GlidingBar::glideTo(qreal share)
{
    if (share < m_goal)
        m_ghostLingers = 0.6;
    m_goal = share;
}

bool GlidingBar::advance(qreal seconds)
{
    if (m_share == m_goal && m_ghost == m_goal)
        return false;
    m_share = approach(m_share, m_goal, 12, seconds);
    m_ghostLingers -= seconds;
    if (m_ghostLingers <= 0)
        m_ghost = approach(m_ghost, m_goal, 6, seconds);
    m_ghost = std::max(m_ghost, m_share);
    return true;
}

void GlidingBar::paint(QPainter& painter, const QRectF& box, const QColor& colour,
                       qreal reserved) const
{
    const qreal slant = box.height() * 0.35;
    const auto span = [&](qreal from, qreal to, const QColor& fill, const QColor& outline) {
        const qreal length = box.width() - slant;
        if (to > from) {
            theme::paintSlip(
                painter,
                {box.left() + length * from, box.top(), length * (to - from) + slant, box.height()},
                fill, outline, slant);
        }
    };
    span(0, 1, theme::ink, Qt::transparent);
    span(0, m_ghost > m_share ? m_ghost : 0, theme::paper, Qt::transparent);
    span(0, m_share, colour, Qt::transparent);
    span(std::max(0.0, m_share - reserved), m_share, theme::ink, theme::paper);
}

Gauges::Gauges(const EntityModel& entities, QObject* parent) : QObject(parent)
{
    connect(&entities, &EntityModel::dataChanged, this, [this, &entities] { follow(entities); });
    connect(&entities, &EntityModel::modelReset, this, [this, &entities] {
        follow(entities);
        settle();
    });
}

void Gauges::follow(const EntityModel& entities)
{
    for (const EntityCard& card : entities.cards()) {
        m_hp[card.slot].glideTo(card.hp ? fullness(*card.hp) : 1);
        m_ap[card.slot].glideTo(fullness(card.ap));
    }
}

void Gauges::advance(qreal seconds)
{
    for (std::size_t i = 0; i < battle::maxEntities; ++i) {
        const bool hpMoved = m_hp.values[i].advance(seconds);
        if (m_ap.values[i].advance(seconds) || hpMoved)
            emit moved(static_cast<battle::Slot>(i));
    }
}

void Gauges::settle()
{
    for (std::size_t i = 0; i < battle::maxEntities; ++i) {
        m_hp.values[i].settle();
        m_ap.values[i].settle();
        emit moved(static_cast<battle::Slot>(i));
    }
}

} // namespace ratking::ui
