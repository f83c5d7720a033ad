#pragma once

#include "core/battle/terms.h"
#include "ui/menus/command_page.h"

namespace ratking::ui {

/// Hides the whole battle while two people change places.
class CurtainPage : public CommandPage {
    Q_OBJECT

public:
    /// `figures` are those of the side that picks next.
    CurtainPage(battle::Side side, QStringList figures);

protected:
    void paintStage(QPainter& painter) override;

private:
    battle::Side m_side;
    QStringList m_figures;
};

} // namespace ratking::ui
