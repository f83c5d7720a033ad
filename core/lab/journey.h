#pragma once

#include "core/lab/traveller.h"

#include <functional>

namespace ratking::lab {

/// How a bot's playing went.
struct Journey {
    enum class End : std::uint8_t { Arrived, Beaten, Lost, ScriptFault };

    struct BattleRecord {
        std::string encounter;
        bool won;
        int turns;
    };

    End end = End::Arrived;
    std::vector<BattleRecord> battles; ///< Every try.
    std::vector<campaign::Recording> recordings;
    int wordsRead = 0; ///< Each line once.
    Diagnostics faults;
};

/// A bot gives up after this many defeats in one encounter.
inline constexpr int mostDefeats = 10;
/// A script that loops with no choice in it would otherwise be read for ever.
inline constexpr std::size_t longestConversation = 10'000;

/// Lets the bot play until the story ends or `arrived` holds, or it gives up.
Journey travel(campaign::Playthrough& game, Traveller& bot,
               const std::function<bool(const campaign::Playthrough&)>& arrived = {});

} // namespace ratking::lab

template <>
inline constexpr auto ratking::enumNames<ratking::lab::Journey::End> =
    ratking::names("arrived", "beaten", "lost", "script_fault");
