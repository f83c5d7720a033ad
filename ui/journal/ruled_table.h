#pragma once

#include <QTableView>

namespace ratking::ui {

/// A table with nothing of the stock look, whose cells share out its size. What derives from it
/// paints in stage units, and the Screen that holds it moves its cursor.
class RuledTable : public QTableView {
    Q_OBJECT

public:
    /// `corner` is the width of the rows' headings and the height of the columns'; either may be 0.
    RuledTable(QAbstractItemModel* model, const QSizeF& corner, QWidget* parent);

signals:
    void cellHovered(const QModelIndex& cell);
    void cellClicked(const QModelIndex& cell);
    void headingClicked(Qt::Orientation orientation, int section);

protected:
    virtual void paintCell(QPainter& painter, const QRectF& box,
                           const QModelIndex& index) const = 0;
    virtual void paintHeading(QPainter& painter, const QRectF& box, Qt::Orientation orientation,
                              int section) const = 0;

    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Cells;
    class Headings;

    QSizeF m_corner;
    bool m_sawFirstClick = false;
};

} // namespace ratking::ui
