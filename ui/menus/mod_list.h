#pragma once

#include "ui/menus/menu_look.h"
#include "ui/menus/menu_page.h"
#include "ui/mods/mod_shelf.h"
#include "ui/storage/settings.h"

#include <QAbstractListModel>

namespace ratking::ui {

/// The mods on a shelf, one a row. Qt::CheckStateRole is whether the player wants one; each change
/// is kept in the settings and tried out at once, so that a broken mod says so.
class ModModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        StandingRole = MenuPage::IdRole + 1, ///< "On", "Off" or "Left off", translated.
        OrderRole,                           ///< From 1, among those that load; otherwise 0.
        AboutRole,
        ProblemsRole, ///< One a line.
    };

    /// `settings` must outlive this.
    ModModel(ModShelf shelf, Settings& settings, QObject* parent);

    /// Those that are wanted and load, in order.
    const QStringList& workingFolders() const { return m_working; }

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    bool isGiven(int row) const { return row < m_givenCount; }
    bool isWanted(int row) const;
    void tryOut();

    ModShelf m_shelf;
    Settings& m_settings;
    QList<Mod> m_mods;
    qsizetype m_givenCount; ///< The first rows are from the command line, and are always wanted.
    QStringList m_working;
};

/// Paints a mod as a slip with a switch.
class ModDelegate : public StageDelegate {
public:
    explicit ModDelegate(QObject* parent) : StageDelegate({1, 68}, parent) {}

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;
};

/// A mod's first few problems, one a line, with the files named from its own folder on.
QString describeBriefly(const Mod& mod, std::size_t most);

} // namespace ratking::ui
