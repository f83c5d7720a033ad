#include "ui/window/stage.h"

#include "ui/stage/art.h"

namespace ratking::ui {

Stage::Stage(QWidget* parent) : Screen(parent), m_toast(new Toast(this))
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    place(m_toast,
          {QPointF(stageRect.right() - Toast::stageSize.width() - 16, 64), Toast::stageSize});
}

void Stage::present(Screen* screen)
{
    if (screen == m_screen)
        return;
    Screen* previous = front();
    m_screen = screen;
    m_still = {};
    if (screen && screen->parent() != this)
        adopt(screen);
    if (screen && previous && m_pages.isEmpty())
        screen->succeed(*previous);
    bringForward(previous);
}

void Stage::open(MenuPage* page)
{
    Screen* previous = front();
    adopt(page);
    connect(page, &MenuPage::dismissed, this, &Stage::closeTopPage);
    m_pages << page;
    bringForward(previous);
}

void Stage::closePages()
{
    Screen* previous = front();
    for (MenuPage* page : std::exchange(m_pages, {}))
        page->deleteLater(); // One of them may be in the middle of asking for this.
    bringForward(previous);
}

Screen* Stage::front() const
{
    return m_pages.isEmpty() ? m_screen.data() : m_pages.last();
}

void Stage::paintStage(QPainter& painter)
{
    if (!m_screen)
        art::paint(painter, "backdrops/title", stageRect);
    else if (!m_still.isNull())
        painter.drawPixmap(stageRect, m_still, m_still.rect());
}

void Stage::adopt(Screen* screen)
{
    screen->setParent(this);
    screen->stackUnder(m_toast);
    place(screen, stageRect);
    screen->setFocusPolicy(Qt::StrongFocus);
    connect(screen, &Screen::cue, this, &Screen::cue);
    connect(screen, &Screen::pauseRequested, this, &Screen::pauseRequested);
}

void Stage::closeTopPage()
{
    MenuPage* page = m_pages.takeLast();
    page->deleteLater();
    bringForward(page);
}

void Stage::bringForward(Screen* previous)
{
    if (m_pages.isEmpty())
        m_still = {};
    else if (m_screen && m_still.isNull())
        m_still = m_screen->grab();

    Screen* next = front();
    if (next) {
        next->show();
        next->setFocus();
    }
    if (previous && previous != next)
        previous->hide();
    update();
    emit frontChanged();
}

} // namespace ratking::ui
