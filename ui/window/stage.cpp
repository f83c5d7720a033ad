#include "ui/window/stage.h"

#include "ui/stage/art.h"
#include "ui/window/reading_glass.h"

#include <QHelpEvent>

namespace ratking::ui {

Stage::Stage(QWidget* parent) : Screen(parent), m_toast(new Toast(this)), m_loupe(new Loupe(this))
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    place(m_toast, stageRect);
    place(m_loupe, stageRect);
    place(m_soundCaption, stageRect);
    setAccessibleName(QStringLiteral("Ratking"));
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

QPixmap Stage::picture() const
{
    return m_screen && m_still.isNull() ? m_screen->grab() : m_still;
}

void Stage::paintStage(QPainter& painter)
{
    if (!m_screen)
        art::paint(painter, "backdrops/title", stageRect);
    else if (!m_still.isNull())
        painter.drawPixmap(stageRect, m_still, m_still.rect());
}

void Stage::act(Action action)
{
    switch (action) {
    case Action::QuickSave: emit quickSaveRequested(); break;
    case Action::QuickLoad: emit quickLoadRequested(); break;
    case Action::Surroundings: emit surroundingsRequested(); break;
    case Action::FullScreen: emit fullScreenToggled(); break;
    case Action::SelfVoicing: emit selfVoicingToggled(); break;
    case Action::Magnify: toggleReadingGlass(); break;
    default: break;
    }
}

void Stage::followLook()
{
    // Once every widget has heard of it.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_screen && !m_still.isNull())
                m_still = m_screen->grab();
        },
        Qt::QueuedConnection);
}

bool Stage::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && front()) {
        holdLoupeOver(toStage(static_cast<QHelpEvent*>(event)->pos()));
        return true;
    }
    return Screen::event(event);
}

Screen& Stage::beingRead() const
{
    auto* sheet = qobject_cast<Screen*>(front()->focusWidget());
    return sheet && sheet->size() == size() && !sheet->isHidden() ? *sheet : *front();
}

void Stage::toggleReadingGlass()
{
    if (qobject_cast<ReadingGlass*>(front())) {
        closeTopPage();
        return;
    }
    const QList<SmallPrint> texts = SmallPrint::on(beingRead());
    if (texts.isEmpty())
        m_toast->tell(tr("Nothing here is in small print"));
    else
        open(new ReadingGlass(grab(), texts));
}

void Stage::holdLoupeOver(const QPointF& point)
{
    if (!currentLook().isEnlarged() || qobject_cast<ReadingGlass*>(front()))
        return;
    for (const SmallPrint& text : SmallPrint::on(beingRead())) {
        if (text.box.adjusted(-4, -4, 4, 4).contains(point))
            m_loupe->hold(text);
    }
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
    m_still = m_pages.isEmpty() ? QPixmap() : picture();

    Screen* next = front();
    if (next) {
        next->show();
        beingRead().setFocus();
    }
    if (previous && previous != next)
        previous->hide();
    update();
    emit frontChanged();
}

} // namespace ratking::ui
