#include "core/campaign/recall.h"

#include "core/campaign/ending.h"
#include "core/campaign/hosts.h"

namespace ratking::campaign {

std::vector<story::Line> recall(const State& state, const content::Content& content)
{
    constexpr int longestMemory = 200; // A script may go round for ever.
    std::vector<story::Line> lines;
    if (!content.memory)
        return lines;

    // Reading must leave no trace, so the script gets copies of all that it could change.
    story::Memory variables = state.memory;
    Dice dice = state.storyDice;
    ScriptHost host(&content, state);
    story::Runner runner(content.story, content.memory.id);
    for (int steps = 0; steps < longestMemory; ++steps) {
        const story::Step step = runner.next(variables, host, dice);
        if (const auto* line = std::get_if<story::Line>(&step))
            lines.push_back(asRemembered(*line, state, content::Mood::Memory));
        else if (!std::holds_alternative<story::Command>(step))
            break;
    }
    return lines;
}

} // namespace ratking::campaign
