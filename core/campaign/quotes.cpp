#include "core/campaign/quotes.h"

namespace ratking::campaign {
namespace {

/// Twice may be chance.
constexpr int fewestTimesToQuote = 3;

struct QuotedHabit {
    std::string move;
    int times = 0;
    int chances = 0;
};

/// A cue is counted in several situations, such as each depth of wound. This is the habit that has
/// held most often in any one of them, so its figures are true as they stand.
QuotedHabit habitOf(const mind::Tally& record, const std::string& member, const std::string& cue)
{
    QuotedHabit best;
    for (const auto& [situation, answers] : record) {
        if (situation.who != member || nameOf(situation.cue) != cue)
            continue;
        for (const auto& [move, times] : answers.times) {
            if (times >= fewestTimesToQuote && times > answers.chances - times
                && times > best.times)
                best = {move, times, answers.chances};
        }
    }
    return best;
}

mind::Moment oldestMoment(const mind::Memory& memory, const std::string& kind)
{
    const auto found = std::ranges::find_if(
        memory.moments, [&](const mind::Moment& moment) { return nameOf(moment.kind) == kind; });
    return found == memory.moments.end() ? mind::Moment{} : *found;
}

story::Value countValue(std::ptrdiff_t count)
{
    return static_cast<float>(count);
}

} // namespace

std::optional<story::Value> quote(std::string_view function,
                                  std::span<const story::Value> arguments, const State& state,
                                  const Fight* fight)
{
    if (function == "habit" || function == "habit_times" || function == "habit_chances") {
        const QuotedHabit habit =
            habitOf(state.mindMemory.all, story::textOf(arguments[0]), story::textOf(arguments[1]));
        if (function == "habit")
            return habit.move;
        return countValue(function == "habit_times" ? habit.times : habit.chances);
    }
    const auto moment = [&] { return oldestMoment(state.mindMemory, story::textOf(arguments[0])); };
    if (function == "moment_who")
        return moment().who;
    if (function == "moment_whom")
        return moment().whom;
    if (function == "moment_move")
        return moment().move;
    if (function == "moment_turn")
        return countValue(moment().turn);
    if (function == "times_finished" || function == "times_spared") {
        const Fate wanted = function == "times_spared" ? Fate::Spared : Fate::Finished;
        return countValue(std::ranges::count_if(
            state.fates, [&](const auto& fate) { return fate.second == wanted; }));
    }
    if (function == "battle_turn")
        return countValue(fight ? fight->observation().estimate().turn : 0);
    if (function == "surprised_by") {
        const std::optional<battle::Slot> who = fight ? fight->surpriser() : std::nullopt;
        return who ? fight->roles()[indexOf(*who)].id : std::string();
    }
    return std::nullopt;
}

} // namespace ratking::campaign
