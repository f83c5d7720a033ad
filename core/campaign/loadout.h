#pragma once

#include "core/campaign/state.h"

namespace ratking::campaign {

/// The party as it stands.
Loadout loadoutOf(const State& state);

/// Comes as near to the loadout as what the party owns allows. Somebody whom it does not name keeps
/// whatever nobody else needs.
void wear(State& state, const content::Content& content, const Loadout& loadout);

/// Moves people on to or off the bench, the latest to join first on, until as many fight as may.
void settleBench(State& state);

/// These let orbs and gear be handled alike.
inline std::string idOf(const HeldOrb& orb)
{
    return orb.move;
}
inline std::string idOf(const std::string& gear)
{
    return gear;
}

/// Takes one from the bag, or else from whoever first holds it among those who `mayLose` it.
template <typename Thing, typename MayLose>
std::optional<Thing> takeOut(State& state, std::vector<Thing>& bag,
                             std::vector<Thing> Companion::*held, std::string_view id,
                             MayLose mayLose)
{
    std::vector<std::vector<Thing>*> places{&bag};
    for (Companion& companion : state.party) {
        if (mayLose(companion))
            places.push_back(&(companion.*held));
    }
    for (std::vector<Thing>* place : places) {
        const auto found =
            std::ranges::find_if(*place, [id](const Thing& thing) { return idOf(thing) == id; });
        if (found != place->end()) {
            Thing taken = std::move(*found);
            place->erase(found);
            return taken;
        }
    }
    return std::nullopt;
}

} // namespace ratking::campaign
