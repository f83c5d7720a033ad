#pragma once

#include "ui/menus/menu_list.h"
#include "ui/stage/screen.h"

namespace ratking::ui {

class Leaflet;

/// A page of the menus: one list, whose cursor follows the keys and the mouse alike.
class MenuPage : public Screen {
    Q_OBJECT

public:
    /// Gives a row's stable name, which does not change with the language.
    static constexpr int IdRole = Qt::UserRole;

    explicit MenuPage(const QString& name);

signals:
    /// The player wants the page that was there before.
    void dismissed();

protected:
    void setRows(QAbstractItemModel* model, QAbstractItemDelegate* delegate, const QRectF& box);
    /// Lets Cancel, a right click and a button at the foot of a wide page dismiss the page.
    void addWayBack();
    /// The same with the button's top left at `corner`. It grows if it has a point to grow from.
    void addWayBack(const QPointF& corner, std::optional<QPointF> growsFrom = {});
    /// The same with the button in the stage's top right corner.
    void addWayBackAtTop();
    /// A second button at the foot of a wide page.
    HintButton* addFootButton(Action action, const QString& name, const QString& label);
    /// Reading matter beside the list. While it is too long for `box`, the paging keys are its.
    Leaflet* placeLeaflet(const QRectF& box);
    MenuList* list() const { return m_list; }
    void moveCursorTo(int row);

    virtual void activate(int row) = 0;
    /// `x` is in stage units from the list's left edge.
    virtual void click(int row, qreal x);

    void act(Action action) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void stepCursor(int rows);

    MenuList* m_list;
    Leaflet* m_leaflet = nullptr;
    bool m_dismissable = false;
};

} // namespace ratking::ui
