#pragma once

#include <QStyledItemDelegate>

/// The shapes that every menu is cut from. Sizes are in stage units.
namespace ratking::ui::look {

/// The room that a row leaves on its left for the match that points at it.
inline constexpr qreal matchRoom = 62;
/// Where a narrow page has its commands, and a wide page its rows.
inline constexpr qreal columnLeft = 34;
inline constexpr qreal columnWidth = 450;
inline constexpr QRectF wideRows(118, 150, 1000, 492);
/// Where a narrow page has its words when they are enlarged.
inline constexpr QRectF besideColumn(664, 36, 580, 650);

/// `box`, cut short of a wide page's small print, which takes more room when it is enlarged.
QRectF aboveFoot(QRectF box);

/// A slab of ink over the left of the stage, with a heading. The rest shows through, dimmed.
void paintNarrowPage(QPainter& painter, const QString& heading, qreal dimming);
/// A sheet of ink over nearly all the stage, with a heading, and a line of small print at the foot.
/// The heading stops short of `headingEnd`.
void paintWidePage(QPainter& painter, const QString& heading, const QString& footnote,
                   qreal headingEnd = 1100);
/// The ground under `besideColumn`.
void paintSheetBesideColumn(QPainter& painter);

/// A heading on a tilted paper slip, whose left end is at `left`.
void paintHeading(QPainter& painter, const QPointF& left, const QString& heading,
                  qreal widest = 700);

/// The slip of a list's row: paper, with the match beside it, while the cursor is on it.
/// Returns the slip's box.
QRectF paintRow(QPainter& painter, const QRectF& row, bool current);

/// Wrapped plain text, as large as the player has asked for if `box` has room, and always whole.
/// Returns the height used.
qreal paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);

/// The same at its full size, from `top` down, for a Leaflet. Returns where it ends.
qreal flowText(QPainter& painter, qreal top, qreal width, const QString& text, const QFont& font,
               const QColor& colour);

/// The height that paintText() needs to set `text` at its full size.
qreal textHeight(const QString& text, const QFont& font, qreal width);

/// A triangle with a cut-out exclamation mark.
void paintWarning(QPainter& painter, const QPointF& centre, qreal size);

} // namespace ratking::ui::look

namespace ratking::ui {

/// A delegate whose rows are measured and painted in stage units.
class StageDelegate : public QStyledItemDelegate {
public:
    StageDelegate(const QSizeF& rowSize, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const final;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const final;

    void setRowHeight(qreal height) { m_rowSize.setHeight(height); }

    /// The same for every row, unless a delegate whose rows grow with their text says otherwise.
    virtual qreal heightOf(const QModelIndex& index) const;

protected:
    qreal rowWidth() const { return m_rowSize.width(); }

    virtual void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                           bool current) const = 0;

private:
    QSizeF m_rowSize;
};

} // namespace ratking::ui
