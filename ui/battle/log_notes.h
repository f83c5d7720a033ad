#pragma once

#include "ui/stage/leaflet.h"
#include "ui/text/glossary.h"

namespace ratking::ui {

/// The reader's right-hand page: a line's arithmetic, its rule words, and what one of them means.
class LogNotes : public Leaflet {
    Q_OBJECT

public:
    explicit LogNotes(QWidget* parent);

    void showLine(const Sentence& line, const QList<Sentence>& arithmetic,
                  const QList<Glossary::Entry>& words);
    /// Rule words alone, with the whole page for them.
    void showGlossary(const QList<Glossary::Entry>& words);

    const QList<Sentence>& arithmetic() const { return m_arithmetic; }
    /// Null if there are no words.
    const Glossary::Entry* openWord() const;
    /// Opens a later or an earlier word, wrapping at either end.
    void stepWord(int by);
    /// Where a word's slip is, in pixels.
    QPoint pixelOf(int word) const;

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    qreal flow(QPainter& painter, qreal width);
    qreal flowWords(QPainter& painter, qreal top, qreal width);

    Sentence m_line;
    QList<Sentence> m_arithmetic;
    QList<Glossary::Entry> m_words;
    int m_open = 0;
    QList<QRectF> m_slips; ///< Where the words were last set out.
};

} // namespace ratking::ui
