#pragma once

#include "core/base/diagnostic.h"

#include <QPixmap>
#include <QSvgRenderer>

#include <map>

class QPainter;

namespace ratking::ui {

/// The named groups of one SVG drawing, each cut out as a pixmap of its own when first painted.
class Cutouts {
public:
    /// False, with a report, if the file is missing or is not SVG.
    bool load(const QString& path, Diagnostics& problems);

    bool contains(const std::string& name) const;
    /// The ids in the drawing, for suggestions.
    const std::vector<std::string>& names() const { return m_names; }
    QRectF bounds(const std::string& name) const;

    /// Paints a group where it lies in the drawing, sharp under the painter's transform.
    void paint(QPainter& painter, const std::string& name) const;

    /// The same shape in paper, a little larger all round.
    void paintOutline(QPainter& painter, const std::string& name) const;

private:
    struct Piece {
        QPixmap pixmap;
        QRectF box;
    };
    using Pieces = std::map<std::pair<std::string, int>, Piece>;

    void paintFrom(Pieces& pieces, QPainter& painter, const std::string& name) const;
    Piece cut(const std::string& name, qreal density) const;
    static Piece outlineOf(const Piece& piece);

    std::vector<std::string> m_names;
    mutable QSvgRenderer m_drawing; // Its render() is not const.
    mutable std::map<std::string, QRectF> m_bounds;
    mutable Pieces m_pieces;
    mutable Pieces m_outlines;
};

} // namespace ratking::ui
