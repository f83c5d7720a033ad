#include "core/campaign/playthrough.h"

#include "core/campaign/party.h"
#include "core/campaign/travel.h"

namespace ratking::campaign {

State Playthrough::newGame(const content::Content& content, Seed seed,
                           battle::Difficulty difficulty)
{
    State state{seed, difficulty, Dice(seed, DiceStream::Battle), Dice(seed, DiceStream::Mind),
                Dice(seed, DiceStream::Story)};
    for (const std::string& member : content.startingParty)
        join(state, content, member);
    beginChapter(state, content, content.chapters.front());
    return state;
}

Playthrough::Playthrough(const content::Content& content, State state, Audience audience)
    : m_content(content),
      m_audience(audience),
      m_state(std::move(state)),
      m_progress(m_content, m_state),
      m_walk(walkIn(m_state, m_content))
{
    carryOn();
}

Outcome Playthrough::apply(const Command& command)
{
    // Obeying may set a new checkpoint, which then already holds the command's result.
    const std::size_t before = m_sinceCheckpoint.size();
    const std::size_t pagesBefore = m_turnedPages.size();
    const bool inBattle = m_fight != nullptr;
    if (turnsPage(command))
        m_turnedPages.push_back(before);
    if (m_fight || m_conversation)
        m_sinceCheckpoint.push_back(command);
    const std::optional<Refusal> refusal =
        std::visit([this](const auto& kind) { return obey(kind); }, command);
    if (refusal) {
        m_sinceCheckpoint.resize(before);
        m_turnedPages.resize(pagesBefore);
        return {refusal};
    }
    if (fight() || m_match || (inBattle && !m_fight))
        m_turnedPages.clear();
    mergeWaits();
    return std::exchange(m_outcome, {});
}

Activity Playthrough::activity() const
{
    if (m_match)
        return Activity::Duelling;
    if (fight())
        return m_defeated ? Activity::Defeated : Activity::Fighting;
    if (m_conversation)
        return Activity::Talking;
    return m_state.agenda.empty() ? Activity::Exploring : Activity::Finished;
}

const std::string& Playthrough::music() const
{
    static const std::string duelling(duel::music);
    static const std::string credits(content::creditsMusic);
    if (m_match)
        return duelling;
    if (activity() == Activity::Finished && m_content.isEpilogue(m_state.chapter))
        return credits;
    return m_fight ? m_content.encounters.at(m_encounter).music.id : m_state.music;
}

const Conversation* Playthrough::conversation() const
{
    return activity() == Activity::Talking ? &*m_conversation : nullptr;
}

const std::string& Playthrough::backdrop() const
{
    return m_conversation && !m_conversation->backdrop.empty() ? m_conversation->backdrop
                                                               : m_walk.room().backdrop.id;
}

const State& Playthrough::checkpoint() const
{
    return m_fight || m_conversation ? m_checkpoint : m_state;
}

std::optional<Refusal> Playthrough::obey(Advance /*command*/)
{
    if (m_match)
        return finishDuel();
    if (conversation() && m_conversation->options.empty()) {
        m_conversation->staging.reset();
        carryOn();
        return std::nullopt;
    }
    if (activity() != Activity::Fighting || m_fight->phase() != Fight::Phase::Resolved)
        return Refusal::NotNow;

    queueTalk();
    carryOn();
    return std::nullopt;
}

std::optional<Refusal> Playthrough::obey(Choose choice)
{
    if (!conversation() || m_conversation->options.empty())
        return Refusal::NotNow;
    if (choice.index < 0 || !m_runner->choose(choice.index))
        return Refusal::Unavailable;
    m_conversation->said.emplace_back(Reply{m_conversation->options[choice.index].line});
    m_conversation->options.clear();
    carryOn();
    return std::nullopt;
}

std::optional<Refusal> Playthrough::obey(const battle::MenuInput& input)
{
    if (activity() != Activity::Fighting || m_fight->phase() != Fight::Phase::Choosing)
        return Refusal::NotNow;
    return m_fight->apply(input) ? std::nullopt : std::optional(Refusal::Unavailable);
}

std::optional<Refusal> Playthrough::obey(const Arrangement& arrangement)
{
    if (!canArrange())
        return Refusal::NotNow;
    return arrange(m_state, m_content, arrangement) ? std::optional(Refusal::Unavailable)
                                                    : std::nullopt;
}

std::optional<Refusal> Playthrough::obey(const Pencil& pencil)
{
    const content::Mystery* mystery = m_state.notebook.openAt(m_state.chapter, m_content);
    if (mystery && m_state.notebook.pencil(pencil, *mystery))
        return std::nullopt;
    return Refusal::Unavailable;
}

std::optional<Refusal> Playthrough::obey(SetDifficulty change)
{
    m_state.difficulty = change.difficulty;
    if (m_match)
        m_match->setDamageToParty(m_content.difficulties[change.difficulty].handicap.damageToParty);
    if (m_fight)
        m_fight->setDifficulty(m_content.difficulties[change.difficulty]);
    return std::nullopt;
}

} // namespace ratking::campaign
