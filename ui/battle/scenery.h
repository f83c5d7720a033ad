#pragma once

#include "ui/stage/look.h"

#include <QPixmap>

class QWidget;

namespace ratking::ui {

/// A backdrop and the curtain in one opaque picture, which is a plain copy in every frame.
class Scenery {
public:
    /// The two are raised by so many stage units.
    explicit Scenery(QString backdrop = {}, qreal backdropLift = 0, qreal curtainLift = 0);

    /// At the size of `widget`, whose top left is the stage's.
    const QPixmap& pictureFor(const QWidget& widget);

private:
    QString m_backdrop;
    qreal m_backdropLift;
    qreal m_curtainLift;
    QPixmap m_picture;
    Look m_look;
};

} // namespace ratking::ui
