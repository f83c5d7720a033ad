#pragma once

#include "ui/stage/sticker.h"

#include <QAbstractButton>

#include <array>

namespace ratking::ui {

/// One way of moving in first person.
enum class Step : std::uint8_t { TurnLeft, Forward, TurnRight, Left, Back, Right };

/// An arrow that takes that step when it is clicked.
class StepButton : public QAbstractButton {
    Q_OBJECT

public:
    StepButton(Step step, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintFace(QPainter& painter, const QRectF& box) const;

    Step m_step;
    std::array<Sticker, 2> m_faces; ///< Without the pointer on it, and with.
};

} // namespace ratking::ui
