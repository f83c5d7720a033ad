#include "ui/cave/cave_chart.h"

#include "ui/stage/theme.h"

#include <QPainter>

namespace ratking::ui {
namespace {

constexpr qreal square = 14;
constexpr QRectF drawn = CaveChart::box.adjusted(12, 10, -12, -10);

} // namespace

void CaveChart::show(const world::Walk& walk, const world::Progress& progress,
                     const std::set<world::Cell>& lit)
{
    const auto before = std::pair(std::exchange(m_marks, {}), m_origin);
    for (const world::Cell cell : lit)
        m_marks[cell] = markAt(cell, walk, progress);

    // A room that is larger than the map slides under it.
    const auto start = [](qreal low, qreal room, int cells, int party) {
        const qreal spare = room - cells * square;
        return low
               + (spare >= 0 ? spare / 2
                             : std::clamp(room / 2 - (party + 0.5) * square, spare, 0.0));
    };
    const auto& tiles = walk.room().tiles;
    m_origin = {start(drawn.left(), drawn.width(), tiles.width(), walk.cell().x),
                start(drawn.top(), drawn.height(), tiles.height(), walk.cell().y)};
    if (before.first != m_marks || before.second != m_origin)
        m_sheet.forget();
}

CaveChart::Mark CaveChart::markAt(world::Cell cell, const world::Walk& walk,
                                  const world::Progress& progress)
{
    const world::Piece* piece = walk.presentAt(cell, progress);
    if (!piece || piece->patrol()
        || (piece->isUnderfoot() && !piece->is<world::Trapdoor, world::Key>()))
        return walk.room().isFloor(cell) ? Mark::Floor : Mark::Wall;
    if (piece->is<world::Exit, world::Door>())
        return Mark::Exit;
    if (piece->is<world::Rest>())
        return Mark::Rest;
    if (piece->is<world::Enemy, world::Trapdoor>())
        return Mark::Danger;
    return piece->is<world::Scenery>() ? Mark::Wall : Mark::Thing;
}

void CaveChart::paintSheet(QPainter& painter) const
{
    theme::paintSlip(painter, box, theme::ink, theme::rim, 8);
    painter.setClipRect(drawn);
    for (const auto& [cell, mark] : m_marks) {
        const QPointF centre = centreOf(cell);
        const QRectF tile(centre - QPointF(square, square) / 2, QSizeF(square - 1, square - 1));
        painter.fillRect(tile, mark == Mark::Wall ? theme::raised : theme::paper);
        painter.setPen(QPen(theme::ink, 1.8));
        painter.setBrush(mark == Mark::Rest ? theme::lamplight : theme::leather);
        const QRectF inner = tile.adjusted(3, 3, -3, -3);
        if (mark == Mark::Exit) {
            painter.fillRect(tile, theme::party);
            painter.fillRect(inner.adjusted(1, 0, -1, 3), theme::ink);
        } else if (mark == Mark::Danger) {
            painter.drawLine(inner.topLeft(), inner.bottomRight());
            painter.drawLine(inner.topRight(), inner.bottomLeft());
        } else if (mark == Mark::Rest) {
            painter.drawEllipse(inner.adjusted(-1, -1, 1, 1));
        } else if (mark == Mark::Thing) {
            painter.fillRect(inner, theme::leather);
        }
    }
}

void CaveChart::paint(QPainter& painter, const QPointF& at, qreal angle) const
{
    m_sheet.paint(painter, box + (QMarginsF() + 2), [this](QPainter& own) { paintSheet(own); });
    painter.save();
    painter.setClipRect(drawn);
    painter.translate(m_origin + at * square);
    painter.rotate(qRadiansToDegrees(angle));
    painter.setPen(QPen(theme::ink, 1.5));
    painter.setBrush(theme::party);
    painter.drawPolygon(QPolygonF({{0, -9}, {7, 7}, {0, 3}, {-7, 7}}));
    painter.restore();
}

QPointF CaveChart::centreOf(world::Cell cell) const
{
    return m_origin + QPointF(cell.x + 0.5, cell.y + 0.5) * square;
}

std::optional<world::Cell> CaveChart::cellAt(const QPointF& onStage) const
{
    const QPointF inCells = (onStage - m_origin) / square;
    const world::Cell cell{qFloor(inCells.x()), qFloor(inCells.y())};
    return drawn.contains(onStage) && m_marks.contains(cell) ? std::optional(cell) : std::nullopt;
}

} // namespace ratking::ui
