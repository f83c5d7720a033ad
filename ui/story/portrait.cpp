#include "ui/story/portrait.h"

#include "ui/stage/art.h"
#include "ui/stage/theme.h"
#include "ui/storage/files.h"
#include "ui/story/recollection.h"

#include <QFile>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <map>

namespace ratking::ui {
namespace {

constexpr QLatin1StringView plainFace("plain");
constexpr QLatin1StringView faceMark("data-face");
constexpr QLatin1StringView eyesMark("data-eyes");
constexpr QLatin1StringView rimMark("data-rim");
constexpr QColor listenersShade(0xa8, 0xa2, 0xc2);

QStringList wordsOf(const QXmlStreamAttributes& attributes, QLatin1StringView mark)
{
    return attributes.value(mark).toString().split(' ', Qt::SkipEmptyParts);
}

/// For each mark, the word that an element which carries it must list to be drawn.
using Selection = std::map<QLatin1StringView, QString>;

/// The document without the elements that `selection` leaves out.
QByteArray selected(const QByteArray& svg, const Selection& selection)
{
    QByteArray kept;
    QXmlStreamWriter writer(&kept);
    QXmlStreamReader reader(svg);
    reader.setNamespaceProcessing(false);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isCharacters())
            writer.writeCharacters(reader.text().toString());
        else if (reader.isEndElement())
            writer.writeEndElement();
        if (!reader.isStartElement())
            continue;

        const QXmlStreamAttributes attributes = reader.attributes();
        bool marked = false;
        bool wanted = true;
        for (const auto& [mark, word] : selection) {
            if (attributes.hasAttribute(mark)) {
                marked = true;
                wanted = wanted && wordsOf(attributes, mark).contains(word);
            }
        }
        if (!wanted) {
            reader.skipCurrentElement();
            continue;
        }
        writer.writeStartElement(reader.qualifiedName().toString());
        for (const QXmlStreamAttribute& attribute : attributes) {
            // The file hides all but one expression, so that it looks right in an editor.
            if (!marked || attribute.qualifiedName() != u"display")
                writer.writeAttribute(attribute.qualifiedName().toString(),
                                      attribute.value().toString());
        }
    }
    return kept;
}

QImage rasterised(const QByteArray& svg, const QSize& pixels)
{
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(svg).render(&painter);
    painter.end();
    return image;
}

/// `figure` with `colour` laid over it, and nothing outside its outline.
QImage washed(QImage figure, const QColor& colour)
{
    QPainter painter(&figure);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(figure.rect(), colour);
    painter.end();
    return figure;
}

/// Stands the figure off the backdrop: a shadow behind it, and lamplight along its front.
QImage staged(const QByteArray& svg, const QSize& pixels, const Portrait::Look& look)
{
    const auto cut = [&](const QByteArray& parts) {
        const QImage whole = rasterised(parts, pixels);
        return look.torn ? recollection::tornAcross(whole) : whole;
    };
    const QImage figure = cut(svg);
    const QByteArray solidParts = selected(svg, {{rimMark, "lit"}});
    const QImage outline = solidParts == svg ? figure : cut(solidParts);
    const qreal unit = pixels.width() / Portrait::stageSize.width();

    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setOpacity(0.4);
    painter.drawImage(QPointF(-12, 8) * unit, washed(outline, theme::ink));
    painter.setOpacity(1);
    painter.drawImage(QPointF(4, -3) * unit,
                      washed(outline, look.dimmed ? theme::rim : theme::lamplight));
    painter.drawImage(0, 0, figure);
    if (look.dimmed) {
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.drawImage(0, 0, washed(figure, listenersShade));
    }
    painter.end();
    return look.faded ? recollection::faded(image) : image;
}

} // namespace

bool Portrait::exists(const QString& id)
{
    return art::exists("portraits/" + id);
}

Portrait::Portrait(const QString& id) : m_id(id), m_faces{plainFace}
{
    QFile file(resourcePath("art/portraits/" + id + ".svg"));
    if (file.open(QIODevice::ReadOnly))
        m_svg = file.readAll();

    for (QXmlStreamReader reader(m_svg); !reader.atEnd(); reader.readNext()) {
        for (const QString& face : wordsOf(reader.attributes(), faceMark))
            m_faces.insert(face);
    }
}

QPixmap Portrait::pixmap(const Look& look, const QSize& pixels) const
{
    if (m_svg.isEmpty() || pixels.isEmpty())
        return {};
    const QString face = m_faces.contains(look.face) ? look.face : plainFace;
    const QString eyes = look.blinking ? "shut" : "open";
    const QString key = QStringLiteral("portrait %1x%2 %3%4%5%6 %7 %8 %9")
                            .arg(pixels.width())
                            .arg(pixels.height())
                            .arg(int{look.dimmed})
                            .arg(int{look.mirrored})
                            .arg(int{look.torn})
                            .arg(int{look.faded})
                            .arg(eyes, face, m_id);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        const QByteArray svg = selected(m_svg, {{faceMark, face}, {eyesMark, eyes}});
        pixmap = QPixmap::fromImage(staged(svg, pixels, look).mirrored(look.mirrored, false));
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace ratking::ui
