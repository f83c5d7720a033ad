#include "ui/story/paragraph.h"
#include "ui/story/recollection.h"

#include <QGlyphRun>
#include <QPainter>

namespace ratking::ui {
namespace {

constexpr qreal linePitch = 1.3; // Of the font's size.
constexpr int smallestFitted = 11;

QList<QTextLayout::FormatRange> formatsOf(const QList<TextSpan>& spans, const QFont& font)
{
    QList<QTextLayout::FormatRange> formats;
    for (const TextSpan& span : spans) {
        QTextCharFormat format;
        if (span.style == TextSpan::Style::Bold)
            format.setFontWeight(QFont::Bold);
        else if (span.style == TextSpan::Style::Italic)
            format.setFontItalic(!font.italic());
        formats.append({span.start, span.length, format});
    }
    return formats;
}

} // namespace

Paragraph::Paragraph(const QString& text, const QList<TextSpan>& spans, const QFont& font,
                     qreal width, Qt::Alignment alignment)
    : m_layout(
        std::make_unique<QTextLayout>(QString(text).replace('\n', QChar::LineSeparator), font))
{
    std::ranges::copy_if(spans, std::back_inserter(m_struck), [](const TextSpan& span) {
        return span.style == TextSpan::Style::Struck;
    });
    std::ranges::sort(m_struck, {}, &TextSpan::start);

    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    m_layout->setTextOption(option);
    m_layout->setFormats(formatsOf(spans, font));
    m_layout->setCacheEnabled(true);

    // Baselines are evenly spaced, whichever fonts a line has had to fall back on.
    const qreal pitch = font.pixelSize() * linePitch;
    const qreal baseline = pitch * 0.74;
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, m_height + baseline - line.ascent()});
        m_height += pitch;
    }
    m_layout->endLayout();
}

Paragraph Paragraph::fitted(const QString& text, const QList<TextSpan>& spans, QFont font,
                            const QSizeF& room, Qt::Alignment alignment)
{
    Paragraph paragraph(text, spans, font, room.width(), alignment);
    while (paragraph.height() > room.height() && font.pixelSize() > smallestFitted) {
        font.setPixelSize(font.pixelSize() - 1);
        paragraph = Paragraph(text, spans, font, room.width(), alignment);
    }
    return paragraph;
}

void Paragraph::paint(QPainter& painter, const QPointF& topLeft, const QColor& colour,
                      int length) const
{
    const int end = length < 0 ? static_cast<int>(m_layout->text().size()) : length;
    const auto paintWords = [&](int from, int to) {
        if (from >= to)
            return;
        for (const QGlyphRun& run : m_layout->glyphRuns(from, to - from))
            painter.drawGlyphRun(topLeft, run);
    };

    painter.setPen(colour);
    int done = 0;
    for (const TextSpan& struck : m_struck) {
        paintWords(done, std::min(struck.start, end));
        done = std::max(done, struck.start + struck.length);
        for (const QRectF& box : boxesOf(struck.start, std::min(done, end)))
            recollection::paintScribble(painter, box.translated(topLeft), colour, struck.start);
    }
    paintWords(done, end);
}

QList<QRectF> Paragraph::boxesOf(int from, int to) const
{
    QList<QRectF> boxes;
    const qreal size = fontSize();
    for (int row = 0; row < m_layout->lineCount(); ++row) {
        const QTextLine line = m_layout->lineAt(row);
        const int first = std::max(from, line.textStart());
        const int last = std::min(to, line.textStart() + line.textLength());
        if (first < last)
            boxes << QRectF(QPointF(line.cursorToX(first), line.y() + line.ascent() - size * 0.68),
                            QPointF(line.cursorToX(last), line.y() + line.ascent() + size * 0.12))
                         .normalized()
                         .adjusted(3, 0, -3, 0);
    }
    return boxes;
}

} // namespace ratking::ui
