#pragma once

#include "ui/world/actor.h"
#include "ui/world/floor_cloth.h"

#include <map>

namespace ratking::ui {

/// The picture of a room and those who live in it, in the room's own units.
class RoomScene {
public:
    /// Keeps the figures of the pieces that were there before. New ones wait to be placed.
    void dress(const Dressing& dressing);
    /// Does a little of what would hold up the first frame of `area`; false if it is all done.
    bool prepare(qreal density, const QRectF& area);
    void placeAll();

    /// People turn to `leader`.
    void advance(qreal seconds, QPointF leader);
    void faceAtOnce(QPointF leader);

    const Dressing& dressing() const { return m_dressing; }
    const world::Room& room() const { return *m_dressing.room; }
    /// What is drawn for a piece.
    QRectF boxOf(const world::Piece& piece) const;
    /// The usable piece that is drawn at a point, or null.
    const world::Piece* usableAt(QPointF point) const;
    bool isAtRest() const;
    /// What keeps moving while everybody stands still.
    QList<QRectF> stirring(const QRectF& view) const;

    void paintFloor(const Easel& easel) { m_floor.paint(easel); }
    void shine(const Easel& easel, const Light& light, QPointF centre) const;
    /// Props and figures, back to front, with `visitors` among them: the leader first.
    void paintUpright(const Easel& easel, const std::vector<const Actor*>& visitors) const;
    void paintGlints(const Easel& easel, QPointF leader) const;

private:
    struct Prop {
        QString picture;
        QRectF box;
    };

    void placeNext();
    void paintProp(const Easel& easel, const Prop& prop, const Actor* leader) const;

    Dressing m_dressing;
    FloorCloth m_floor;
    std::vector<const world::Piece*> m_unplaced;
    std::vector<Prop> m_props; ///< Back to front.
    std::map<const world::Piece*, Actor> m_residents;
    std::size_t m_rehearsed = 0; ///< How many props, and then residents, have been painted unseen.
};

} // namespace ratking::ui
