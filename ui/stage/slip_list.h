#pragma once

#include <QListView>

namespace ratking::ui {

/// Leaves a view with no frame, no background, no focus, and a sliver for a scroll bar.
void dropStockLook(QAbstractScrollArea& view);

/// Colours the sliver, for a view that does not lie on ink.
void colourScrollBar(QAbstractScrollArea& view, const QColor& track, const QColor& handle);

/// A list view with nothing of the stock look.
/// Its delegate paints everything, and the Screen that holds it moves its cursor.
class SlipList : public QListView {
    Q_OBJECT

public:
    explicit SlipList(QWidget* parent = nullptr);

    int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row);
    /// Moves the cursor by `rows`, wrapping at either end.
    void stepCursor(int rows);

signals:
    /// The mouse moved over a row. Unlike entered(), a list scrolling under it does not count.
    void rowHovered(int row);
    void rowClicked(int row);

protected:
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace ratking::ui
