#pragma once

#include "ui/stage/slip_list.h"
#include "ui/story/spoken_line.h"

#include <optional>

namespace ratking::ui {

class ChoiceModel;

/// The answers on offer. Its cursor starts on none of them, and passes over disabled ones.
class ChoiceList : public SlipList {
    Q_OBJECT

public:
    explicit ChoiceList(QWidget* parent);

    void offer(const QList<Choice>& choices);
    std::optional<Choice> choiceAt(int row) const;
    /// Enough for every row, up to a limit past which the list scrolls.
    QSizeF stageSize() const;

    /// Moves the cursor to the next enabled row down (1) or up (-1), wrapping at either end.
    void moveCursorBy(int direction);

    /// Where the player was last clicking, on the screen. Rows that appear under that spot ignore
    /// the mouse until it has left it, so clicking through a scene never picks an answer.
    void setRestingPointer(std::optional<QPointF> globalPosition);

signals:
    void cursorMoved();

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool isRowEnabled(int row) const;
    void pointAt(int row);

    ChoiceModel* m_choices;
    std::optional<QPointF> m_restingPointer;
    /// Where it lay as the rows appeared. Qt reports that as a move, which must not select a row.
    std::optional<QPointF> m_parkedPointer;
};

} // namespace ratking::ui
