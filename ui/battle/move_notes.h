#pragma once

#include "ui/battle/presenter.h"

#include <QCoreApplication>

namespace ratking::ui {

/// What there is to say about the move under the cursor.
struct MoveNotes {
    Q_DECLARE_TR_FUNCTIONS(ratking::ui::MovePanel)

public:
    /// Somebody must be picking.
    static MoveNotes on(const Presenter& presenter);

    QString name;
    Sentence description;
    QString flavour;
    QString caution;
    QString aiming; ///< Only while a target is being chosen.
};

} // namespace ratking::ui
