#include "ui/story/paragraph.h"
#include "ui/stage/proof.h"
#include "ui/stage/theme.h"
#include "ui/story/recollection.h"

#include <QGlyphRun>
#include <QPainter>

namespace ratking::ui {
namespace {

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

bool breaksAWord(const QTextLayout& layout)
{
    const QString text = layout.text();
    for (int row = 1; row < layout.lineCount(); ++row) {
        const int start = layout.lineAt(row).textStart();
        if (start < text.size() && text[start - 1].isLetter() && text[start].isLetter())
            return true;
    }
    return false;
}

} // namespace

Paragraph::Paragraph(const QString& text, const QList<TextSpan>& spans, const QFont& font,
                     qreal width, Qt::Alignment alignment)
    : m_layout(
        std::make_unique<QTextLayout>(QString(text).replace('\n', QChar::LineSeparator), font)),
      m_wanted(font)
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
    const qreal pitch = theme::linePitch(font);
    const qreal baseline = pitch * 0.74;
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, m_height + baseline - line.ascent()});
        m_height += pitch;
    }
    m_layout->endLayout();
}

Paragraph Paragraph::fitted(const QString& text, const QList<TextSpan>& spans, const QFont& font,
                            const QSizeF& room, Qt::Alignment alignment)
{
    const QFont wanted = theme::enlarged(font);
    Paragraph paragraph(text, spans, wanted, room.width(), alignment);
    const auto fits = [&](const QFont& trial) {
        if (trial.pixelSize() != paragraph.fontSize())
            paragraph = Paragraph(text, spans, trial, room.width(), alignment);
        // A word is broken only if it would not be whole even in much smaller type.
        return paragraph.height() <= room.height() + 0.5
               && (trial.pixelSize() <= font.pixelSize() * 3 / 4
                   || !breaksAWord(*paragraph.m_layout));
    };
    fits(theme::largestThat(wanted, fits));
    paragraph.m_wanted = wanted;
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

    if (Proof::isBeingTaken())
        noteInProof(painter, topLeft);
    painter.setPen(theme::legible(colour));
    int done = 0;
    for (const TextSpan& struck : m_struck) {
        paintWords(done, std::min(struck.start, end));
        done = std::max(done, struck.start + struck.length);
        for (const QRectF& box : boxesOf(struck.start, std::min(done, end)))
            recollection::paintScribble(painter, box.translated(topLeft), colour, struck.start);
    }
    paintWords(done, end);
}

void Paragraph::noteInProof(const QPainter& painter, const QPointF& topLeft) const
{
    QRectF letters;
    for (const QRectF& box : boxesOf(0, static_cast<int>(m_layout->text().size())))
        letters |= box;
    Proof::note(painter, {legiblePart(m_layout->text(), m_struck), m_wanted, fontSize(),
                          letters.translated(topLeft)});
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
