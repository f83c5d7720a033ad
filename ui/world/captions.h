#pragma once

#include "core/world/piece.h"

#include <QCoreApplication>
#include <QPixmap>
#include <QStringList>

namespace ratking::ui {

/// The slip that says what using a piece would do.
struct Prompt {
    Q_DECLARE_TR_FUNCTIONS(ratking::ui::Prompt)

public:
    static QString verbFor(const world::Piece& piece, bool shut);

    QString key; ///< Empty when the pointer is on the piece; a mouse is drawn instead.
    QString verb;
    QString name;
    QPointF anchor; ///< The top of the piece, on the stage.

    QRectF box() const;
    void paint(QPainter& painter) const;
};

/// What is laid over a room and does not move with it: a vignette, the heading, the party's faces.
class Surround {
public:
    struct Contents {
        QString chapter;
        QString room;
        QString goal;
        QStringList party;

        bool operator==(const Contents&) const = default;
    };

    /// Painted afresh only when the contents or the window's size have changed.
    void paint(QPainter& painter, const Contents& contents);

private:
    Contents m_contents;
    QSize m_size;
    QPixmap m_vignette;
    QPixmap m_heading;
    QPixmap m_faces;
};

} // namespace ratking::ui
