#pragma once

#include <QAbstractButton>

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
    Step m_step;
};

} // namespace ratking::ui
