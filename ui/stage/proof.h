#pragma once

#include <QFont>
#include <QList>
#include <QRectF>

class QPainter;
class QWidget;

namespace ratking::ui {

/// A printer's proof: every text that a widget and its children paint, and how it came out.
class Proof {
public:
    struct Entry {
        QString text;
        QFont wanted; ///< As large as the player has asked for.
        int size = 0; ///< What there was room for.
        QRectF box;   ///< What the letters cover, in the pixels of `widget`.
        const QWidget* widget = nullptr;

        bool isReduced() const { return size < wanted.pixelSize(); }
    };

    /// Paints `widget` once, off the screen.
    static QList<Entry> of(QWidget& widget);

    /// While one is being taken, whatever keeps its lettering in a pixmap must paint it afresh.
    static bool isBeingTaken();
    /// Whether pictures are wasted on `painter`, because it is only making a proof.
    static bool wantsOnlyWords(const QPainter& painter);
    /// For the text functions. The entry's box is in the painter's units.
    static void note(const QPainter& painter, Entry entry);
};

} // namespace ratking::ui
