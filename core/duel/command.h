#pragma once

#include "core/base/enum_names.h"

#include <cstdint>
#include <string>

namespace ratking::duel {

/// What a player does in a duel. Time passing is one of these, so a save can replay it.
struct Command {
    enum class Kind : std::uint8_t {
        Assign, ///< Gives `ability` to the member at place `index`, swapping if another has it.
        Begin,
        Aim,   ///< At the slot `index`.
        Press, ///< The ability of the member at place `index`.
        LetGo,
        Wait, ///< For `index` ticks.
        Concede,
    };

    Kind kind = Kind::Wait;
    int index = 0;
    std::string ability;

    bool operator==(const Command&) const = default;
};

} // namespace ratking::duel

template <>
inline constexpr auto ratking::enumNames<ratking::duel::Command::Kind> =
    ratking::names("assign", "begin", "aim", "press", "let_go", "wait", "concede");
