#pragma once

#include "ui/battle/battle_view.h"

namespace ratking::ui {

/// A replay's turns as notches on a thread, to be clicked or dragged along.
class ScrubBar : public QWidget {
    Q_OBJECT

public:
    explicit ScrubBar(QWidget* parent);

    /// `position` runs from 0 to `turns`, which is the end.
    void follow(int position, int turns);

signals:
    void scrubbed(int position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QLineF track() const;

    int m_position = 0;
    int m_turns = 1;
};

/// The battle screen with a replay's controls where the notes on a move would be.
class ReplayView : public BattleView {
    Q_OBJECT

public:
    explicit ReplayView(bool canBeTakenOver);

    void follow(int position, int turns, bool rolling);

signals:
    void stepRequested(int by);
    void scrubbed(int position);
    void rollToggled();
    void takeOverRequested();

protected:
    void act(Action action) override;

private:
    ScrubBar* m_bar;
    HintButton* m_rollButton = nullptr;
};

} // namespace ratking::ui
