#pragma once

#include "core/world/piece.h"
#include "ui/stage/sticker.h"

#include <QCoreApplication>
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
    QPointF anchor;      ///< The top of the piece, on the stage.
    QList<QRectF> under; ///< Captions that it hangs below, rather than across.

    QRectF box() const;
    void paint(QPainter& painter) const;
};

/// What is laid over a room and does not move with it: a vignette, the heading, the party's faces
/// and what they have found.
class Surround {
    Q_DECLARE_TR_FUNCTIONS(ratking::ui::Surround)

public:
    /// What the row of buttons grows away from.
    static constexpr QPointF buttonsCorner{1264, 700};

    struct Contents {
        QString chapter;
        QString room;
        QString goal;
        QStringList party;
        QStringList keys; ///< Their names.
        int cachesFound = 0;
        int caches = 0;

        bool operator==(const Contents&) const = default;
    };

    /// A slip with a picture and a few words.
    struct Finding {
        QString picture;
        QString words;
        QRectF slip;
    };

    /// These are painted afresh only when the contents or the window's size have changed.
    void paintVignette(QPainter& painter);
    void paintCaptions(QPainter& painter, const Contents& contents);
    /// Where the heading and the findings were last painted.
    const QList<QRectF>& captionBoxes() const { return m_captionBoxes; }

private:
    static QList<Finding> findingsOf(const Contents& contents);

    Sticker m_vignette;
    Contents m_contents;
    Sticker m_heading;
    QList<QRectF> m_captionBoxes;
    Sticker m_faces;
};

} // namespace ratking::ui
