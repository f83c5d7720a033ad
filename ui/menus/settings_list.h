#pragma once

#include "ui/menus/menu_look.h"
#include "ui/menus/menu_page.h"
#include "ui/storage/settings.h"

#include <QAbstractListModel>

namespace ratking::ui {

/// The settings, one a row. Each is a scale of named steps; Qt::EditRole is the step it stands at.
class SettingsModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        StepsRole = MenuPage::IdRole + 1, ///< A QStringList of the steps' names.
        IsVolumeRole,
    };

    /// `settings` must outlive this.
    SettingsModel(Settings& settings, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

private:
    enum class Row { Music, Effects, TextSpeed, BattleSpeed, Casting, FullScreen };

    struct Scale {
        QString id;
        QString label;
        QStringList steps;
        int step = 0;
    };

    Scale scaleOf(Row row) const;

    Settings& m_settings;
};

/// Paints a setting with all of its steps, so that any is one click away.
class SettingsDelegate : public StageDelegate {
public:
    explicit SettingsDelegate(QObject* parent) : StageDelegate({1, 76}, parent) {}

    /// The step under `x`, which is in stage units from the row's left edge.
    static std::optional<int> stepAt(const QModelIndex& index, qreal x);

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;
};

} // namespace ratking::ui
