#pragma once

#include "ui/stage/theme.h"
#include "ui/text/sentence.h"

#include <QTextLayout>

#include <memory>

namespace ratking::ui {

QColor colourOf(Tone tone);
inline QColor colourOf(battle::Side side)
{
    return colourOf(toneOf(side));
}
inline QColor colourOf(battle::PrimeType type)
{
    return colourOf(toneOf(type));
}

/// A sentence set in type for an ink ground: wrapped to a width, each tone in its colour.
class Passage {
public:
    Passage(const Sentence& sentence, const QFont& font, qreal width,
            const QColor& plain = theme::paper);

    /// In the largest of the log's type, up to `size`, at which it fits `room`.
    static Passage fitted(const Sentence& sentence, int size, const QSizeF& room);

    QSizeF size() const { return m_size; }
    void paint(QPainter& painter, QPointF topLeft) const;
    /// No more than `lines` of it, with an ellipsis if that is not all.
    void paint(QPainter& painter, QPointF topLeft, int lines) const;

private:
    std::unique_ptr<QTextLayout> m_layout;
    QColor m_plain;
    QSizeF m_size{0, 0};
};

} // namespace ratking::ui
