#pragma once

#include "core/campaign/playthrough.h"

namespace ratking::lab {

/// Whether a bot goes to the pieces that rooms mark as off the main way.
enum class Optional : std::uint8_t { Visited, Skipped };

/// A bot's legs. It tries everything in a room once, goes back for whatever it has seen and left,
/// and when nothing is left, tries it all again in case something has changed.
class Pathfinder {
public:
    explicit Pathfinder(Optional optional) : m_optional(optional) {}

    world::Command next(const campaign::Playthrough& game);
    /// How often it has run out of things to try in this chapter.
    int laps() const { return m_laps; }

private:
    struct Errand {
        const world::Room* room;
        const world::Piece* piece;
        int tries = 0;
    };

    bool errandIsDone(const campaign::Playthrough& game) const;
    void noteArrival(const campaign::Playthrough& game);
    void noteOpenings(const world::Progress& progress);
    const world::Piece* patrolInTheWay(const campaign::Playthrough& game) const;
    bool isWanted(const world::Room& room, const world::Piece& piece,
                  const world::Progress& progress) const;
    const world::Piece* untriedHere(const campaign::Playthrough& game);
    const world::Piece* exitTowardUntried(const campaign::Playthrough& game) const;

    Optional m_optional;
    std::set<const world::Piece*> m_tried;
    std::set<const world::Piece*> m_cutOff; ///< Those of the tried that could not be got to.
    std::set<const world::Piece*> m_foundShut;
    std::optional<Errand> m_errand;
    std::string m_chapter;
    const world::Room* m_room = nullptr;
    int m_laps = 0;
};

} // namespace ratking::lab
