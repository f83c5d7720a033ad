#pragma once

#include "core/battle/difficulty.h"
#include "core/campaign/deed.h"
#include "core/campaign/spectacle.h"
#include "core/mind/source.h"

namespace ratking::campaign {

/// Everything that a fight starts from. Two fights from one lineup, given the same inputs, match.
struct Lineup {
    battle::Setup setup;
    battle::SlotMap<mind::Temperament> temperaments;
    std::map<battle::CreatureId, mind::Temperament> summons; ///< Of those who may be called in.
    /// What a scenario has the enemies do in its first turns; the mind plays the rest.
    std::vector<battle::Picks> script;
    Dice mindDice;
    mind::Memory mindMemory; ///< Of earlier battles.
    Grimoire grimoire;
    /// Whole turns that have been played already. The rules must allow every one.
    Deeds past;
    /// A person picks for the enemies, through the same menu, before the party picks.
    bool enemiesByHand = false;

    /// The party is the player's; the scenario's own picks for it are left out.
    static Lineup of(const battle::Scenario& scenario);
};

/// Only a fight that somebody watches keeps an observation for every entry.
enum class Audience : std::uint8_t { Watching, None };

/// A battle between the player and the Source. Nothing that it gives out holds a hidden number.
class Fight final : public Spectacle {
public:
    using Sway = std::variant<battle::effect::ShiftLevel, battle::effect::Reveal>;

    enum class Phase : std::uint8_t {
        Choosing, ///< The menu takes input. Confirming the turn resolves it at once.
        Resolved, ///< The turn is over; proceed() when the screen has caught up.
                  ///< Under tempo a turn that needs no pick from the party begins so.
    };

    /// Begins the first turn. `rules` must outlive this.
    Fight(const battle::Rulebook& rules, Lineup lineup, const battle::DifficultyRules& difficulty,
          Audience audience = Audience::Watching);
    Fight(const Fight&) = delete;
    Fight& operator=(const Fight&) = delete;

    /// These two are false if refused, which changes nothing.
    bool apply(const battle::MenuInput& input);
    /// Begins the next turn, if there is one.
    bool proceed();
    /// Takes hold when the next turn begins.
    void setDifficulty(const battle::DifficultyRules& difficulty) { m_nextDifficulty = difficulty; }

    /// What a scene may do, once a turn is resolved: change a fighter, or end it all as a victory.
    void intervene(battle::Slot who, const Sway& sway);
    void callOff() { enact(deed::CallOff{}); }
    bool wasCalledOff() const;
    /// Those who were talked to in the latest turn, and are still up to answer.
    battle::Slots spokenTo() const;
    /// Of the members who did the unexpected in the latest turn, the one who has least often.
    std::optional<battle::Slot> surpriser() const;

    Phase phase() const;
    battle::Result result() const { return m_battle.board().result; }
    const std::vector<battle::Role>& roles() const override { return m_roles; }
    battle::Observation observation() const;
    const battle::Menu& menu() const { return m_menu; }
    /// Whose menu that is.
    battle::Side picking() const { return m_picking; }
    std::optional<Choosing> choosing() const override;
    battle::Picks partyPicks() const override;
    /// The party's, in the turn before this one; under tempo, each member's latest.
    const battle::Picks& lastPicks() const { return m_lastPicks; }
    /// The enemies' picks for this turn, if the difficulty shows them; otherwise empty.
    battle::Picks intents() const;
    std::optional<InputCount> count() const override;

    /// Empty with no audience.
    std::span<const Beat> beats() const override { return m_beats; }
    /// The same entries alone, with or without an audience.
    battle::Ledger ledger() const;
    /// The lineup's memory, with what the Source has watched here added to it.
    mind::Memory mindMemory() const { return m_log.folded(); }
    /// The lineup's grimoire, with the spells that the party has cast here added to it.
    Grimoire grimoire() const override;

    // These three do hold what is hidden. They are for replays and the Battle Lab.
    Record record() const { return {m_lineup.setup, m_deeds}; }
    /// What the Source has in mind for the latest turn.
    const mind::Plan& plan() const { return m_plan; }
    Dice mindDice() const { return m_lineup.mindDice; }

private:
    /// The one way to the battle, so that nothing is missing from its record.
    void enact(Deed deed);
    void takeTurn(const deed::Resolve& turn);
    void beginTurn();
    void think();
    void ask(battle::Side side);
    void goOnIfConfirmed();
    void resolveTurn();
    void meetNewcomers();
    void showExpectations();
    battle::Picks withScript(battle::Picks picks) const;
    mind::Plan planForEnemies();

    // In fight_count.cpp.
    bool applyCounted(const battle::MenuInput& input);
    void interrupt(std::optional<battle::Slot> exposed);
    void strike(battle::Slot striker, std::optional<battle::Slot> exposed);
    std::optional<battle::MoveId> routineStrikeOf(battle::Slot striker) const;
    void aimAgainAfter(const battle::Board& before);

    Lineup m_lineup;
    std::vector<battle::Role> m_roles;
    battle::DifficultyRules m_difficulty;
    battle::DifficultyRules m_nextDifficulty;
    battle::Battle m_battle;
    std::vector<Beat> m_beats;
    mind::Log m_log;
    Deeds m_deeds;
    mind::Plan m_plan;
    battle::Picks m_enemyPicks;
    battle::Picks m_lastPicks;
    std::size_t m_turnsPlayed = 0;
    battle::Menu m_menu;
    battle::Side m_picking = battle::Side::Party;
    int m_inputsMade = 0;
    std::map<std::pair<battle::Slot, int>, int> m_strikesMade; ///< By striker and phase.
};

} // namespace ratking::campaign
