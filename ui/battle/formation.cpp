#include "ui/battle/formation.h"

#include <algorithm>

namespace ratking::ui {
namespace {

constexpr qreal frontLine = 466;
constexpr qreal backLine = 412;
constexpr qreal ceiling = 150; ///< Above it hang the order and the announcements.
constexpr qreal tagHeight = 40;
constexpr qreal widestTag = 190;
constexpr qsizetype mostInARow = 3;
constexpr qsizetype mostInTwoRanks = 7;

/// The figure standing with its middle, which is not always over its feet, at `at`.
Mark markAt(QPointF at, const QRectF& bounds, qreal scale, bool facesLeft)
{
    const QSizeF size = bounds.size() * scale;
    const qreal lean = bounds.center().x() * scale * (facesLeft ? -1 : 1);
    const QRectF body({at.x() - size.width() / 2, at.y() + bounds.top() * scale}, size);
    return {{at.x() - lean, at.y()}, scale, body, {}, {at.x(), body.top() - 2}};
}

qreal scaleToFit(const QRectF& bounds, qreal width, qreal height, qreal most)
{
    return std::min(
        {most, width / std::max(bounds.width(), 1.0), height / std::max(bounds.height(), 1.0)});
}

QRectF tagAt(qreal middle, qreal top, qreal room)
{
    const qreal width = std::min(room - 4, widestTag);
    return {middle - width / 2, top, width, tagHeight};
}

QList<Mark> partyMarks(const QList<QRectF>& figures, qreal right)
{
    const qreal step =
        std::min(215.0, (right - 80) / std::max(static_cast<qreal>(figures.size()), 1.0));
    const qreal scale = std::clamp(step / 150, 0.7, 1.0);
    QList<Mark> marks;
    qreal x = right - step * (static_cast<qreal>(figures.size()) - 0.5);
    for (const QRectF& bounds : figures) {
        const bool behind = figures.size() > 2 && marks.size() % 2 == 1;
        marks << markAt({x, behind ? backLine + 22 : frontLine + 6}, bounds, scale, false);
        x += step;
    }
    return marks;
}

QList<Mark> enemyRow(const QList<QRectF>& figures)
{
    constexpr qreal middle = 935;
    const qreal step = figures.size() < mostInARow ? 270 : 205;
    QList<Mark> marks;
    qreal x = middle - step * static_cast<qreal>(figures.size() - 1) / 2;
    for (const QRectF& bounds : figures) {
        const qreal scale = scaleToFit(bounds, step * 1.12, frontLine - ceiling + 30, 1);
        marks << markAt({x, frontLine}, bounds, scale, true);
        marks.last().tag = tagAt(x, frontLine + 3, step);
        x += step;
    }
    return marks;
}

QList<Mark> enemyRanks(const QList<QRectF>& figures)
{
    constexpr qreal left = 690;
    constexpr qreal right = 1170;
    constexpr qreal tallest = 190;
    const qreal step = (right - left) / static_cast<qreal>(figures.size() - 1);
    const auto giant = std::ranges::max_element(figures, {}, &QRectF::height) - figures.begin();

    QList<Mark> marks;
    qreal x = left;
    for (const QRectF& bounds : figures) {
        const bool behind = marks.size() % 2 == giant % 2;
        const qreal scale = scaleToFit(bounds, step * 1.9, behind ? tallest : tallest + 30, 0.85);
        marks << markAt({x, behind ? backLine : frontLine}, bounds, scale, true);
        marks.last().tag = tagAt(x, frontLine + 3, step * 2);
        x += step;
    }
    // The back rank wears its tags overhead, clear of the heads in front.
    for (qsizetype i = giant % 2; i < marks.size(); i += 2) {
        qreal top = marks[i].body.top();
        for (const qsizetype neighbour : {i - 1, i + 1}) {
            if (neighbour >= 0 && neighbour < marks.size())
                top = std::min(top, marks[neighbour].body.top() - 26);
        }
        marks[i].tag.moveBottom(top);
        marks[i].crown.setY(marks[i].tag.top());
    }
    return marks;
}

QList<Mark> enemyTiers(const QList<QRectF>& figures, const QRectF& room, qsizetype tiers)
{
    constexpr qreal crownRoom = 20;
    const qsizetype across = (figures.size() + tiers - 1) / tiers;
    const QSizeF cell(room.width() / static_cast<qreal>(across),
                      std::min(170.0, room.height() / static_cast<qreal>(tiers)));

    QList<Mark> marks;
    for (qsizetype i = 0; i < figures.size(); ++i) {
        // Column by column, so that the cursor moves through them from left to right.
        const qsizetype column = i / tiers;
        const qsizetype tier = i % tiers;
        const QPointF at(room.left() + cell.width() * (static_cast<qreal>(column) + 0.5),
                         room.bottom() - tagHeight - cell.height() * static_cast<qreal>(tier));
        const qreal headroom = cell.height() - tagHeight - crownRoom;
        marks << markAt(at, figures[i],
                        scaleToFit(figures[i], cell.width() - 8, headroom + 12, 0.7), true);
        marks.last().tag = tagAt(at.x(), at.y(), cell.width());
        marks.last().crown.setY(std::max(marks.last().crown.y(), at.y() - headroom));
    }
    return marks;
}

/// One who is twice the height of any other keeps its size, and stands behind the rest.
QList<Mark> enemyCrowd(const QList<QRectF>& figures)
{
    constexpr QRectF room(520, 84, 752, 425);
    const auto giant = std::ranges::max_element(figures, {}, &QRectF::height) - figures.begin();
    QList<QRectF> rest = figures;
    const QRectF tallest = rest.takeAt(giant);
    if (tallest.height() < 2 * std::ranges::max(rest, {}, &QRectF::height).height())
        return enemyTiers(figures, room, figures.size() > 10 ? 3 : 2);

    constexpr qreal width = 264;
    QList<Mark> marks = enemyTiers(rest, room.adjusted(0, 0, -width, 0), rest.size() > 9 ? 4 : 3);
    const qreal middle = room.right() - width / 2;
    Mark mark = markAt({middle, frontLine}, tallest,
                       scaleToFit(tallest, width, frontLine - ceiling, 1), true);
    mark.tag = tagAt(middle, frontLine + 3, width);
    marks.insert(giant, mark);
    return marks;
}

} // namespace

Formation formUp(const QList<QRectF>& party, const QList<QRectF>& enemies)
{
    if (enemies.size() > mostInTwoRanks)
        return {partyMarks(party, 510), enemyCrowd(enemies)};
    const qreal partyFront = party.size() > 2 ? 620 : 540;
    return {partyMarks(party, partyFront),
            enemies.size() > mostInARow ? enemyRanks(enemies) : enemyRow(enemies)};
}

} // namespace ratking::ui
