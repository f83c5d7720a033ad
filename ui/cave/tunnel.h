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

/// What an eye sees, as far as it has been painted.
struct Vista {
    Eye eye;
    QImage picture;
    std::vector<qreal> depths; ///< How far ahead the wall is in each column.
};

/// A room's walls and floor in first person: a ray is cast for each column of pixels.
class Tunnel {
public:
    /// A cell is two tiles wide and one wall high.
    static constexpr qreal unitsInCell = 128;

    /// Takes in what the walls and the floor have on them. True if that has changed.
    bool dress(const world::Walk& walk, const world::Progress& progress);

    /// Paints the columns from `left` up to `right` of what the eye sees.
    void paint(Vista& vista, int left, int right) const;

private:
    /// The pictures that are laid on one another to make a surface.
    using Layers = QStringList;

    struct Column {
        qreal depth = 0;
        qreal light = 0;
        const QRgb* strip = nullptr; ///< The wall's texels, top to bottom.
    };

    void paintColumns(QImage& picture, Vista& vista, int left, int right) const;
    Column cast(const Eye& eye, const QPointF& ray) const;
    void paintFloor(QImage& picture, const Eye& eye, int left, int right) const;
    static void paintWalls(QImage& picture, int left, std::span<const Column> columns);
    const QImage& surface(world::Cell cell) const;

    const world::Room* m_room = nullptr;
    std::vector<Layers> m_layers; ///< For each cell.
    QHash<Layers, QImage> m_surfaces;
    std::vector<const QImage*> m_surfaceOfCell;
};

} // namespace ratking::ui
