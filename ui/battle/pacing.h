#pragma once

#include "core/campaign/spectacle.h"

/// The rhythm of a turn at normal speed, in seconds.
namespace ratking::ui::pacing {

inline constexpr double windUp = 0.24;
/// From a move's start until its first effect lands.
inline constexpr double impact = 0.36;
/// From one target to the next.
inline constexpr double jump = 0.1;
/// Everyone freezes for this long as a prime detonates.
inline constexpr double heldFrame = 0.5;

/// How long the beat at `index` holds the stage before the next is played.
double secondsAfter(std::span<const campaign::Spectacle::Beat> beats, std::size_t index);

} // namespace ratking::ui::pacing
