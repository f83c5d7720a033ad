#pragma once

#include "ui/world/camera.h"
#include "ui/world/procession.h"
#include "ui/world/room_change.h"
#include "ui/world/wings.h"

namespace ratking::ui {

/// A walk as it is seen: the room, the party in it and the camera on them.
class Diorama {
public:
    /// How the party came to be where it is.
    enum class Arrival : std::uint8_t { None, Cut, ThroughExit };

    /// `rooms` are those that exits lead to, and must outlive this.
    explicit Diorama(const world::Rooms& rooms) : m_rooms(rooms) {}

    /// Member ids, the leader's first.
    void setParty(const QStringList& members);
    /// Only the walk's room must outlive the call. If nobody is `watching`, an arrival is a cut.
    Arrival show(const world::Walk& walk, const world::Progress& progress, bool watching);
    /// Call this before each tick, so that frames can be shown part of the way to the next.
    void markTick() { m_tickBefore = m_walk; }
    void advance(qreal seconds, qreal blend);
    /// Gets a little of the next rooms ready; false once they are.
    bool prepare(qreal density) { return m_wings.prepare(density); }

    bool isEmpty() const { return !m_walk; }
    const world::Walk& walk() const { return *m_walk; }
    const RoomScene& scene() const { return *m_scene; }
    QPointF leaderFeet() const { return m_party.leaderFeet(); }
    /// From the room to the stage.
    QTransform lens() const;

    /// Whether something is being played out that the next screen should wait for.
    bool isPlayingOut() const;
    /// Whether nothing moves but what stirring() covers.
    bool isAtRest() const;
    /// On the stage.
    QList<QRectF> stirring() const;

    void paint(QPainter& painter) const;

private:
    Arrival arrive(const world::Walk& walk, bool watching);

    const world::Rooms& m_rooms;
    QStringList m_members;
    std::optional<world::Walk> m_walk;
    std::optional<world::Walk> m_tickBefore;

    Wings m_wings;
    std::shared_ptr<RoomScene> m_scene;
    Procession m_party;
    Camera m_camera;
    std::optional<RoomChange> m_change;
};

} // namespace ratking::ui
