#include "core/campaign/hosts.h"

#include "core/campaign/caches.h"
#include "core/campaign/quotes.h"
#include "core/content/quoting.h"

namespace ratking::campaign {
namespace {

int cluesFound(const State& state, const content::Content& content)
{
    const content::Mystery* mystery = state.notebook.openAt(state.chapter, content);
    return mystery ? static_cast<int>(state.notebook.cluesTo(*mystery).size()) : 0;
}

} // namespace

story::Answer ScriptHost::call(std::string_view name, std::span<const story::Value> arguments)
{
    const auto number = [](int count) { return story::Value(static_cast<float>(count)); };
    if (const std::optional<story::Value> quoted = quote(name, arguments, m_state, m_fight))
        return *quoted;
    if (name == "name_of") {
        const std::string id = story::textOf(arguments[0]);
        return story::Value(m_content ? content::nameStandIn(id, m_content->texts) : id);
    }
    if (name == "battles_won")
        return number(m_state.battlesWon);
    if (name == "caches_found")
        return number(m_content ? cacheCount(m_state, *m_content).found : 0);
    if (name == "second_time")
        return story::Value(m_state.secondTime);
    if (name == "spotted")
        return story::Value(m_state.spotted);
    if (name == "has_key")
        return story::Value(m_state.keys.contains(story::textOf(arguments[0])));
    if (name == "has_clue")
        return story::Value(m_state.notebook.has(story::textOf(arguments[0])));
    if (name == "clues_found")
        return number(m_content ? cluesFound(m_state, *m_content) : 0);
    if (name == "solved") {
        const auto way = m_state.solutions.find(story::textOf(arguments[0]));
        return story::Value(way == m_state.solutions.end() ? std::string() : way->second);
    }
    if (name == "won_duel")
        return story::Value(m_state.wonDuel);
    if (name == "fate") {
        const auto fate = m_state.fates.find(story::textOf(arguments[0]));
        return story::Value(std::string(fate == m_state.fates.end() ? "" : nameOf(fate->second)));
    }

    // Somebody who has not joined yet has done nothing.
    const Companion stranger;
    const Companion* found =
        arguments.empty() ? nullptr : m_state.companion(story::textOf(arguments[0]));
    const Companion& member = found ? *found : stranger;
    if (name == "times_down")
        return number(member.timesDown);
    if (name == "times_used") {
        const auto times = member.timesUsed.find(story::textOf(arguments[1]));
        return number(times == member.timesUsed.end() ? 0 : times->second);
    }
    if (name == "favourite_move") {
        const auto most = std::ranges::max_element(member.timesUsed, {},
                                                   [](const auto& times) { return times.second; });
        return story::Value(most == member.timesUsed.end() ? std::string() : most->first);
    }
    return Host::call(name, arguments);
}

bool StoryProgress::flag(std::string_view name) const
{
    return m_content.story.valueOf(name, m_state.memory) == story::Value(true);
}

bool StoryProgress::isRemoved(std::string_view roomId, std::string_view pieceId) const
{
    return m_state.removed.contains(pieceKey(roomId, pieceId));
}

bool StoryProgress::canBeQueried() const
{
    return !m_state.nightmare && m_state.immuneIn != m_state.chapter
           && m_content.chapter(m_state.chapter)->queries;
}

} // namespace ratking::campaign
