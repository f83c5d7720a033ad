#pragma once

#include "ui/menus/mod_list.h"

namespace ratking::ui {

/// Lists the mods and switches them on and off, beside what each says of itself or has wrong.
class ModsPage : public MenuPage {
    Q_OBJECT

public:
    /// `settings` must outlive this.
    ModsPage(const ModShelf& shelf, Settings& settings);

signals:
    /// The page was left with other mods on than the game is running with.
    void reloadRequested();

protected:
    void activate(int row) override;
    void paintStage(QPainter& painter) override;

private:
    bool differsFromGame() const;
    void paintCard(QPainter& painter, const QModelIndex& mod) const;

    QString m_folder;
    ModModel* m_mods;
};

} // namespace ratking::ui
