#pragma once

#include "ui/world/patrol_marks.h"
#include "ui/world/procession.h"

#include <map>

namespace ratking::ui {

/// The people and enemies of a room, wherever its walk has them.
class Residents {
public:
    struct Resident {
        Actor actor;
        VisionCone cone;
        world::Mood mood = world::Mood::Walking;
    };

    /// Does nothing for a piece that has no puppet, or is here already.
    void admit(const world::Piece& piece);
    void keepOnly(const std::vector<const world::Piece*>& pieces);
    /// Whoever has a double in `others` carries on from where that one is, in the same pose.
    void takeOverFrom(const Residents& others);

    /// Those with nothing else to do turn to `leader`.
    void standAsIn(const world::Walk& walk, QPointF leader, const world::Sight& sight);
    /// Adds to `sounds` when a patrol finds the party or loses it.
    void advance(qreal seconds, const Instant& now, QPointF leader, const world::Sight& sight,
                 QStringList& sounds);

    const std::map<const world::Piece*, Resident>& all() const { return m_all; }
    bool isAnyOnDetour() const;
    /// Null if the piece is not here.
    Actor* actorOf(const world::Piece& piece);

private:
    std::map<const world::Piece*, Resident> m_all;
};

/// How far a piece has come from where its file has it.
QPointF travelOf(const world::Piece& piece, const Instant& now);

} // namespace ratking::ui
