#pragma once

#include "core/campaign/playthrough.h"
#include "core/world/bearings.h"
#include "ui/menus/command_page.h"

namespace ratking::ui {

/// Lists a room's people, things and exits, to be walked to without steering or pointing.
class SurroundingsPage : public CommandPage {
    Q_OBJECT

public:
    explicit SurroundingsPage(const campaign::Playthrough& game);

signals:
    void chosen(ratking::world::Cell cell);

protected:
    void paintStage(QPainter& painter) override;

private:
    static QString labelOf(const world::Piece& piece, const campaign::Playthrough& game);
    static QString wayTo(const world::Bearing& bearing);
};

} // namespace ratking::ui
