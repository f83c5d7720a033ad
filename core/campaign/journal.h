#pragma once

#include "core/battle/creature.h"

#include <map>
#include <optional>
#include <set>

namespace ratking::campaign {

class Fight;

/// What the party remembers of its battles, won or not. It holds nothing that was hidden.
struct Journal {
    static constexpr std::size_t battlesKept = 20;

    struct Battle {
        std::string encounter;
        std::string room;
        battle::Result result{};
        int turns = 0;
        std::vector<battle::Role> roles; ///< By slot.
        std::string log;                 ///< For readLedger().

        bool operator==(const Battle& other) const;
    };

    /// What has been seen and revealed of one kind of enemy.
    struct Sighting {
        int battles = 0;
        int felled = 0;
        int speed = 0;
        std::optional<int> hp;
        std::optional<int> attack;
        std::optional<int> defense;
        std::set<std::string, std::less<>> moves;
        std::set<std::string, std::less<>> passives;

        bool operator==(const Sighting&) const = default;
    };

    std::vector<Battle> battles;                           ///< The newest first.
    std::map<std::string, Sighting, std::less<>> bestiary; ///< By enemy id.
    /// The nodes that have been played as a boss changed phase. A retry does not repeat them.
    std::set<std::string, std::less<>> scenesSeen;

    /// Takes down a fight that is over.
    void record(const Fight& fight, const std::string& encounter, const std::string& room);

    bool operator==(const Journal&) const = default;
};

} // namespace ratking::campaign
