#include "core/lab/journey.h"

#include "core/content/audit.h"

namespace ratking::lab {
namespace {

using campaign::Activity;

void readOn(const campaign::Conversation& talk, std::set<std::string>& read, Journey& journey)
{
    const auto take = [&](const story::Line& line) {
        if (read.insert(line.id).second)
            journey.wordsRead += content::wordsIn(line.pattern, line.substitutions);
    };
    if (const auto* line =
            talk.said.empty() ? nullptr : std::get_if<story::Line>(&talk.said.back()))
        take(*line);
    for (const story::Option& option : talk.options)
        take(option.line);
}

bool isBeaten(const Journey& journey, const std::string& encounter)
{
    return std::ranges::count_if(journey.battles,
                                 [&](const Journey::BattleRecord& battle) {
                                     return !battle.won && battle.encounter == encounter;
                                 })
           >= mostDefeats;
}

} // namespace

Journey travel(campaign::Playthrough& game, Traveller& bot,
               const std::function<bool(const campaign::Playthrough&)>& arrived)
{
    Journey journey;
    std::set<std::string> read;
    const auto stop = [&](Journey::End end) {
        journey.end = end;
        return std::move(journey);
    };
    while (game.activity() != Activity::Finished && !(arrived && arrived(game))) {
        const campaign::Conversation* talk = game.conversation();
        if (talk)
            readOn(*talk, read, journey);
        if (bot.isLost() || (talk && talk->said.size() > longestConversation))
            return stop(Journey::End::Lost);
        if (game.activity() == Activity::Defeated && isBeaten(journey, game.encounter()))
            return stop(Journey::End::Beaten);
        if (game.activity() == Activity::Fighting
            && game.fight()->result() != battle::Result::Ongoing)
            journey.battles.push_back({game.encounter(),
                                       game.fight()->result() == battle::Result::Victory,
                                       game.fight()->observation().estimate().turn});

        const campaign::Outcome outcome = game.apply(bot.next(game));
        if (outcome.recording)
            journey.recordings.push_back(*outcome.recording);
        journey.faults = outcome.faults;
        if (!outcome.faults.empty())
            return stop(Journey::End::ScriptFault);
        if (outcome.refusal)
            return stop(Journey::End::Lost);
    }
    return journey;
}

} // namespace ratking::lab
