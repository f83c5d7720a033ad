#include "core/campaign/caches.h"

namespace ratking::campaign {

CacheCount cacheCount(const State& state, const content::Content& content, std::string_view chapter)
{
    CacheCount count;
    for (const std::string& spot : content.piecesOf<world::Cache>(chapter)) {
        ++count.all;
        count.found += state.removed.contains(spot) ? 1 : 0;
    }
    return count;
}

CacheCount cacheCount(const State& state, const content::Content& content)
{
    return cacheCount(state, content, content.rooms.at(state.room).chapter);
}

void dealCaches(State& state, const content::Content& content, const content::Chapter& chapter)
{
    std::vector<std::string> pile;
    pile.reserve(chapter.caches.size());
    for (const world::Reference& thing : chapter.caches)
        pile.push_back(thing.id);
    const std::vector<std::string> spots = content.piecesOf<world::Cache>(chapter.id);
    for (const std::string& spot : spots) {
        if (state.caches.contains(spot))
            std::erase(pile, state.caches[spot]);
    }

    // Each chapter has a shuffle of its own, whatever the order in which they are dealt.
    Dice dice(state.seed, DiceStream::Caches);
    for (const char letter : chapter.id)
        dice = Dice(dice.next() + static_cast<unsigned char>(letter));
    for (const std::string& spot : spots) {
        if (state.caches.contains(spot))
            continue;
        const auto drawn = pile.begin() + static_cast<std::ptrdiff_t>(dice.below(pile.size()));
        state.caches[spot] = *drawn;
        pile.erase(drawn);
    }
}

} // namespace ratking::campaign
