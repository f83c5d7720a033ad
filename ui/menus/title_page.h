#pragma once

#include "ui/menus/command_page.h"
#include "ui/storage/save_shelf.h"
#include "ui/text/words.h"

namespace ratking::ui {

/// The game's name and the first menu. It reads the shelf again each time that it is shown.
class TitlePage : public CommandPage {
    Q_OBJECT

public:
    /// `shelf` must outlive this.
    TitlePage(const SaveShelf& shelf, Words words);

signals:
    void continueRequested(const QString& savePath);
    void newGameRequested();
    void loadRequested();
    void duelRequested();
    void labRequested();
    void versusRequested();
    void replaysRequested();
    void modsRequested();
    void settingsRequested();
    void creditsRequested();
    void quitRequested();

protected:
    void paintStage(QPainter& painter) override;
    void showEvent(QShowEvent* event) override;

private:
    const SaveShelf& m_shelf;
    Words m_words;
};

} // namespace ratking::ui
