#pragma once

#include "ui/input/actions.h"
#include "ui/stage/sticker.h"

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
    void paintFace(QPainter& painter, const QRectF& box, bool lit) const;

    Action m_action;
    Sticker m_face; ///< A button over a room is painted in each of its frames.
    std::tuple<QString, QString, bool, bool> m_shown;
};

} // namespace ratking::ui
