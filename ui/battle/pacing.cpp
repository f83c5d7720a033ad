#include "ui/battle/pacing.h"

#include "core/base/overloaded.h"

#include <span>

namespace ratking::ui::pacing {
namespace {

using namespace battle;
using Beats = std::span<const campaign::Spectacle::Beat>;

constexpr double reaction = 0.42;
constexpr double effectsTogether = 0.18; ///< A move's effects share this, however many they are.
constexpr double longestEffect = 0.07;

/// The entries of one move, or of one turn's end: a cause and all that came of it.
Beats passageAround(Beats beats, std::size_t index)
{
    std::size_t first = index;
    while (beats[first].entry.cause)
        --first;
    std::size_t end = index + 1;
    while (end < beats.size() && beats[end].entry.cause)
        ++end;
    return beats.subspan(first, end - first);
}

} // namespace

double secondsAfter(Beats beats, std::size_t index)
{
    const Entry& entry = beats[index].entry;
    const auto passage = passageAround(beats, index);
    const auto firstBurst = std::ranges::find_if(
        passage, [](const auto& beat) { return beat.entry.template as<event::Detonated>(); });
    const double effect =
        std::min(longestEffect, effectsTogether / static_cast<double>(passage.size()));

    const double own = std::visit(
        Overloaded{
            [](const event::TurnBegan& began) { return began.whose ? 0.15 : 0.0; },
            [](const event::SplitOff&) { return 0.7; },
            [](const event::Recombined&) { return 0.7; },
            [](const event::PartTaken&) { return 1.0; },
            [](const event::TakenBack& taken) { return taken.who == taken.by ? 1.0 : 0.1; },
            [](const event::Expected&) { return 0.05; },
            [](const event::LimitNears&) { return 0.0; },
            [](const event::TurnEnding&) { return 0.0; },
            [](const event::Paid&) { return 0.0; },
            [](const event::OrderFixed&) { return 0.15; },
            [](const event::Announced&) { return 0.8; },
            [](const event::Noticed&) { return 1.1; },
            [](const event::DiceRolled&) { return 0.25; },
            [](const event::CountReached&) { return 0.6; },
            [](const event::PickSpoiled&) { return 0.9; },
            [](const event::PhaseBegan&) { return 0.8; },
            [](const event::MoveUsed&) { return impact; },
            [](const event::MoveFailed&) { return 0.7; },
            [](const event::Waited&) { return 0.3; },
            [](const event::Skipped& skipped) { return skipped.status ? 0.5 : 0.0; },
            [&](const event::Detonated&) { return firstBurst->entry.id == entry.id ? 0.7 : 0.08; },
            [](const event::Jumped&) { return jump; },
            [](const event::Ended&) { return 0.6; },
            [&](const auto&) { return entry.cause ? effect : reaction; },
        },
        entry.event);
    const bool closes = entry.cause && passage.back().entry.id == entry.id;
    return closes ? own + reaction : own;
}

} // namespace ratking::ui::pacing
