#pragma once

#include "ui/menus/settings_list.h"

namespace ratking::ui {

class ShelfTab;

/// Changes the settings, each as soon as it is touched.
class SettingsPage : public MenuPage {
    Q_OBJECT

public:
    /// `settings` must outlive this.
    explicit SettingsPage(Settings& settings);

    /// Puts the cursor on a row of the shelf that is showing.
    void pointAt(const QString& id);

signals:
    void controlsRequested();
    void languageChosen();

protected:
    void activate(int row) override;
    void click(int row, qreal x) override;
    void act(Action action) override;
    void followLook() override;
    void paintStage(QPainter& painter) override;

private:
    void addTab(SettingsModel::Shelf shelf, const QString& name, const QString& label);
    bool isOn(const char* row) const;
    int currentStep() const;
    void setCurrentStep(int step);

    SettingsModel* m_model;
    QList<ShelfTab*> m_tabs;
};

} // namespace ratking::ui
