#pragma once

#include "ui/story/spoken_line.h"

#include <QColor>
#include <QRectF>

#include <optional>

class QPainter;

/// The cut-paper shapes of a conversation, in stage units.
namespace ratking::ui::speech {

QColor colourOf(SpeakerSide side);

/// The ink front of the stage, which the portraits stand behind. It reaches up to `sheet`.
void paintApron(QPainter& painter, const QRectF& sheet);

/// The paper that speech is written on, with a tail toward one edge of the stage or none.
void paintPaper(QPainter& painter, const QRectF& sheet, std::optional<Qt::Edge> tail);

/// The dark sheet of narration and notices, ruled in `rule`.
void paintCard(QPainter& painter, const QRectF& sheet, const QColor& rule);

/// The speaker's name, pinned to the top of `sheet` beside the tail, or in the middle. A
/// misremembered name is a scrap, pasted askew over one that has been struck out.
void paintNamePlate(QPainter& painter, const QRectF& sheet, std::optional<Qt::Edge> tail,
                    const SpokenLine& line);

/// The arrowhead that says that there is more to come.
void paintOnwardMark(QPainter& painter, const QRectF& sheet, const QColor& colour);

} // namespace ratking::ui::speech
