#pragma once

#include "core/campaign/state.h"
#include "core/story/host.h"
#include "core/world/progress.h"

// Scripts and rooms know nothing of the campaign; these answer their questions from its state.
namespace ratking::campaign {

class Fight;

/// The functions that content::scriptFunctions() declares.
class ScriptHost : public story::Host {
public:
    /// `content` is null for a script that is run by itself, and `fight` outside a battle.
    ScriptHost(const content::Content* content, const State& state, const Fight* fight = nullptr)
        : m_content(content),
          m_state(state),
          m_fight(fight)
    {
    }

    story::Answer call(std::string_view name, std::span<const story::Value> arguments) override;

private:
    const content::Content* m_content;
    const State& m_state;
    const Fight* m_fight;
};

class StoryProgress : public world::Progress {
public:
    StoryProgress(const content::Content& content, const State& state)
        : m_content(content),
          m_state(state)
    {
    }

    bool flag(std::string_view name) const override;
    bool isRemoved(std::string_view roomId, std::string_view pieceId) const override;
    bool hasKey(std::string_view key) const override { return m_state.keys.contains(key); }
    std::size_t walkers() const override { return m_state.nightmare ? 1 : m_state.party.size(); }
    bool canBeQueried() const override;

private:
    const content::Content& m_content;
    const State& m_state;
};

} // namespace ratking::campaign
