#pragma once

#include "ui/menus/menu_look.h"
#include "ui/menus/menu_page.h"

#include <QAbstractListModel>

namespace ratking::ui {

/// One thing that a menu offers to do.
struct MenuCommand {
    QString id;
    QString label;
    std::function<void()> run;
    QString detail; ///< Small print beside the label.
};

/// The commands of a page, one a row.
class CommandModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { DetailRole = MenuPage::IdRole + 1 };

    using QAbstractListModel::QAbstractListModel;

    void setCommands(QList<MenuCommand> commands);
    const MenuCommand& command(int row) const { return m_commands[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<MenuCommand> m_commands;
};

/// Paints a command as a slanted slip.
class CommandDelegate : public StageDelegate {
public:
    static constexpr qreal rowHeight = 52;

    explicit CommandDelegate(QObject* parent) : StageDelegate({1, rowHeight}, parent) {}

    /// Of the whole column, in stage units.
    void setColumnWidth(qreal width) { m_columnWidth = width; }
    qreal heightOf(const QModelIndex& index) const override;

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;

private:
    qreal m_columnWidth = look::columnWidth;
};

} // namespace ratking::ui
