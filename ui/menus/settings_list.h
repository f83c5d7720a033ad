#pragma once

#include "ui/menus/menu_look.h"
#include "ui/menus/menu_page.h"
#include "ui/storage/settings.h"

#include <QAbstractListModel>

#include <functional>

namespace ratking::ui {

/// The settings of one shelf, one a row. Each is a scale of named steps; Qt::EditRole is the step
/// it stands at.
class SettingsModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Shelf { General, Reading, Display };
    enum Role {
        StepsRole = MenuPage::IdRole + 1, ///< A QStringList of the steps' names.
        IsVolumeRole,
    };

    static constexpr const char* languageRow = "language";
    /// The id of the row that is no setting, but the way to the controls.
    static constexpr const char* controlsRow = "controls";

    /// `settings` must outlive this.
    SettingsModel(Settings& settings, QObject* parent);

    Shelf shelf() const { return m_shelf; }
    void showShelf(Shelf shelf);

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

private:
    struct Scale {
        QString id;
        QString label;
        QStringList steps;
        std::function<int(const Preferences&)> step;
        std::function<void(Preferences&, int)> setStep;
        bool isVolume = false;
    };

    template <typename Field>
    static Scale choice(const QString& id, const QString& label, const QStringList& steps,
                        Field Preferences::*field);
    static Scale toggle(const QString& id, const QString& label, bool Preferences::*field);
    static Scale volume(const QString& id, const QString& label, int Preferences::*field);
    static Scale language();
    static Scale textSize();
    static QList<Scale> scalesOn(Shelf shelf);

    Settings& m_settings;
    Shelf m_shelf = Shelf::General;
    QList<Scale> m_scales;
};

/// Paints a setting with all of its steps, so that any is one click away.
class SettingsDelegate : public StageDelegate {
public:
    explicit SettingsDelegate(QObject* parent) : StageDelegate({1, 56}, parent) {}

    /// The step under `x`, which is in stage units from the row's left edge.
    static std::optional<int> stepAt(const QModelIndex& index, qreal x);

    qreal heightOf(const QModelIndex& index) const override;

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;
};

} // namespace ratking::ui
