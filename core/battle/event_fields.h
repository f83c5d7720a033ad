#pragma once

#include "core/battle/ledger.h"

namespace ratking::battle {

/// Calls `visit` with each field of an event, or of a record inside one, always in the same order.
/// Saved journals are written in that order, so a new field goes at the end of the list.
template <typename Record, typename Visit>
void forEachField(Record& record, const Visit& visit)
{
    // C++20 cannot list a struct's members, but it can ask for each by name.
    // clang-format off
#define RK_FIELD(name) if constexpr (requires { record.name; }) visit(record.name)
    RK_FIELD(who); RK_FIELD(turn); RK_FIELD(turnsLeft); RK_FIELD(pick); RK_FIELD(order);
    RK_FIELD(status); RK_FIELD(move); RK_FIELD(target); RK_FIELD(insteadOf); RK_FIELD(why);
    RK_FIELD(ap); RK_FIELD(stacksLeft); RK_FIELD(type); RK_FIELD(by); RK_FIELD(replaced);
    RK_FIELD(stat); RK_FIELD(from); RK_FIELD(to); RK_FIELD(amount); RK_FIELD(kind);
    RK_FIELD(element); RK_FIELD(ailment); RK_FIELD(braced); RK_FIELD(shielded); RK_FIELD(sum);
    RK_FIELD(hp); RK_FIELD(alreadyHad); RK_FIELD(how); RK_FIELD(brace); RK_FIELD(side);
    RK_FIELD(bonus); RK_FIELD(ward); RK_FIELD(passive); RK_FIELD(phase); RK_FIELD(result);
    RK_FIELD(terms); RK_FIELD(rounding); RK_FIELD(value); RK_FIELD(of); RK_FIELD(habit);
    RK_FIELD(cue); RK_FIELD(after); RK_FIELD(about); RK_FIELD(below); RK_FIELD(times);
    RK_FIELD(chances);
    RK_FIELD(sigils); RK_FIELD(kept); RK_FIELD(whose);
#undef RK_FIELD
    // clang-format on
}

template <typename Wanted, typename Value>
void gather(const Value& value, std::vector<Wanted>& found)
{
    if constexpr (std::is_same_v<Value, Wanted>) {
        if (std::ranges::count(found, value) == 0)
            found.push_back(value);
    } else if constexpr (requires { value.has_value(); }) {
        if (value)
            gather(*value, found);
    } else if constexpr (requires { value.begin(); }) {
        for (const auto& item : value)
            gather(item, found);
    } else if constexpr (std::is_aggregate_v<Value>) {
        forEachField(value, [&found](const auto& field) { gather(field, found); });
    }
}

/// Each Slot, MoveId, Status or the like that an event mentions, once.
template <typename Wanted>
std::vector<Wanted> mentionedIn(const Event& event)
{
    std::vector<Wanted> found;
    std::visit([&found](const auto& kind) { gather(kind, found); }, event);
    return found;
}

} // namespace ratking::battle
