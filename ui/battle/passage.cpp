#include "ui/battle/passage.h"

#include <QPainter>

namespace ratking::ui {

QColor colourOf(Tone tone)
{
    switch (tone) {
    case Tone::Plain:
    case Tone::Term: return theme::paper;
    case Tone::Party: return theme::party;
    case Tone::Enemy: return theme::enemy;
    case Tone::Number: return theme::lamplight;
    case Tone::OffensePrime: return theme::offensePrime;
    case Tone::BuffPrime: return theme::buffPrime;
    case Tone::HealPrime: return theme::healPrime;
    case Tone::StatusPrime: return theme::statusPrime;
    }
    return theme::paper;
}

Passage::Passage(const Sentence& sentence, const QFont& font, qreal width, const QColor& plain)
    : m_layout(std::make_unique<QTextLayout>(sentence.plainText(), font)),
      m_plain(plain)
{
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const Sentence::Run& run : sentence.runs()) {
        const auto length = static_cast<int>(run.text.size());
        if (run.tone != Tone::Plain) {
            QTextCharFormat format;
            format.setForeground(colourOf(run.tone));
            format.setFontWeight(QFont::Bold);
            formats.append({start, length, format});
        }
        start += length;
    }
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    m_layout->setTextOption(option);
    m_layout->setFormats(formats);
    m_layout->setCacheEnabled(true);

    const qreal leading = font.pixelSize() * 1.22;
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, m_size.height() + (leading - line.height()) / 2});
        m_size = {std::max(m_size.width(), line.naturalTextWidth()), m_size.height() + leading};
    }
    m_layout->endLayout();
}

Passage Passage::fitted(const Sentence& sentence, int size, const QSizeF& room)
{
    constexpr int smallest = 9;
    for (;; --size) {
        Passage passage(sentence, theme::figureFont(size), room.width());
        if (passage.size().height() <= room.height() || size <= smallest)
            return passage;
    }
}

void Passage::paint(QPainter& painter, QPointF topLeft) const
{
    painter.setPen(m_plain);
    m_layout->draw(&painter, topLeft);
}

void Passage::paint(QPainter& painter, QPointF topLeft, int lines) const
{
    painter.setPen(m_plain);
    for (int row = 0; row < std::min(lines, m_layout->lineCount()); ++row)
        m_layout->lineAt(row).draw(&painter, topLeft);
    if (lines >= m_layout->lineCount())
        return;
    const QTextLine last = m_layout->lineAt(lines - 1);
    painter.setFont(m_layout->font());
    painter.drawText(topLeft + QPointF(last.naturalTextWidth(), last.y() + last.ascent()),
                     QString(QChar(0x2026)));
}

} // namespace ratking::ui
