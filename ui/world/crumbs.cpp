#include "ui/world/crumbs.h"

#include "ui/stage/art.h"
#include "ui/world/easel.h"
#include "ui/world/room_layout.h"

#include <QtMath>

namespace ratking::ui {
namespace {

constexpr qreal scamperingPace = 560; // She outruns the party.
constexpr qreal shoulderHeight = 84;
constexpr qreal climbingPace = 420;
constexpr qreal secondsSittingUp = 1.1;
constexpr qreal secondsBetweenNibbles = 0.6;

/// Turns the crumbs along the trail that they are part of.
void paintCrumbsOn(const Easel& easel, const world::Room& room, world::Cell cell,
                   Colouring colouring)
{
    QPointF along;
    QPointF bend;
    for (const world::Direction side : allOf<world::Direction>()) {
        if (room.tiles.at(cell.toward(side)) == world::Tile::Crumbs) {
            along = layout::stepToward(side) - along;
            bend += layout::stepToward(side) / 6;
        }
    }
    const auto stray = [&](int bound) { return layout::scatter(room.tiles.wrapped(cell), bound); };
    const int degrees = qRound(qRadiansToDegrees(std::atan2(along.y(), along.x()))) + 180 * stray(2)
                        + 10 * stray(5) - 20;
    const QRectF box(-32, -32, 64, 64);
    const QPointF at = layout::boxOf(cell).center() + bend + QPointF(stray(13) - 6, stray(17) - 2);
    const auto draw = [&](QPainter& painter) {
        painter.rotate(degrees);
        art::paint(painter, QStringLiteral("props/crumbs"), box);
    };
    easel.stamp(QStringLiteral("crumbs %1").arg(degrees), box, at, draw, colouring);
}

} // namespace

void Crumbs::recall()
{
    m_smelt.clear();
    m_errand = Errand::Riding;
}

void Crumbs::advance(qreal seconds, const world::Walk& walk, const Actor& leader,
                     QStringList& sounds)
{
    const world::Room& room = walk.room();
    if (const world::Stride stride = walk.stride(0); stride.from != stride.to) {
        const world::Cell next{stride.to.x + walk.laps() * room.tiles.width(), stride.to.y};
        for (const world::Cell cell : {next, next.toward(walk.facing())}) {
            if (isLeft(room, cell) && std::ranges::count(m_smelt, cell) == 0)
                m_smelt.push_back(cell);
        }
    }
    if (m_errand == Errand::Riding) {
        if (m_smelt.empty())
            return;
        m_mouse.moveTo(leader.feet());
        m_height = shoulderHeight;
    }
    m_sinceBite += seconds;
    m_sinceHeard += seconds;
    const bool leftBehind = QLineF(m_mouse.feet(), leader.feet()).length() > 2.5 * layout::cellSize;
    if (!m_smelt.empty())
        m_errand = Errand::Eating;
    else if (leftBehind || m_sinceBite > secondsSittingUp)
        m_errand = Errand::Returning;

    const bool climbing = m_errand == Errand::Returning
                          && QLineF(m_mouse.feet(), leader.feet()).length() < layout::cellSize;
    m_height =
        std::clamp(m_height + (climbing ? 1 : -1) * climbingPace * seconds, 0.0, shoulderHeight);
    m_mouse.setHeight(m_height);
    if (m_errand == Errand::Returning) {
        if (runTo(leader.feet() + QPointF(0, 1), seconds) && m_height == shoulderHeight)
            m_errand = Errand::Riding;
    } else if (m_smelt.empty()) {
        m_mouse.advance(seconds, m_mouse.feet(), false);
    } else if (runTo(layout::feetIn(layout::boxOf(m_smelt.front())) + QPointF(0, 1), seconds)) {
        m_eaten[&room].insert(room.tiles.wrapped(m_smelt.front()));
        m_eaten[&room].insert(room.tiles.wrapped(room.reflected(m_smelt.front())));
        m_smelt.pop_front();
        m_sinceBite = 0;
        if (m_sinceHeard > secondsBetweenNibbles) {
            m_sinceHeard = 0;
            sounds << QStringLiteral("crumb");
        }
    }
}

void Crumbs::paint(const Easel& easel, const world::Room& room, Colouring colouring) const
{
    for (const world::Cell cell : layout::cellsUnder(easel.view() + (QMarginsF() + 24))) {
        if (isLeft(room, cell))
            paintCrumbsOn(easel, room, cell, colouring);
    }
}

bool Crumbs::isLeft(const world::Room& room, world::Cell cell) const
{
    if (room.tiles.at(cell) != world::Tile::Crumbs)
        return false;
    const auto eaten = m_eaten.find(&room);
    return eaten == m_eaten.end() || !eaten->second.contains(room.tiles.wrapped(cell));
}

/// True once she is there.
bool Crumbs::runTo(QPointF spot, qreal seconds)
{
    const QLineF way(m_mouse.feet(), spot);
    const bool there = way.length() <= scamperingPace * seconds;
    if (std::abs(way.dx()) > 12)
        m_mouse.face(spot);
    m_mouse.advance(seconds, there ? spot : way.pointAt(scamperingPace * seconds / way.length()),
                    true);
    return there;
}

} // namespace ratking::ui
