#pragma once

#include "ui/world/floor_cloth.h"
#include "ui/world/props.h"
#include "ui/world/residents.h"

namespace ratking::ui {

/// The picture of a room and those who live in it, in the room's own units.
class RoomScene {
public:
    /// Keeps the figures of the pieces that were there before. New ones wait to be placed.
    void dress(const world::Room& room, const world::Progress& progress, Colouring colouring);
    /// Does a little of what would hold up the first frame of `area`; false if it is all done.
    bool prepare(qreal density, const QRectF& area);
    void placeAll();

    void standAsIn(const world::Walk& walk, QPointF leader);
    void advance(qreal seconds, const Instant& now, QPointF leader, QStringList& sounds);

    const Dressing& dressing() const { return m_dressing; }
    const world::Room& room() const { return *m_dressing.room; }
    Residents& residents() { return m_residents; }
    /// What is drawn for a piece, in the lap that is nearest to `near`.
    QRectF boxOf(const world::Piece& piece, QPointF near) const;
    /// The usable piece that is drawn at a point, or null.
    const world::Piece* usableAt(QPointF point) const;
    bool isAtRest() const;
    /// What keeps moving while the party stands still; with `widely`, what may be on the move too.
    QList<QRectF> stirring(const QRectF& view, bool widely) const;

    void paintFloor(const Easel& easel);
    void shine(const Easel& easel, const Light& light, QPointF centre) const;
    void paintCones(const Easel& easel) const;
    /// Props and figures, back to front, with `visitors` among them: the leader first.
    void paintUpright(const Easel& easel, const std::vector<Actor>& visitors) const;
    void paintGlints(const Easel& easel, QPointF leader) const;

private:
    void placeNext();
    void rehearse(qreal density, const world::Piece& piece);
    QRectF footprintOf(const world::Piece& piece) const;

    Dressing m_dressing;
    std::optional<world::Sight> m_sight;
    FloorCloth m_floor;
    std::vector<const world::Piece*> m_unplaced;
    std::vector<const world::Piece*> m_unrehearsed;
    std::vector<Prop> m_props;
    Residents m_residents;
    std::map<const world::Piece*, QPointF> m_slid; ///< How far each door that recedes has gone.
};

} // namespace ratking::ui
