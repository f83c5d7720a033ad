#include "ui/battle/passage.h"

#include "ui/stage/proof.h"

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
      m_wanted(font),
      m_plain(theme::legible(plain))
{
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const Sentence::Run& run : sentence.runs()) {
        const auto length = static_cast<int>(run.text.size());
        if (run.tone != Tone::Plain) {
            QTextCharFormat format;
            format.setForeground(theme::legible(colourOf(run.tone)));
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

    const qreal leading = theme::linePitch(font) * 0.94;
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
    return fitted(sentence, theme::figureFont(size), room);
}

Passage Passage::fitted(const Sentence& sentence, const QFont& font, const QSizeF& room)
{
    const QFont wanted = theme::enlarged(font);
    Passage passage(sentence, wanted, room.width());
    const auto fits = [&](const QFont& trial) {
        if (trial != passage.m_layout->font())
            passage = Passage(sentence, trial, room.width());
        return passage.size().height() <= room.height();
    };
    fits(theme::largestThat(wanted, fits));
    passage.m_wanted = wanted;
    return passage;
}

Passage Passage::reduced(const Sentence& sentence, const QFont& font, qreal share, qreal width)
{
    const QFont wanted = theme::enlarged(font);
    QFont smaller = wanted;
    smaller.setPixelSize(std::max(1, qRound(wanted.pixelSize() * share)));
    Passage passage(sentence, smaller, width);
    passage.m_wanted = wanted;
    return passage;
}

void Passage::paint(QPainter& painter, QPointF topLeft) const
{
    const int size = m_layout->font().pixelSize();
    if (Proof::isBeingTaken())
        Proof::note(painter, {m_layout->text(), m_wanted, size,
                              QRectF(topLeft, m_size).adjusted(0, size * 0.2, 0, -size * 0.2)});
    painter.setPen(m_plain);
    m_layout->draw(&painter, topLeft);
}

} // namespace ratking::ui
