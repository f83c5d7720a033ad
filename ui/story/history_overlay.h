#pragma once

#include "ui/stage/screen.h"

namespace ratking::ui {

class HintButton;
class HistoryModel;
class SlipList;

/// The log of the story so far, laid over the conversation, which hands its keys on to it.
class HistoryOverlay : public Screen {
    Q_OBJECT

public:
    HistoryOverlay(HistoryModel* history, QWidget* parent);

    /// Shows the newest rows.
    void open();
    void act(Action action) override;

signals:
    void closed();

protected:
    void paintStage(QPainter& painter) override;
    void followLook() final;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void scrollBy(qreal stageUnits);

    SlipList* m_list;
    HintButton* m_closeButton;
};

} // namespace ratking::ui
