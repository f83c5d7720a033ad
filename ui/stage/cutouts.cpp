#include "ui/stage/cutouts.h"

#include "ui/stage/blit.h"
#include "ui/stage/paper.h"
#include "ui/stage/theme.h"
#include "ui/storage/files.h"

#include <QPainter>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>

namespace ratking::ui {
namespace {

constexpr qreal largestPiecePixels = 4096;
constexpr int clearBorderPixels = 3; // Lets a turned piece's edge be filtered, not clipped.

/// Pieces are cut in half-octave steps, 1.4 to 2 times finer than they are shown. Turning them then
/// costs no sharpness, and a zoom cuts only a few sizes.
int finenessFor(qreal pixelsPerUnit)
{
    return static_cast<int>(std::ceil(2 * std::log2(pixelsPerUnit) - 0.01)) + 1;
}

} // namespace

bool Cutouts::load(const QString& path, Diagnostics& problems)
{
    const std::optional<SourceFile> file = readFile(path, problems);
    if (!file)
        return false;
    const QByteArray bytes = QByteArray::fromStdString(file->bytes);

    // QSvgRenderer tells neither the line of a fault nor the ids it found.
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.attributes().hasAttribute("id"))
            m_names.push_back(xml.attributes().value("id").toString().toStdString());
    }
    if (xml.hasError()) {
        problems.push_back(
            {{file->name, static_cast<int>(xml.lineNumber())},
             RK_PHRASE("Rig", "this is not valid XML: %1").arg(xml.errorString().toStdString())});
        return false;
    }
    if (!m_drawing.load(bytes)) {
        problems.push_back({{file->name}, RK_PHRASE("Rig", "this is not an SVG drawing")});
        return false;
    }
    return true;
}

bool Cutouts::contains(const std::string& name) const
{
    return m_drawing.elementExists(QString::fromStdString(name)) && !bounds(name).isEmpty();
}

QRectF Cutouts::bounds(const std::string& name) const
{
    // Qt strokes every path of a group to measure it, which is far too slow to repeat.
    const auto [entry, isNew] = m_bounds.try_emplace(name);
    if (isNew) {
        const QString id = QString::fromStdString(name);
        entry->second = m_drawing.transformForElement(id).mapRect(m_drawing.boundsOnElement(id));
    }
    return entry->second;
}

void Cutouts::paint(QPainter& painter, const std::string& name) const
{
    paintFrom(m_pieces, painter, name);
}

void Cutouts::paintOutline(QPainter& painter, const std::string& name) const
{
    paintFrom(m_outlines, painter, name);
}

void Cutouts::paintFrom(Pieces& pieces, QPainter& painter, const std::string& name) const
{
    const qreal pixelsPerUnit = std::sqrt(std::abs(painter.deviceTransform().determinant()));
    if (!std::isnormal(pixelsPerUnit))
        return;
    const int fineness = finenessFor(pixelsPerUnit);
    const auto [entry, isNew] = pieces.try_emplace({name, fineness});
    Piece& piece = entry->second;
    if (isNew)
        piece = cut(name, std::exp2(fineness / 2.0));
    if (isNew && &pieces == &m_outlines)
        piece = outlineOf(piece);
    paintInBands(painter, piece.box,
                 [&] { painter.drawPixmap(piece.box, piece.pixmap, piece.pixmap.rect()); });
}

Cutouts::Piece Cutouts::outlineOf(const Piece& piece)
{
    constexpr qreal thickness = 3.5;
    const qreal density = piece.pixmap.width() / piece.box.width();
    const int out = std::max(1, qRound(thickness * density));
    QPixmap pixmap(piece.pixmap.size().grownBy(QMargins() + out));
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    for (int degrees = 0; degrees < 360; degrees += 30)
        painter.drawPixmap(QPoint(out, out) + paper::spoke(degrees, out).toPoint(), piece.pixmap);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), theme::paper);
    painter.end();
    return {pixmap, piece.box + (QMarginsF() + out / density)};
}

Cutouts::Piece Cutouts::cut(const std::string& name, qreal density) const
{
    const QRectF shape = bounds(name);
    density = std::min(density, largestPiecePixels / std::max(shape.width(), shape.height()));
    const QRectF inPixels(QPointF(clearBorderPixels, clearBorderPixels), shape.size() * density);

    QPixmap pixmap(inPixels.toAlignedRect().size().grownBy(QMargins() + clearBorderPixels));
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    m_drawing.render(&painter, QString::fromStdString(name), inPixels);
    painter.end();
    const QPointF corner = shape.topLeft() - inPixels.topLeft() / density;
    return {pixmap, {corner, QSizeF(pixmap.size()) / density}};
}

} // namespace ratking::ui
