#pragma once

#include <QTreeView>

#include <optional>

namespace ratking::ui {

class LogDelegate;

/// Shows a LogModel fully unfolded. It follows the newest line only while the reader is there.
class LogView : public QTreeView {
    Q_OBJECT

public:
    LogView(QAbstractItemModel& log, int textSize, QWidget* parent);

    void scrollByLines(int lines);
    void scrollByPages(int pages);
    /// The line at the top, or an invalid index while following.
    QModelIndex place() const;
    /// Gives the view a cursor: on `line`, or if that is invalid on the last one.
    void moveCursorTo(const QModelIndex& line);
    void stepCursor(int lines);

    void reset() override;

signals:
    void lineClicked(const QModelIndex& line);

protected:
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void stayAt(int offset);
    void returnTo(const QModelIndex& line);

    LogDelegate* m_delegate;
    bool m_following = true;
    std::optional<int> m_offset; ///< Where the reader last scrolled to.
};

} // namespace ratking::ui
