#pragma once

#include <QFont>
#include <QRectF>

class QColor;
class QPainter;

namespace ratking::ui {

/// A name and a few words about it: side by side where both fit, and otherwise one over the other.
struct Captioned {
    QString name;
    QFont nameFont;
    QString aside;
    QFont asideFont;

    qreal heightIn(qreal width) const;
    /// In the middle of the height of `box`.
    void paint(QPainter& painter, const QRectF& box, const QColor& nameColour,
               const QColor& asideColour) const;

private:
    bool isOneLineIn(qreal width) const;
};

} // namespace ratking::ui
