#include "ui/world/patrol_marks.h"

#include "ui/stage/theme.h"
#include "ui/world/room_layout.h"

#include <QPainter>
#include <QtMath>

#include <set>

namespace ratking::ui {
namespace {

constexpr qreal unitsPerStride = qreal(layout::cellSize) / world::Stride::length;
constexpr qreal sweepDegreesPerSecond = 720;
constexpr int raysInCone = 16;
constexpr int dotsPerCell = 4;

/// Casts the rules' own lines of sight, from feet to feet.
class RayCaster {
public:
    RayCaster(const world::Sight& sight, QPointF feet, qreal reach)
        : m_sight(sight),
          m_eye((feet - toFeet()) / unitsPerStride),
          m_reach(reach / unitsPerStride)
    {
    }

    /// The ends of the rays after `from` up to `to`, with more of them wherever a corner is passed.
    void fan(qreal from, qreal to, QPolygonF& ends, int splits = 5) const
    {
        const QPointF end = endAt(to);
        if (splits == 0 || QLineF(ends.back(), end).length() < 24) {
            ends << end;
            return;
        }
        fan(from, (from + to) / 2, ends, splits - 1);
        fan((from + to) / 2, to, ends, splits - 1);
    }

    QPointF endAt(qreal degrees) const
    {
        const QPointF way(std::cos(qDegreesToRadians(degrees)),
                          std::sin(qDegreesToRadians(degrees)));
        const world::Point far = pointAt(m_eye + way * m_reach);
        const world::Point end = m_sight.endOfRay(pointAt(m_eye), far);
        const qreal length = end == far ? m_reach : lengthInto(end.cell(), way);
        return (m_eye + way * length) * unitsPerStride + toFeet();
    }

private:
    /// From the middle of a cell to where feet stand in it.
    static QPointF toFeet()
    {
        return layout::feetIn(layout::boxOf({})) - layout::boxOf({}).center();
    }
    static world::Point pointAt(QPointF strides)
    {
        return {qRound(strides.x()), qRound(strides.y())};
    }

    /// The rules look in steps, which would leave a ragged edge just inside a wall.
    qreal lengthInto(world::Cell cell, QPointF way) const
    {
        const auto toSide = [](int index, qreal from, qreal step) {
            const qreal side = (index + (step < 0 ? 1 : 0)) * qreal(world::Stride::length);
            return std::abs(step) < 0.001 ? 0 : (side - from) / step;
        };
        return std::clamp(
            std::max(toSide(cell.x, m_eye.x(), way.x()), toSide(cell.y, m_eye.y(), way.y())), 0.0,
            m_reach);
    }

    const world::Sight& m_sight;
    QPointF m_eye;
    qreal m_reach;
};

} // namespace

void paintRoute(QPainter& painter, const world::Piece& patrol)
{
    const std::vector<world::Cell> cells =
        world::cellsAlong(patrol.patrol()->route, patrol.cells.front());
    std::set<std::pair<world::Cell, world::Cell>> legs;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        if (cells[i - 1] != cells[i])
            legs.insert(std::minmax(cells[i - 1], cells[i]));
    }
    painter.setPen(QPen(theme::faded(theme::ink, 0.5), 1));
    painter.setBrush(theme::thread);
    for (const auto& [from, to] : legs) {
        const QLineF leg(layout::feetIn(layout::boxOf(from)), layout::feetIn(layout::boxOf(to)));
        for (int dot = 0; dot < dotsPerCell; ++dot)
            painter.drawEllipse(leg.pointAt((dot + 0.5) / dotsPerCell), 2.6, 2.6);
    }
}

void VisionCone::advance(qreal seconds, const std::optional<world::Cone>& cone, QPointF feet,
                         const world::Sight& sight)
{
    m_floor.clear();
    if (!cone) {
        m_degrees.reset();
        return;
    }
    const qreal wanted = 90.0 * (static_cast<int>(cone->facing) - 1);
    const qreal behind = std::remainder(wanted - m_degrees.value_or(wanted), 360);
    const qreal most = seconds * sweepDegreesPerSecond;
    m_degrees = wanted - behind + std::clamp(behind, -most, most);
    m_reach = cone->reach * unitsPerStride;

    const RayCaster caster(sight, feet, m_reach);
    const qreal half = qRadiansToDegrees(std::atan(1.0 / world::Cone::taper));
    const auto degreesOf = [&](int ray) {
        return *m_degrees + half * (2.0 * ray / raysInCone - 1);
    };
    m_floor << feet << caster.endAt(degreesOf(0));
    for (int ray = 0; ray < raysInCone; ++ray)
        caster.fan(degreesOf(ray), degreesOf(ray + 1), m_floor);
}

/// It burns in a hunt, has a broken edge in a search, and is pale on the way back.
void VisionCone::paint(QPainter& painter, world::Mood mood) const
{
    if (m_floor.isEmpty())
        return;
    const bool hunting = mood == world::Mood::Alert || mood == world::Mood::Chasing;
    const qreal calm = mood == world::Mood::Returning ? 0.65 : 1;
    const qreal strength = hunting ? 1.45 : calm;
    QLineF axis = QLineF::fromPolar(m_reach, -*m_degrees);
    axis.translate(m_floor.front());
    QLinearGradient glare(axis.p1(), axis.p2());
    glare.setStops({{0, theme::faded(theme::thread, 0.66 * strength)},
                    {1, theme::faded(theme::thread, 0.26 * strength)}});
    painter.setBrush(glare);
    painter.setPen(QPen(
        hunting ? theme::paper : theme::thread, mood == world::Mood::Walking ? 1.5 : 2.5,
        mood == world::Mood::Searching ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.drawPolygon(m_floor);
}

} // namespace ratking::ui
