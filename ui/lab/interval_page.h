#pragma once

#include "ui/menus/command_page.h"

namespace ratking::ui {

/// The menu over an exhibition or a replay, while it is paused and once it is over.
class IntervalPage : public CommandPage {
    Q_OBJECT

public:
    /// The commands are asked for again after each has run, so their small print may change.
    IntervalPage(const QString& heading, std::function<QList<MenuCommand>()> commands);

protected:
    void activate(int row) override;
    void paintStage(QPainter& painter) override;

private:
    void offerAfresh();

    std::function<QList<MenuCommand>()> m_source;
};

} // namespace ratking::ui
