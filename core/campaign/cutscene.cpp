#include "core/campaign/cutscene.h"

#include "core/campaign/hosts.h"

namespace ratking::campaign {

std::optional<world::Staging> stage(const content::Direction& direction, const Location& where,
                                    const State& state, const content::Content& content,
                                    world::Walk& walk, Diagnostics& faults)
{
    using Verb = content::Direction::Verb;
    using namespace world::staging;
    const StoryProgress progress(content, state);
    // A piece goes before the member of the same name, who may be about to join.
    const auto find = [&](const std::string& name) -> std::optional<world::Performer> {
        const world::Piece* piece = walk.room().piece(name);
        if (piece && progress.isPresent(walk.room(), *piece))
            return world::Performer{piece};
        const auto place = static_cast<std::size_t>(
            std::ranges::find(state.party, name, &Companion::id) - state.party.begin());
        if (place < progress.walkers())
            return world::Performer{nullptr, place};
        if (!piece && !content.members.contains(name))
            faults.push_back({where, RK_PHRASE("Script", "the room '%1' has no piece '%2'")
                                         .arg(walk.room().id)
                                         .arg(name)});
        return std::nullopt;
    };

    const std::string& last = direction.arguments.back();
    if (direction.verb == Verb::Fade)
        return Fade{last == "out"};
    if (direction.verb == Verb::Wait)
        return Wait{*content::ticksIn(last)};
    const std::optional<world::Performer> who = find(direction.arguments.front());
    if (!who)
        return std::nullopt;
    if (direction.verb == Verb::Pan)
        return Pan{walk.cellOf(*who)};
    if (who->piece && !who->piece->is<world::Person, world::Enemy>())
        return std::nullopt;
    if (direction.verb == Verb::Emote)
        return Emote{*who, *enumNamed<world::Feeling>(last)};

    std::optional<world::Direction> facing =
        direction.verb == Verb::Face ? enumNamed<world::Direction>(last) : std::nullopt;
    if (!facing) {
        const std::optional<world::Performer> place = find(last);
        if (!place)
            return std::nullopt;
        if (direction.verb == Verb::Walk)
            return walk.send(*who, walk.cellOf(*place), progress);
        facing = world::directionTo(walk.cellOf(*who), walk.cellOf(*place));
    }
    walk.turn(*who, *facing);
    return Face{*who, *facing};
}

} // namespace ratking::campaign
