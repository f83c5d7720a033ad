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

    /// In the largest of the log's type, up to `size` when it is enlarged, at which it fits `room`.
    static Passage fitted(const Sentence& sentence, int size, const QSizeF& room);
    /// The same in any type.
    static Passage fitted(const Sentence& sentence, const QFont& font, const QSizeF& room);
    /// At `share` of the size that `font` has when it is enlarged.
    static Passage reduced(const Sentence& sentence, const QFont& font, qreal share, qreal width);

    QSizeF size() const { return m_size; }
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    std::unique_ptr<QTextLayout> m_layout;
    QFont m_wanted;
    QColor m_plain;
    QSizeF m_size{0, 0};
};

} // namespace ratking::ui
