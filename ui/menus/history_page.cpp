#include "ui/menus/history_page.h"

#include "ui/story/history_overlay.h"

namespace ratking::ui {

HistoryPage::HistoryPage(HistoryModel& history)
    : MenuPage("history"),
      m_overlay(new HistoryOverlay(&history, this))
{
    list()->hide();
    place(m_overlay, stageRect);
    connect(m_overlay, &Screen::cue, this, &Screen::cue);
    connect(m_overlay, &HistoryOverlay::closed, this, &MenuPage::dismissed);
}

void HistoryPage::act(Action action)
{
    m_overlay->act(action == Action::Pause ? Action::Cancel : action);
}

void HistoryPage::showEvent(QShowEvent* /*event*/)
{
    m_overlay->open();
}

} // namespace ratking::ui
