#pragma once

#include "core/campaign/state.h"

#include <QColor>
#include <QList>

namespace ratking::ui {

/// Somebody who takes a bow at the end.
struct Artiste {
    QString puppet;
    QString name;
    bool finished = false; ///< Their place on the boards is left empty.
};

/// Those who come on together, with the scenery that they played in.
struct Bow {
    QString name;
    QString backdrop;
    QColor light;
    QList<Artiste> artistes;
};

/// Whom this playthrough met, chapter by chapter, and last the party.
QList<Bow> companyOf(const campaign::State& state, const content::Content& content);

} // namespace ratking::ui
