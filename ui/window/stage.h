#pragma once

#include "ui/menus/menu_page.h"
#include "ui/window/sound_caption.h"
#include "ui/window/toast.h"

namespace ratking::ui {

class Loupe;

/// Holds a game's screen and a pile of menu pages, and shows only the topmost of them. A screen
/// under a page is hidden, which is what pauses it; the page stands on a still of it.
class Stage : public Screen {
    Q_OBJECT

public:
    explicit Stage(QWidget* parent);

    /// The caller keeps `screen`. With none, pages stand on the title's backdrop.
    void present(Screen* screen);
    /// Takes the page, and deletes it when it is dismissed or closed.
    void open(MenuPage* page);
    void closeTopPage();
    void closePages();

    /// What the player is looking at.
    Screen* front() const;
    /// The same, or the sheet that it has laid over itself. Something must be in front.
    Screen& beingRead() const;
    /// The game's screen, without the pages that are over it.
    QPixmap picture() const;
    SoundCaption& soundCaption() const { return *m_soundCaption; }
    Toast& toast() const { return *m_toast; }
    /// Bottom to top.
    const QList<MenuPage*>& pages() const { return m_pages; }

signals:
    void frontChanged();
    void quickSaveRequested();
    void quickLoadRequested();
    void surroundingsRequested();
    void fullScreenToggled();
    void selfVoicingToggled();

protected:
    void paintStage(QPainter& painter) override;
    void act(Action action) override;
    void followLook() override;
    bool event(QEvent* event) override;

private:
    void toggleReadingGlass();
    void holdLoupeOver(const QPointF& point);
    void adopt(Screen* screen);
    void bringForward(Screen* previous);

    QPointer<Screen> m_screen;
    QList<MenuPage*> m_pages;
    QPixmap m_still;
    Toast* m_toast;
    Loupe* m_loupe;
    SoundCaption* m_soundCaption = new SoundCaption(this);
};

} // namespace ratking::ui
