#pragma once

#include "core/base/text_encoding.h"
#include "core/campaign/deed.h"

#include <memory>

namespace ratking::campaign {

/// The newest format that loadReplay() reads, and the one that saveReplay() writes.
inline constexpr int replayFormatVersion = 1;

/// What a battle was, and where. All but the title are ids, and any may be empty.
struct Bill {
    enum class Kind : std::uint8_t { Story, Lab, Versus, Scenario };

    Kind kind = Kind::Story;
    std::string title;
    std::string encounter;
    std::string room;
    std::string backdrop;
};

/// A battle as whoever ran it hands it over.
struct Recording {
    Bill bill;
    Record record;
};

/// What showed of an entity from a ledger entry on. It lets a replay be watched without its rules.
struct Look {
    battle::EntryId entry = 0;
    battle::Slot who{};
    battle::Life life{};
    int hp = 0;
    int fullHp = 0;
    int ap = 0;
    int fullAp = 0;
    EnumMap<battle::Stat, int> levels;
    std::vector<battle::Status> statuses;
    std::optional<battle::PrimeType> prime;

    bool operator==(const Look&) const = default;
};

/// A recording, with all that came of it.
struct Replay : Recording {
    std::vector<battle::Role> roles; ///< By slot, with those who came in later.
    std::string ledger;              ///< For readLedger(). It begins with a turn.
    std::vector<Look> looks; ///< In the ledger's order; a slot's first follows the last slot's.

    /// What it names that the game does not have, such as a mod's moves.
    std::vector<std::string> missing;
    /// If there is any: the game's rules, and a move or a passive that does nothing for each.
    std::shared_ptr<const battle::Rulebook> standIns;

    /// The rules in which its ids mean something.
    const battle::Rulebook& vocabulary(const battle::Rulebook& rules) const
    {
        return standIns ? *standIns : rules;
    }
    const battle::Rulebook& vocabulary(battle::Rulebook&& rules) const = delete;
};

/// As JSON text.
std::string saveReplay(const Replay& replay, const battle::Rulebook& rules);

/// Reads a replay, or reports with file and line why it cannot be read. Whether the rules still
/// lead to its ledger is another question: see lab::reenact().
std::optional<Replay> loadReplay(const SourceFile& file, const battle::Rulebook& rules,
                                 Diagnostics& problems);

} // namespace ratking::campaign

template <>
inline constexpr auto ratking::enumNames<ratking::campaign::Bill::Kind> =
    ratking::names("story", "lab", "versus", "scenario");
