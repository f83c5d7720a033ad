#pragma once

#include "ui/models/entity_model.h"

#include <QRectF>

class QPainter;

namespace ratking::ui {

/// Paints each status, and a charm, on the figure that has it. Each has a place of its own on the
/// `body` or about the `head`, so that several can be read at once. The figure faces right.
void paintSymptoms(QPainter& painter, const EntityCard& card, const QRectF& body,
                   const QRectF& head, qreal seconds);

} // namespace ratking::ui
