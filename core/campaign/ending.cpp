#include "core/campaign/ending.h"

#include "core/campaign/party.h"
#include "core/campaign/travel.h"

namespace ratking::campaign {

void chooseEnding(State& state, State before, const content::Content& content,
                  const std::string& epilogue)
{
    if (!state.crossroads.empty()) // The first choice stands.
        return;
    // A conversation that the player could not begin again has to stay due.
    if (canBeBegunAgain(before, content))
        before.agenda.clear();
    before.journal.battles.clear(); // They are kept once, in `state`.
    state.crossroads = {std::move(before)};
    state.agenda.push_back({Task::Kind::Ending, epilogue});
}

std::string endingOf(const State& state, const content::Content& content)
{
    return content.isEpilogue(state.chapter) ? state.chapter : std::string();
}

State atCrossroads(const State& state)
{
    State back = state.crossroads.front();
    back.difficulty = state.difficulty;
    back.journal.battles = state.journal.battles;
    return back;
}

State turnBack(const State& state, const content::Content& content)
{
    State back = atCrossroads(state);
    if (back.agenda.empty() && back.lastRest) {
        back.wayBack = spotOf(back);
        standAt(back, content, *back.lastRest);
        refillStacks(back);
    }
    return back;
}

story::Line asRemembered(story::Line line, const State& state, content::Mood mood)
{
    if (state.secondTime && mood == content::Mood::Memory)
        line.tags.emplace_back(wholeTag);
    return line;
}

} // namespace ratking::campaign
