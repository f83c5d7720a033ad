// The part of a playthrough that looks back: what has been said, and taking it back.

#include "core/campaign/playthrough.h"
#include "core/campaign/travel.h"

namespace ratking::campaign {

History Playthrough::history() const
{
    History all = m_earlier;
    if (m_conversation)
        all.insert(all.end(), m_conversation->said.begin(), m_conversation->said.end());
    return all;
}

void Playthrough::remember(History earlier)
{
    m_earlier = std::move(earlier);
    while (m_earlier.size() > longestHistory)
        m_earlier.pop_front();
}

void Playthrough::endConversation()
{
    if (m_conversation) {
        std::ranges::move(m_conversation->said, std::back_inserter(m_earlier));
        remember(std::move(m_earlier));
    }
    m_conversation.reset();
    m_turnedPages.clear();
}

bool Playthrough::turnsPage(const Command& command) const
{
    return conversation() && !m_conversation->staging
           && (m_conversation->options.empty() ? std::holds_alternative<Advance>(command)
                                               : std::holds_alternative<Choose>(command));
}

/// The conversation is played again from its checkpoint, just as a save of it would be.
bool Playthrough::rollBack()
{
    if (!canRollBack())
        return false;
    std::vector<Command> commands = std::move(m_sinceCheckpoint);
    // A change of difficulty, of gear or in the notebook is not part of what is taken back.
    const auto undone = commands.begin() + static_cast<std::ptrdiff_t>(m_turnedPages.back());
    commands.erase(std::remove_if(undone, commands.end(),
                                  [](const Command& command) {
                                      return std::holds_alternative<Advance>(command)
                                             || std::holds_alternative<Choose>(command);
                                  }),
                   commands.end());

    m_state = m_checkpoint;
    m_walk = walkIn(m_state, m_content);
    m_fight.reset();
    m_runner.reset();
    m_waitingScript.reset();
    m_asides.clear();
    m_loot.reset();
    m_conversation.reset();
    carryOn();
    for (const Command& command : commands)
        apply(command);
    m_outcome = {};
    return true;
}

} // namespace ratking::campaign
