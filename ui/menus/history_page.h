#pragma once

#include "ui/menus/menu_page.h"

namespace ratking::ui {

class HistoryModel;
class HistoryOverlay;

/// What was said, for when there is no conversation to lay it over.
class HistoryPage : public MenuPage {
    Q_OBJECT

public:
    explicit HistoryPage(HistoryModel& history);

protected:
    void activate(int /*row*/) override {}
    void act(Action action) override;
    void showEvent(QShowEvent* event) override;

private:
    HistoryOverlay* m_overlay;
};

} // namespace ratking::ui
