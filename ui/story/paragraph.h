#pragma once

#include "ui/story/spoken_line.h"

#include <QTextLayout>

#include <memory>

namespace ratking::ui {

/// Plain text with italic and bold spans, wrapped once, so that a part of it can be painted just
/// where it will stand in the whole.
class Paragraph {
public:
    /// In an italic `font`, italic spans are upright. Struck words are never drawn: a scribble is.
    Paragraph(const QString& text, const QList<TextSpan>& spans, const QFont& font, qreal width,
              Qt::Alignment alignment = Qt::AlignLeft);

    /// Set in the largest size, up to that of `font` when it is enlarged, at which it fits `room`.
    static Paragraph fitted(const QString& text, const QList<TextSpan>& spans, const QFont& font,
                            const QSizeF& room, Qt::Alignment alignment = Qt::AlignLeft);

    qreal height() const { return m_height; }
    int fontSize() const { return m_layout->font().pixelSize(); }

    /// Paints the first `length` characters, or all of them.
    void paint(QPainter& painter, const QPointF& topLeft, const QColor& colour,
               int length = -1) const;

private:
    /// Where these characters stand: a box on each line.
    QList<QRectF> boxesOf(int from, int to) const;

    void noteInProof(const QPainter& painter, const QPointF& topLeft) const;

    std::unique_ptr<QTextLayout> m_layout;
    QFont m_wanted;
    QList<TextSpan> m_struck; ///< First to last.
    qreal m_height = 0;
};

} // namespace ratking::ui
