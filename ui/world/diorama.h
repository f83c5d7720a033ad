#pragma once

#include "ui/world/camera.h"
#include "ui/world/cutscene.h"
#include "ui/world/plunge.h"
#include "ui/world/room_change.h"
#include "ui/world/wings.h"

namespace ratking::ui {

/// What a view must know beyond where everybody stands.
struct Happening {
    world::Events events; ///< Of the command that has just been obeyed.
    bool exploring = true;
    bool talkingOverRoom = false;
    std::optional<world::Staging> beat; ///< Of a cutscene, to be acted out now.
    Colouring colouring = Colouring::Waking;
    std::string onward; ///< The room that a nightmare goes on to, if there is one.
};

/// A walk as it is seen: the room, the party in it and the camera on them.
class Diorama {
public:
    /// How much of the picture is moving.
    enum class Stir : std::uint8_t {
        Sway,    ///< Figures at rest, which needs only a few frames a second.
        Patrols, ///< More than that, but the camera and the party are still.
        Everything,
    };

    /// `rooms` are those that exits lead to, and must outlive this.
    explicit Diorama(const world::Rooms& rooms) : m_rooms(rooms) {}

    /// Member ids, the leader's first. It takes effect with the next show().
    void setParty(const QStringList& members) { m_members = members; }
    /// Only the walk's room must outlive the call. If nobody is `watching`, every arrival is a cut.
    void show(const world::Walk& walk, const world::Progress& progress, const Happening& happening,
              bool watching);
    /// Call this before each tick, so that frames can be shown part of the way to the next.
    void markTick() { m_tickBefore = m_walk; }
    void advance(qreal seconds, qreal blend);
    /// Brings whatever is being played out to its end.
    void settle();
    /// Gets a little of the next rooms ready; false once they are.
    bool prepare(qreal density) { return m_wings.prepare(density); }
    /// The effects that have come due since this was last asked.
    QStringList takeSounds() { return std::exchange(m_sounds, {}); }

    bool isEmpty() const { return !m_walk; }
    const world::Walk& walk() const { return *m_walk; }
    const RoomScene& scene() const { return *m_scene; }
    const Cutscene& cutscene() const { return m_cutscene; }
    /// The room that the player came into: a swap does not give itself away.
    const world::Room& seemingRoom() const { return *m_seemingRoom; }
    QPointF leaderFeet() const { return m_party.leaderFeet(); }
    /// From the room to the stage.
    QTransform lens() const;

    /// Whether something is being played out that the next screen should wait for.
    bool isPlayingOut() const;
    bool isPlunging() const { return m_plunge.has_value(); }
    Stir stir() const;
    /// What may change on the stage, short of everything.
    QList<QRectF> stirring() const;

    /// The room, and then what lies over it: its dark, its bars and a nightmare's edges.
    void paint(QPainter& painter) const;
    void paintFrame(QPainter& painter) const;

private:
    void arrive(const world::Walk& walk, std::shared_ptr<RoomScene> scene,
                const Happening& happening, bool watching);
    void cutTo(std::shared_ptr<RoomScene> scene);
    void changeTo(std::shared_ptr<RoomScene> scene, QPointF threshold);
    void swapFor(std::shared_ptr<RoomScene> scene);
    bool isSinking() const { return m_plunge && m_plunge->isSinking(); }
    void advancePlunge(qreal seconds);
    void advanceMouse(qreal seconds);

    // In diorama_beats.cpp.
    void direct(const Happening& happening);
    void perform(const world::Staging& beat);
    Actor* actorOf(const world::Performer& who);
    QPointF subject() const;

    // In diorama_painting.cpp.
    std::vector<Actor> visitors() const;
    void paintGoal(QPainter& painter) const;

    const world::Rooms& m_rooms;
    QStringList m_members;
    std::optional<world::Walk> m_walk;
    std::optional<world::Walk> m_tickBefore;
    const world::Room* m_seemingRoom = nullptr;
    bool m_idle = true;
    bool m_exploring = true;

    Wings m_wings;
    std::shared_ptr<RoomScene> m_scene;
    Procession m_party;
    Crumbs m_crumbs;
    Camera m_camera;
    std::optional<RoomChange> m_change;
    std::optional<Plunge> m_plunge;
    Cutscene m_cutscene;
    std::optional<world::Staging> m_beat; ///< The latest, which waits if the party is sinking.
    qreal m_seconds = 0;
    QStringList m_sounds;
};

} // namespace ratking::ui
