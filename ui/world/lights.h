#pragma once

#include "core/base/diagnostic.h"

#include <QColor>
#include <QHash>
#include <QPointF>

namespace ratking::ui {

class Easel;

/// Light on the floor: a scalloped pool, a slanting beam as from a window, or both.
struct Light {
    qreal reach = 0;
    QColor colour;
    qreal beam = 0; ///< How far south the beam falls.

    void paint(const Easel& easel, QPointF centre) const;
};

/// The light that a picture sheds, or null.
const Light* lightOf(const QString& picture);

/// The pictures that shed light, by name, from resources/art/lights.toml.
QHash<QString, Light> loadLights(Diagnostics& problems);

} // namespace ratking::ui
