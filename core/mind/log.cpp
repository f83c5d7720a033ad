#include "core/mind/log.h"

#include <set>

namespace ratking::mind {

using namespace battle;

namespace {

constexpr std::size_t recentTurns = 3;
constexpr int shakingPercent = 75;

} // namespace

void Log::introduce(const std::vector<Role>& roles)
{
    std::ranges::transform(roles, m_cast.values.begin(), &Role::id);
}

void Log::record(const Observation& seen, std::span<const Entry> entries)
{
    const Board& board = seen.estimate();
    Picks party = watch(seen, entries);
    if (board.keepsTime() || m_turns.empty())
        m_turns.emplace_back();
    Tally counts;
    for (const Slot slot : board.allSlots()) {
        if (board[slot].phase != m_phases[slot].number)
            m_phases[slot] = {board[slot].phase, board.turnOf(slot)};
        if (board[slot].home == Side::Enemies && !board[slot].threadless)
            m_foughtAgainst[slot] = true;
        if (board[slot].side == Side::Enemies)
            party[slot].reset();
        else if (party[slot] && !board[slot].charging) // A charged move was picked a turn before.
            count(counts, seen, slot, *party[slot]);
    }
    addTo(m_turns.back(), counts);
    addTo(m_battle, counts);
    for (const Slot slot : board.allSlots()) {
        if (board.isTurnOf(slot))
            m_lastTurn[slot] = party[slot];
    }
}

/// Gives the picks that the entries show. Whoever was skipped has shown none.
Picks Log::watch(const Observation& seen, std::span<const Entry> entries)
{
    const Board& board = seen.estimate();
    const auto wasThere = [&](Slot slot) { return indexOf(slot) < board.entities.size(); };
    Picks watched;
    std::optional<event::MoveUsed> doing;
    for (const Entry& unredacted : entries) {
        const Entry entry = seen.redacted(unredacted);
        if (!entry.cause || entry.as<event::Reacted>())
            doing.reset();
        if (const auto* used = entry.as<event::MoveUsed>()) {
            doing = *used;
            watched[used->who] = {used->move, used->insteadOf ? used->insteadOf : used->target};
        } else if (const auto* charge = entry.as<event::ChargeBegan>()) {
            if (!charge->pick.target || wasThere(*charge->pick.target))
                watched[charge->who] = charge->pick;
        } else if (const auto* failed = entry.as<event::MoveFailed>()) {
            watched[failed->who] = {failed->move};
        } else if (const auto* hit = entry.as<event::Damaged>()) {
            if (wasThere(hit->who) && hit->kind != DamageKind::Ailment
                && std::int64_t{hit->amount} * 100
                       >= std::int64_t{board[hit->who].base.hp} * shakingPercent)
                m_shaken[hit->who] = true;
        } else if (doing && board[doing->who].side == Side::Party
                   && board[doing->who].home == Side::Party) {
            noteMoment(seen, *doing, entry);
        }
    }
    return watched;
}

int Log::turnOfPhase(const Board& board, Slot who) const
{
    return board[who].phase == m_phases[who].number
               ? board.turnOf(who) - m_phases[who].firstTurn + 1
               : 1;
}

void Log::count(Tally& counts, const Observation& seen, Slot who, const Pick& pick)
{
    const Board& board = seen.estimate();
    const Move& move = seen.rules()[pick.move];
    for (const auto& [situation, subject] :
         promptsFor(seen.rules(), board, m_cast, m_lastTurn, who)) {
        // A pick says something about aim only if it was aimed at the subject's side.
        if (isAboutAim(situation.cue)
            && (!move.takesTarget() || !pick.target
                || board[*pick.target].side != board[*subject].side))
            continue;
        Answers& answers = counts[situation];
        ++answers.chances;
        const bool onSubject = situation.cue == Cue::Favourite
                                   ? m_cast[*pick.target] == situation.about
                                   : !subject || !move.takesTarget() || pick.target == subject;
        if (onSubject)
            ++answers.times[move.id];
    }
}

void Log::noteMoment(const Observation& seen, const event::MoveUsed& doing, const Entry& entry)
{
    const auto note = [&](Moment::Kind kind, Slot whom) {
        m_moments[kind] = {kind, m_cast[doing.who], seen.rules()[doing.move].id, m_cast[whom],
                           seen.estimate().turn};
    };
    if (const auto* risen = entry.as<event::Revived>())
        note(Moment::Kind::Rescue, risen->who);
    else if (const auto* burst = entry.as<event::Detonated>())
        note(Moment::Kind::Detonation, burst->who);
    else if (const auto* fell = entry.as<event::KnockedDown>())
        note(Moment::Kind::Knockout, fell->who);
}

Tally Log::recall(MemoryTier tier, Slot enemy) const
{
    if (tier < MemoryTier::Battle) {
        const std::size_t window = tier == MemoryTier::Turn ? 1 : recentTurns;
        Tally sum;
        for (const Tally& turn : std::span(m_turns).last(std::min(window, m_turns.size())))
            addTo(sum, turn);
        return sum;
    }
    Tally sum = m_battle;
    if (tier == MemoryTier::All)
        addTo(sum, m_past.all);
    else if (const auto met = m_past.byEnemy.find(m_cast[enemy]);
             tier == MemoryTier::Kind && met != m_past.byEnemy.end())
        addTo(sum, met->second);
    return sum;
}

Memory Log::folded() const
{
    std::set<std::string> kinds;
    for (std::size_t i = 0; i < maxEntities; ++i) {
        if (m_foughtAgainst.values[i])
            kinds.insert(m_cast.values[i]);
    }
    if (kinds.empty()) // Nobody with a thread was there to see it.
        return m_past;
    Memory memory = m_past;
    addTo(memory.all, m_battle);
    for (const std::string& kind : kinds)
        addTo(memory.byEnemy[kind], m_battle);
    for (const std::optional<Moment>& moment : m_moments.values) {
        if (moment)
            memory.keep(*moment);
    }
    return memory;
}

} // namespace ratking::mind
