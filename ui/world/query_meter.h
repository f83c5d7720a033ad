#pragma once

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace ratking::ui {

/// The Source's eye, which opens as a patrol watches the party.
struct QueryMeter {
    Q_DECLARE_TR_FUNCTIONS(ratking::ui::QueryMeter)

public:
    static QRectF box();

    /// `share` is from 0, when nothing is shown, to 1.
    static void paint(QPainter& painter, qreal share);
};

} // namespace ratking::ui
