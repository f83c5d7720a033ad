#pragma once

#include "ui/input/actions.h"

#include <QAbstractButton>

namespace ratking::ui {

/// A small "LOG  L" prompt: it names an action's key, and does the same when clicked.
class HintButton : public QAbstractButton {
    Q_OBJECT

public:
    HintButton(Action action, const QString& label, QWidget* parent);

    Action action() const { return m_action; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Action m_action;
};

} // namespace ratking::ui
