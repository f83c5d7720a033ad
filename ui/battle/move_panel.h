#pragma once

#include "ui/battle/presenter.h"
#include "ui/stage/screen.h"

class QAbstractButton;

namespace ratking::ui {

class SlipList;

/// The middle panel. While somebody picks it lists their moves and explains the one under the
/// cursor; then it asks for the turn to be confirmed, and then it says what is happening.
/// For one who can split, tabs at its side keep each facet's moves on a page of their own.
class MovePanel : public QWidget {
    Q_OBJECT

public:
    static constexpr QRectF area{430, 514, 512, 202};
    /// The most room that a move's description can have.
    static constexpr QSizeF notesRoom{486, 60};

    MovePanel(Presenter& presenter, QWidget* parent);

    /// For a battle that is only watched, and has other controls in its place.
    void dropGoButton();

signals:
    void moveHovered(int row);
    void moveClicked(int row);
    /// A tab asks for the cursor to go to this row of the moves.
    void pageClicked(int firstRow);
    /// The turn is confirmed, or the finished battle left.
    void goClicked();

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    void turnPage();
    void layOut();
    qreal tabsWidth() const;
    void paintNotes(QPainter& painter) const;

    Presenter& m_presenter;
    SlipList* m_pages;
    SlipList* m_moves;
    QAbstractButton* m_go;
    bool m_offersGo = true;
};

} // namespace ratking::ui
