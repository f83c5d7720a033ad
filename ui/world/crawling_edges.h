#pragma once

#include <QList>
#include <QRectF>

class QPainter;

// The tangle of tails that creeps round the stage in a nightmare.
namespace ratking::ui {

/// All of the stage that it may cover.
QList<QRectF> crawlingEdges();
void paintCrawlingEdges(QPainter& painter, qreal seconds);

} // namespace ratking::ui
