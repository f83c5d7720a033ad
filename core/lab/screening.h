#pragma once

#include "core/campaign/replay.h"
#include "core/campaign/spectacle.h"

namespace ratking::lab {

/// A replay being watched, as far as some turn. One that verifies is played on the real pipeline;
/// any other is acted out from its ledger and its looks.
class Screening final : public campaign::Spectacle {
public:
    /// It stands at the start of the first turn. `rules` must outlive this.
    Screening(const battle::Rulebook& rules, campaign::Replay replay);

    const campaign::Replay& replay() const { return m_replay; }
    /// Why it cannot be verified or taken over, if it cannot.
    const std::optional<Phrase>& flaw() const { return m_flaw; }

    /// Under tempo each entity's counts.
    int turns() const { return static_cast<int>(m_starts.size()); }
    /// The one at whose start it stands, counted from 0; turns() at the very end.
    int position() const { return m_position; }
    void goTo(int position) { m_position = std::clamp(position, 0, turns()); }

    std::span<const Beat> beats() const override;
    const std::vector<battle::Role>& roles() const override { return m_replay.roles; }
    std::optional<Choosing> choosing() const override { return std::nullopt; }
    battle::Picks partyPicks() const override { return {}; }
    std::optional<campaign::InputCount> count() const override { return std::nullopt; }
    campaign::Grimoire grimoire() const override { return {}; }

private:
    void actOut(const battle::Rulebook& vocabulary);
    void addBeat(const battle::Rulebook& rules, const battle::Entry& entry,
                 const battle::Board& board);

    campaign::Replay m_replay;
    std::optional<Phrase> m_flaw;
    std::vector<Beat> m_beats;
    std::vector<std::size_t> m_starts; ///< By turn: how many beats there are once it has begun.
    int m_position = 0;
};

/// The handicap with which a turn of a record began, or its last turn did.
battle::Handicap handicapIn(const campaign::Deeds& deeds, int turn);

} // namespace ratking::lab
