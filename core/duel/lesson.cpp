#include "core/duel/lesson.h"

#include "core/base/overloaded.h"

namespace ratking::duel {

std::optional<Feat> featIn(const battle::Event& event)
{
    using namespace battle::event;
    const auto by = [](Side side, Slot who, Feat feat) {
        return sideOf(who) == side ? std::optional(feat) : std::nullopt;
    };
    const Overloaded read{
        [&](const MoveUsed& e) { return by(Side::Party, e.who, Feat::Cast); },
        [&](const Detonated& e) { return by(Side::Party, e.by, Feat::Detonate); },
        [&](const ChargeBroken& e) { return by(Side::Enemies, e.who, Feat::Interrupt); },
        [&](const Healed& e) { return by(Side::Party, e.who, Feat::Heal); },
        [&](const MoveFailed& e) {
            return e.why == battle::Hindrance::LetGo ? by(Side::Party, e.who, Feat::LetGo)
                                                     : std::nullopt;
        },
        [](const Ended& e) {
            return e.result == battle::Result::Victory ? std::optional(Feat::Win) : std::nullopt;
        },
        [](const auto&) { return std::optional<Feat>(); }};
    return std::visit(read, event);
}

} // namespace ratking::duel
