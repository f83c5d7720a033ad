#include "core/lab/screening.h"

#include "core/campaign/ledger_text.h"
#include "core/lab/replays.h"

namespace ratking::lab {

using namespace battle;

namespace {

void putOn(const campaign::Look& look, Entity& entity, const Rulebook& rules)
{
    entity.life = look.life;
    entity.base.hp = look.fullHp;
    entity.base.ap = look.fullAp;
    entity.hp = look.hp;
    entity.ap = look.ap;
    entity.wounds = look.fullHp - look.hp;
    for (const Stat stat : allOf<Stat>())
        entity.levels[stat] = static_cast<std::int8_t>(
            std::clamp(look.levels[stat], -rules.levelLimit, rules.levelLimit));
    entity.statuses = {};
    for (const Status status : look.statuses)
        entity.statuses[status] = true;
    entity.prime.reset();
    if (look.prime)
        entity.prime = {*look.prime, 1};
}

/// A file can hold terms that the pipeline never would: with nobody to belong to.
void dropOrphanTerms(Event& event)
{
    const auto isOrphan = [](const Term& term) {
        using enum Term::Kind;
        return (!term.of && (term.kind == Attack || term.kind == Defense || term.kind == BaseHp))
               || (!term.passive && (term.kind == Passive || term.kind == Armour));
    };
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.sum; })
                std::erase_if(kind.sum.terms, isOrphan);
        },
        event);
}

} // namespace

Screening::Screening(const Rulebook& rules, campaign::Replay replay)
    : m_replay(std::move(replay)),
      m_flaw(whyUnverified(rules, m_replay))
{
    if (m_flaw)
        actOut(m_replay.vocabulary(rules));
    else
        reenact(rules, m_replay.record,
                [&](const Entry& entry, const Board& board) { addBeat(rules, entry, board); });
}

std::span<const Screening::Beat> Screening::beats() const
{
    return std::span(m_beats).first(m_position < turns() ? m_starts[m_position] : m_beats.size());
}

void Screening::actOut(const Rulebook& vocabulary)
{
    Board board;
    board.handicap = handicapIn(m_replay.record.deeds, 0);
    for (const Combatant& one : m_replay.record.setup.combatants)
        board.entities.push_back(entityFor(one));
    auto look = m_replay.looks.begin();
    for (Entry entry :
         campaign::readLedger(m_replay.ledger, vocabulary, m_replay.roles.size()).ledger) {
        for (; look != m_replay.looks.end() && look->entry <= entry.id; ++look) {
            if (indexOf(look->who) == board.entities.size())
                board.entities.push_back(entityFor({.side = roles()[indexOf(look->who)].side}));
            putOn(*look, board[look->who], vocabulary);
        }
        if (const auto* began = entry.as<event::TurnBegan>())
            board.turn = began->turn;
        if (const auto* ended = entry.as<event::Ended>())
            board.result = ended->result;
        if (const auto* revealed = entry.as<event::Revealed>())
            board[revealed->who].revealed = true;
        board.handicap.enemyHpShown |= m_replay.record.setup.open;
        dropOrphanTerms(entry.event);
        addBeat(vocabulary, entry, board);
    }
}

void Screening::addBeat(const Rulebook& rules, const Entry& entry, const Board& board)
{
    const Observation after(rules, board, Side::Party);
    m_beats.push_back({after.redacted(entry), after});
    if (entry.as<event::TurnBegan>())
        m_starts.push_back(m_beats.size());
}

Handicap handicapIn(const campaign::Deeds& deeds, int turn)
{
    Handicap handicap;
    for (const campaign::Deed& deed : campaign::deedsBefore(deeds, turn + 1)) {
        if (const auto* begin = std::get_if<campaign::deed::Begin>(&deed))
            handicap = begin->handicap;
    }
    return handicap;
}

} // namespace ratking::lab
