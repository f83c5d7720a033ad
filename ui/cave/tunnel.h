#pragma once

#include "core/world/walk.h"

#include <QHash>
#include <QImage>

#include <span>

namespace ratking::ui {

/// Where the party looks from, in cells.
struct Eye {
    /// Half of the picture's width, at one cell's distance.
    static constexpr qreal spread = 0.95;
    /// The share of the picture's height that lies above the horizon.
    static constexpr qreal horizon = 0.46;
    static constexpr qreal height = 0.55;

    QPointF at;
    qreal angle = 0; ///< Clockwise from north, in radians.

    QPointF forward() const { return {std::sin(angle), -std::cos(angle)}; }
    QPointF right() const { return {std::cos(angle), std::sin(angle)}; }

    bool operator==(const Eye&) const = default;
};

/// How much of a match's light comes back from that far away, from 0 to 1, in a few flat steps.
qreal matchlightAt(qreal distance);

/// A room's walls and floor in first person: a ray is cast for each column of pixels.
class Tunnel {
public:
    /// A cell is two tiles wide and one wall high.
    static constexpr qreal unitsInCell = 128;

    /// Takes in what the walls and the floor have on them. True if that has changed.
    bool dress(const world::Walk& walk, const world::Progress& progress);

    /// The caller may paint on it; it lasts until the next.
    QImage& picture(const Eye& eye, const QSize& pixels);
    const QImage& latest() const { return m_picture; }
    /// How far ahead the wall is in each column of the latest picture.
    const std::vector<qreal>& depths() const { return m_depths; }

private:
    /// The pictures that are laid on one another to make a surface.
    using Layers = QStringList;

    struct Column {
        qreal depth = 0;
        qreal light = 0;
        const QRgb* strip = nullptr; ///< The wall's texels, top to bottom.
    };

    Column cast(const Eye& eye, const QPointF& ray);
    void paintFloor(const Eye& eye, qreal focus);
    void paintWalls(std::span<const Column> columns, qreal focus);
    const QImage& surface(world::Cell cell);

    const world::Room* m_room = nullptr;
    std::vector<Layers> m_layers; ///< For each cell.
    QHash<Layers, QImage> m_surfaces;
    std::vector<const QImage*> m_surfaceOfCell;
    QImage m_picture;
    std::vector<qreal> m_depths;
};

} // namespace ratking::ui
