#pragma once

#include "ui/input/keymap.h"
#include "ui/menus/menu_look.h"
#include "ui/menus/menu_page.h"

#include <QAbstractListModel>

namespace ratking::ui {

/// One of the places that an action has for a control: its keys first, and then its buttons.
struct ControlCell {
    static constexpr int keys = Keymap::roomOn(Device::Keyboard);
    static constexpr int count = keys + Keymap::roomOn(Device::Pad);

    int column = 0;

    Device device() const { return column < keys ? Device::Keyboard : Device::Pad; }
    /// Among the controls of its device.
    int place() const { return column < keys ? column : column - keys; }
    /// What `action` has there now.
    std::optional<Control> controlOf(Action action) const;
    /// In stage units, from the left edge of `row`.
    QRectF boxIn(const QRectF& row) const;
};

/// Every action, one a row, with the cell that the cursor is on in whichever row is current.
class ControlsModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        ActionRole = MenuPage::IdRole + 1, ///< An Action, as an int.
        ColumnRole,
        ListeningRole, ///< Whether that cell is waiting for a press.
    };

    using QAbstractListModel::QAbstractListModel;

    static QString labelOf(Action action);
    /// How the mouse does the same.
    static QString mouseWayOf(Action action);

    Action actionAt(int row) const { return m_actions[row]; }
    ControlCell cell() const { return m_cell; }
    bool isListening() const { return m_listening; }
    /// Also says that the bindings may have changed.
    void setCursor(ControlCell cell, bool listening);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString spokenRow(Action action) const;

    QList<Action> m_actions = Keymap::actions();
    ControlCell m_cell;
    bool m_listening = false;
};

/// Paints an action with its keys and buttons.
class ControlsDelegate : public StageDelegate {
public:
    explicit ControlsDelegate(QObject* parent) : StageDelegate({1, 46}, parent) {}

    qreal heightOf(const QModelIndex& index) const override;

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;
};

} // namespace ratking::ui
