#pragma once

#include <QList>
#include <QRectF>
#include <QString>

class QPainter;

namespace ratking::ui {

/// A room on the map, and what it is called.
struct MapName {
    QString text;
    QRectF room;
    bool picked = false;
};

/// Sets each name by its room and clear of the others, in the largest type that lets all be.
void paintMapNames(QPainter& painter, const QList<MapName>& names, const QRectF& sheet);

} // namespace ratking::ui
