// A playthrough's duels. Won or lost, the script goes on from one.

#include "core/campaign/playthrough.h"

namespace ratking::campaign {
namespace {

duel::Command* waitIn(Command& command)
{
    auto* own = std::get_if<duel::Command>(&command);
    return own && own->kind == duel::Command::Kind::Wait ? own : nullptr;
}

} // namespace

bool Playthrough::startDuel(const std::string& rival, const Location& where)
{
    if (m_fight) {
        m_outcome.faults.push_back(
            {where, RK_PHRASE("Script", "a duel cannot begin in a scene of a battle")});
        return false;
    }
    std::vector<std::string> joined(m_state.party.size());
    std::ranges::transform(m_state.party, joined.begin(), &Companion::id);
    const duel::Rules& rules = m_content.duels;
    m_match = std::make_unique<duel::Match>(
        rules, rules.rivals.at(rival), duel::partyFor(rules, joined, m_state.duelAbilities),
        m_state.battleDice.next(),
        m_content.difficulties[m_state.difficulty].handicap.damageToParty);
    ++m_sceneNumber;
    return true;
}

std::optional<Refusal> Playthrough::obey(const duel::Command& command)
{
    if (!m_match)
        return Refusal::NotNow;
    return m_match->apply(command) ? std::nullopt : std::optional(Refusal::Unavailable);
}

std::optional<Refusal> Playthrough::finishDuel()
{
    if (m_match->phase() != duel::Match::Phase::Over)
        return Refusal::NotNow;
    m_state.wonDuel = m_match->duel().verdict() == duel::Verdict::Won;
    if (!m_match->rival().partyAbilities)
        m_state.duelAbilities = duel::abilityIdsOf(m_content.duels, m_match->party());
    m_match.reset();
    m_outcome.worthSaving = true;
    ++m_sceneNumber;
    carryOn();
    return std::nullopt;
}

/// A save then has a line for each stretch of time, and not one for each tick.
void Playthrough::mergeWaits()
{
    if (!m_match || m_match->duel().verdict() || m_sinceCheckpoint.size() < 2)
        return;
    duel::Command* earlier = waitIn(m_sinceCheckpoint[m_sinceCheckpoint.size() - 2]);
    if (const duel::Command* later = waitIn(m_sinceCheckpoint.back()); earlier && later) {
        earlier->index += later->index;
        m_sinceCheckpoint.pop_back();
    }
}

} // namespace ratking::campaign
