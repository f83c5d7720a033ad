#include "ui/battle/log_notes.h"

#include "ui/battle/passage.h"
#include "ui/stage/screen.h"

#include <QMouseEvent>

#include <algorithm>

namespace ratking::ui {
namespace {

constexpr qreal wordGap = 4;

/// These give where they end.
qreal flowCaption(QPainter& painter, qreal top, qreal width, const QString& caption)
{
    const QRectF box(0, top, width, currentLook().between(30, 46));
    const qreal used =
        theme::paintLabel(painter, box, caption.toUpper(), theme::titleFont(15), theme::quiet);
    painter.fillRect(QRectF(used + 8, box.center().y(), width - used - 8, 1.5), theme::rim);
    return box.bottom();
}

qreal flowSentence(QPainter& painter, const QPointF& corner, qreal width, const Sentence& sentence,
                   int size)
{
    const Passage words(sentence, theme::enlarged(theme::figureFont(size)), width - corner.x());
    words.paint(painter, corner);
    return corner.y() + words.size().height() + 10;
}

} // namespace

LogNotes::LogNotes(QWidget* parent) : Leaflet(parent)
{
    setObjectName("logNotes");
}

void LogNotes::showLine(const Sentence& line, const QList<Sentence>& arithmetic,
                        const QList<Glossary::Entry>& words)
{
    m_line = line;
    m_arithmetic = arithmetic;
    m_words = words;
    m_open = 0;
    stepWord(0);
}

void LogNotes::showGlossary(const QList<Glossary::Entry>& words)
{
    showLine({}, {}, words);
}

const Glossary::Entry* LogNotes::openWord() const
{
    return m_words.isEmpty() ? nullptr : &m_words[m_open];
}

void LogNotes::stepWord(int by)
{
    if (const auto count = static_cast<int>(m_words.size()); count > 0)
        m_open = (m_open + by + count) % count;
    setMatter([this](QPainter& painter, qreal width) { return flow(painter, width); });
}

QPoint LogNotes::pixelOf(int word) const
{
    return ((m_slips[word].center() - toMatter({})) * stageScale(this)).toPoint();
}

/// In large type the line is not repeated, and a word's meaning comes before the other words, so
/// that what was asked for is in sight.
qreal LogNotes::flow(QPainter& painter, qreal width)
{
    const bool enlarged = currentLook().isEnlarged();
    qreal top = 0;
    m_slips.clear();
    if (!m_line.isEmpty() && !enlarged)
        top = flowSentence(painter, {0, top}, width, m_line, 20);
    if (!m_arithmetic.isEmpty()) {
        top = flowCaption(painter, top, width, tr("Arithmetic"));
        top = flowSentence(painter, {12, top}, width,
                           Sentence::join(m_arithmetic, QChar(QChar::LineSeparator)), 17);
    }
    if (m_words.isEmpty())
        return top;
    top = flowCaption(painter, top, width, m_line.isEmpty() ? tr("Glossary") : tr("Rule words"));
    if (!enlarged)
        return flowSentence(painter, {0, flowWords(painter, top, width) + 12}, width,
                            openWord()->meaning, 17);
    const Sentence entry = Sentence::join({{openWord()->name, Tone::Number}, openWord()->meaning},
                                          QChar(QChar::LineSeparator));
    return flowWords(painter, flowSentence(painter, {0, top}, width, entry, 17), width);
}

qreal LogNotes::flowWords(QPainter& painter, qreal top, qreal width)
{
    // The words are set smaller when there are very many of them.
    const int size = m_words.size() > 60 ? 10 : m_words.size() > 30 ? 13 : 15;
    const QFont font = theme::figureFont(size, QFont::DemiBold);
    QRectF slip(0, top, 0, theme::grown(size * 1.7));
    for (const Glossary::Entry& word : std::as_const(m_words)) {
        slip.setWidth(std::min(width, theme::labelSize(word.name, font).width() + 19));
        if (slip.right() > width)
            slip.moveTo(0, slip.bottom() + wordGap);
        const bool open = &word == openWord();
        theme::paintSlip(painter, slip, open ? theme::paper : theme::raised, Qt::transparent, 4);
        theme::paintLabel(painter, slip.adjusted(6, 0, -6, 0), word.name, font,
                          open ? theme::ink : theme::paper, Qt::AlignHCenter);
        m_slips << slip;
        slip.moveLeft(slip.right() + wordGap);
    }
    return slip.bottom();
}

void LogNotes::mousePressEvent(QMouseEvent* event)
{
    const QPointF at = toMatter(event->position());
    const auto hit =
        std::ranges::find_if(m_slips, [at](const QRectF& slip) { return slip.contains(at); });
    if (hit == m_slips.end() || event->button() != Qt::LeftButton)
        event->ignore();
    else
        stepWord(static_cast<int>(hit - m_slips.begin()) - m_open);
}

} // namespace ratking::ui
