#pragma once

#include "ui/menus/controls_list.h"
#include "ui/storage/settings.h"

#include <QTimer>

namespace ratking::ui {

/// Shows every key and button, and changes them.
class ControlsPage : public MenuPage {
    Q_OBJECT

public:
    /// `settings` must outlive this.
    explicit ControlsPage(Settings& settings);

    /// While it waits for a press, no key has its usual meaning.
    bool isListening() const { return m_model->isListening(); }
    /// What the foot of the page says of the last thing done, if anything.
    QString remark() const { return m_remark; }

protected:
    void activate(int row) override;
    void click(int row, qreal x) override;
    void act(Action action) override;
    void paintStage(QPainter& painter) override;
    void followLook() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Action currentAction() const { return m_model->actionAt(list()->currentRow()); }
    void hear(Control control);
    void clearCell();
    void resetAll();
    void keep(const Keymap& keymap);
    void refuse(Action owner, Control control);
    void stopListening();
    void say(const QString& remark);

    Settings& m_settings;
    ControlsModel* m_model;
    QTimer m_patience;
    std::optional<Control> m_contested; ///< Another action has it; a second press takes it.
    bool m_resetAsked = false;
    QString m_remark;
};

} // namespace ratking::ui
