#include "core/lab/wayfarer.h"

#include "core/campaign/stops.h"
#include "core/campaign/travel.h"
#include "core/lab/journey.h"
#include "core/lab/packing.h"

namespace ratking::lab {
namespace {

/// A stop that is in reach, and in a later chapter than this room.
std::optional<std::string> stopAhead(const campaign::Playthrough& game)
{
    const content::Content& content = game.content();
    std::size_t farthest = content.orderOf(game.walk().room().chapter);
    std::optional<std::string> found;
    for (const std::string& stop :
         campaign::stopsInReach(game.state(), content, game.walk(), game.progress())) {
        const world::Room* room = world::findPiece(content.rooms, stop).first;
        if (const std::size_t order = content.orderOf(room->chapter); order > farthest) {
            farthest = order;
            found = stop;
        }
    }
    return found;
}

} // namespace

std::optional<campaign::Command> Wayfarer::next(const campaign::Playthrough& game)
{
    if (game.activity() == campaign::Activity::Defeated)
        return afterDefeat(game);
    if (m_traveller.isLost())
        return whenLost(game);
    if (const campaign::Conversation* talk = game.conversation()) {
        const auto first = std::ranges::find_if(talk->options, &story::Option::enabled);
        if (first != talk->options.end() && m_answered.insert(first->line.id).second)
            return campaign::Choose{static_cast<int>(first - talk->options.begin())};
        if (talk->said.size() > longestConversation)
            return std::nullopt;
    }
    if (game.activity() == campaign::Activity::Exploring
        && game.walk().awaitsOrders(game.progress())
        && campaign::isRevisiting(game.state(), game.content())) {
        if (const std::optional<std::string> stop = stopAhead(game))
            return campaign::TravelTo{*stop};
    }
    return m_traveller.next(game);
}

std::optional<campaign::Command> Wayfarer::afterDefeat(const campaign::Playthrough& game)
{
    constexpr int beforeThinking = 2;
    constexpr int beforeResting = 4;
    constexpr int beforeChangingOrbs = 5;
    if (m_defeats[game.encounter()] >= beforeChangingOrbs) {
        if (const std::optional<campaign::SwapKit> swap = takeBack(game.state()))
            return *swap;
    }
    const int defeats = ++m_defeats[game.encounter()];
    if (defeats > mostDefeats)
        return std::nullopt;
    if (defeats == beforeThinking)
        m_traveller = {BotKind::Planner, m_seed, m_optional};
    if (defeats == beforeResting && game.restTrip() != campaign::RestTrip::None)
        return campaign::GoToRest{};
    return campaign::Retry{};
}

std::optional<campaign::Command> Wayfarer::whenLost(const campaign::Playthrough& game)
{
    constexpr int mostFreshStarts = 2;
    ++m_timesLost;
    if (m_timesLost > mostFreshStarts)
        return std::nullopt;
    m_traveller = {BotKind::Mash, m_seed + m_timesLost, Optional::Visited};
    if (game.activity() == campaign::Activity::Exploring) {
        if (game.state().wayBack)
            return campaign::GoBack{};
        if (game.restTrip() != campaign::RestTrip::None)
            return campaign::GoToRest{};
    }
    return m_traveller.next(game);
}

} // namespace ratking::lab
