#include "core/battle/pipeline.h"

#include "core/battle/in_force.h"
#include "core/battle/stats.h"
#include "core/battle/stone.h"
#include "core/battle/tempo.h"

namespace ratking::battle {

Pipeline::Pipeline(const Rulebook& rules, const Board& board, Luck luck)
    : m_rules(&rules),
      m_board(board),
      m_rarities(rules, board),
      m_ranks(board),
      m_luck(luck)
{
    constexpr std::size_t usualTurn = 64; // A look-ahead seldom needs more.
    m_ledger.reserve(usualTurn);
}

void Pipeline::restart(const Board& board, Luck luck)
{
    m_board = board;
    m_luck = luck;
    for (; !m_ledger.empty(); m_ledger.pop_back()) {
        if (auto* damaged = std::get_if<event::Damaged>(&m_ledger.back().event))
            m_spareLists.push_back(std::move(damaged->sum.terms));
        else if (auto* healed = std::get_if<event::Healed>(&m_ledger.back().event))
            m_spareLists.push_back(std::move(healed->sum.terms));
    }
    m_snapshots.clear();
    m_turnMark.reset();
    recountAll();
}

void Pipeline::recount(Slot who)
{
    m_ranks.place(who, m_board[who]);
    m_ranksChanged = true;
}

void Pipeline::recountAll()
{
    m_rarities = {rules(), m_board};
    m_ranks = Ranks(m_board);
    m_ranksChanged = true;
}

EntryId Pipeline::beginTurn(const Handicap& handicap)
{
    m_board.handicap = handicap;
    std::optional<Tempo>& tempo = m_board.tempo;
    if (m_board.keepsTime() || !tempo->actor)
        ++m_board.turn;
    if (tempo) {
        tempo = nextTurn(rules(), m_board);
        // What shields for the rest of a turn has lasted until this one.
        m_board[*tempo->actor].braces = {};
        m_board[*tempo->actor].shielded = false;
    }
    for (Entity& entity : m_board.entities) {
        entity.expected.clear();
        entity.foreseen = false;
        entity.lostThisTurn = 0;
    }
    for (const Slot slot : m_rarities.announcers)
        m_board[slot].announcements.eraseIf(
            [&](const Announcement& blow) { return blow.turn < m_board.turnOf(slot); });
    for (const Slot slot : m_ranks.all() - m_ranks.up) {
        if (!canDie(m_board[slot]))
            dropAnnouncementsAt(slot);
    }
    return write(event::TurnBegan{m_board.turn, tempo ? tempo->actor : std::nullopt});
}

void Pipeline::announce(Slot who, const Pick& pick)
{
    m_rarities.announcers.insert(who);
    auto& announcements = m_board[who].announcements;
    announcements.eraseIf(
        [&](const Announcement& blow) { return blow.turn > m_board.turnOf(who); });
    announcements.push_back({pick, turnAfterAnswer(rules(), m_board, who)});
    if (Orb* orb = m_board[who].orbFor(pick.move))
        orb->seen = true;
    write(event::Announced{who, pick});
}

void Pipeline::fixOrder(const Slots& order)
{
    for (Entity& entity : m_board.entities)
        entity.link.reset();
    write(event::OrderFixed{order});
}

void Pipeline::expire(Slot who)
{
    Entity& entity = m_board[who];
    if (!m_board.tempo) {
        entity.braces = {};
        entity.shielded = false;
    }
    if (runsOut(entity.priorityTurns)) {
        entity.priority = 0;
        write(event::PriorityChanged{who, 0});
    }
    if (entity.statusTurns != EnumMap<Status, TurnsLeft>{}) {
        for (const Status status : entity.statusesHeld()) {
            if (runsOut(entity.statusTurns[status]))
                loseStatus(who, status, StatusEnd::Expired);
        }
    }
    if (entity.prime && runsOut(entity.prime->turnsLeft))
        write(event::PrimeFaded{who, std::exchange(entity.prime, std::nullopt)->type});
}

FixedVector<MoveId, maxOrbs> Pipeline::aftermathsDue(Slot who)
{
    m_rarities.awaitingAftermath.erase(who);
    FixedVector<MoveId, maxOrbs> due;
    for (Orb& orb : m_board[who].orbs) {
        if (runsOut(orb.aftermathTurns))
            due.push_back(orb.move);
        if (orb.aftermathTurns > 0)
            m_rarities.awaitingAftermath.insert(who);
    }
    return due;
}

void Pipeline::end(Result result, Ending how)
{
    if (m_board.result != Result::Ongoing)
        return;
    for (const Slot slot : m_board.allSlots())
        breakCharm(slot);
    m_board.result = result;
    write(event::Ended{result, how});
}

void Pipeline::pay(Slot who, MoveId move)
{
    Entity& user = m_board[who];
    event::Paid paid{who, apCostOf(rules(), user, rules()[move])};
    user.ap -= paid.ap;
    if (needsDice(rules(), user, move))
        user.stone.dice = *diceLeftBy(rules()[move].sigils, user.stone.dice);
    if (Orb* orb = user.orbFor(move)) {
        orb->seen = true;
        if (rules()[move].stacks)
            paid.stacksLeft = --orb->stacks;
    }
    if (paid.ap > 0 || paid.stacksLeft)
        write(paid);
}

std::optional<EntryId> Pipeline::detonate(Slot who, MoveId move, Slot by)
{
    std::optional<Condition::Prime>& prime = m_board[who].prime;
    if (!prime || prime->type != rules()[move].detonates)
        return std::nullopt;
    return write(event::Detonated{who, std::exchange(prime, std::nullopt)->type, move, by});
}

void Pipeline::prime(Slot who, PrimeType type)
{
    Entity& entity = m_board[who];
    if (!entity.up())
        return;
    event::Primed primed{who, type};
    if (entity.prime && entity.prime->type != type)
        primed.replaced = entity.prime->type;
    entity.prime = Condition::Prime{type, m_board.timer(who, rules().primeTurns)};
    write(primed);
}

void Pipeline::awaitAftermath(Slot who, MoveId move)
{
    // A move that was copied may have gone with a change of part.
    if (Orb* orb = m_board[who].orbFor(move))
        orb->aftermathTurns = untilEndOf(rules()[move].aftermath->turns);
    m_rarities.awaitingAftermath.insert(who);
}

EntryId Pipeline::beginCharge(Slot who, const Pick& pick)
{
    m_rarities.charging.insert(who);
    m_board[who].charging = pick;
    return write(event::ChargeBegan{who, pick});
}

void Pipeline::breakCharge(Slot who)
{
    if (const std::optional<Pick> pick = std::exchange(m_board[who].charging, std::nullopt))
        write(event::ChargeBroken{who, pick->move});
}

void Pipeline::setAp(Slot who, int ap)
{
    Entity& entity = m_board[who];
    const int from = std::exchange(entity.ap, std::clamp(ap, 0, entity.base.ap));
    write(event::ApChanged{who, from, entity.ap});
}

void Pipeline::setLevel(Slot who, Stat stat, int level)
{
    const int to = std::clamp(level, -rules().levelLimit, rules().levelLimit);
    const int from = std::exchange(m_board[who].levels[stat], static_cast<std::int8_t>(to));
    // A shift that the limit swallows is news; setting a level to what it was is not.
    if (level != from)
        write(event::LevelChanged{who, stat, from, to});
}

void Pipeline::inflict(Slot who, Status status)
{
    const Entity& entity = m_board[who];
    if (!entity.up())
        return;
    const auto& meetings = rules().statuses[status].meetings;
    const auto meeting = std::ranges::find_if(
        meetings, [&](const StatusRule::Meeting& with) { return entity.statuses[with.held]; });
    const bool meets = meeting != meetings.end();

    const std::optional<Status> result = meets ? meeting->leaves : status;
    if (result && entity.statuses[*result]) {
        write(event::StatusMissed{who, *result, true});
        return;
    }
    if (const auto passive = immunityTo(rules(), m_board, who, status)) {
        write(event::Resisted{who, status, *passive});
        return;
    }
    if (meets)
        loseStatus(who, meeting->held, StatusEnd::Replaced);
    if (result)
        gainStatus(who, *result);
}

void Pipeline::gainStatus(Slot who, Status status)
{
    const std::optional<int> turns = rules().statuses[status].turns;
    m_board[who].statusTurns[status] = turns ? m_board.timer(who, *turns) : TurnsLeft{};
    if (!std::exchange(m_board[who].statuses[status], true))
        write(event::StatusGained{who, status});
    if (rules().statuses[status].stopsActing)
        breakCharge(who);
}

void Pipeline::loseStatus(Slot who, Status status, StatusEnd how)
{
    m_board[who].statusTurns[status] = 0;
    if (std::exchange(m_board[who].statuses[status], false))
        write(event::StatusLost{who, status, how});
}

void Pipeline::brace(Slot who, Brace brace)
{
    m_board[who].braces[brace] = true;
    write(event::Braced{who, brace});
}

void Pipeline::setPriority(Slot who, int priority, int turns)
{
    if (m_board.tempo) // There is no order for it to change.
        return;
    m_board[who].priority = static_cast<std::int8_t>(priority);
    m_board[who].priorityTurns = untilEndOf(turns);
    write(event::PriorityChanged{who, priority});
}

void Pipeline::link(Slot who, Slot target)
{
    if (who == target || m_board.tempo)
        return;
    m_board[who].link = Condition::PendingLink{target, ++m_board.linksMade};
    write(event::Linked{who, target});
}

void Pipeline::boost(Side side, Element element, Hundredths bonus)
{
    m_board.field.boosts[side][element] = bonus;
    write(event::Boosted{side, element, bonus});
}

void Pipeline::reveal(Slot who)
{
    m_board[who].revealed = true;
    write(event::Revealed{who});
}

void Pipeline::expect(Slot who, MoveId move)
{
    const std::optional<Seer> seer = seerOf(rules(), m_board, who);
    if (!seer || m_board[who].expected.size() >= seer->moves)
        return;
    m_board[who].expected.push_back(move);
    write(event::Expected{who, seer->who, move});
}

void Pipeline::meetExpectation(Slot who, MoveId move)
{
    Entity& entity = m_board[who];
    const std::optional<Seer> seer = seerOf(rules(), m_board, who);
    if (!seer)
        return;
    entity.foreseen = std::ranges::count(entity.expected, move) > 0;
    write(entity.foreseen ? Event(event::Foreseen{who, seer->who})
                          : Event(event::Unforeseen{who, seer->who}));
}

void Pipeline::nextPhase(Slot who)
{
    write(event::PhaseBegan{who, ++m_board[who].phase});
}

} // namespace ratking::battle
