#include "core/campaign/fight.h"

#include "core/battle/in_force.h"
#include "core/battle/legality.h"
#include "core/mind/expectation.h"

namespace ratking::campaign {

using namespace battle;

Lineup Lineup::of(const Scenario& scenario)
{
    Lineup lineup{scenario.setup};
    for (const std::vector<Scenario::Order>& turn : scenario.turns) {
        Picks& picks = lineup.script.emplace_back();
        for (const Scenario::Order& order : turn)
            picks[order.who] = order.pick;
    }
    return lineup;
}

Fight::Fight(const Rulebook& rules, Lineup lineup, const DifficultyRules& difficulty,
             Audience audience)
    : m_lineup(std::move(lineup)),
      m_roles(m_lineup.setup.roles()),
      m_nextDifficulty(difficulty),
      m_battle(rules, openingBoard(rules, m_lineup.setup), m_lineup.setup.luck),
      m_log(std::move(m_lineup.mindMemory)),
      m_menu(observation())
{
    if (audience == Audience::Watching) {
        m_battle.setWitness([this](const Entry& entry, const Board& board) {
            const Observation after(m_battle.rules(), board, Side::Party);
            m_beats.push_back({after.redacted(entry), after});
        });
    }
    for (const Deed& deed : m_lineup.past)
        enact(deed);
    if (!m_battle.over())
        beginTurn();
}

bool Fight::apply(const MenuInput& input)
{
    if (count())
        return applyCounted(input);
    if (m_battle.over() || !m_menu.apply(input))
        return false;
    goOnIfConfirmed();
    return true;
}

bool Fight::proceed()
{
    if (phase() != Phase::Resolved || m_battle.over())
        return false;
    beginTurn();
    return true;
}

void Fight::intervene(Slot who, const Sway& sway)
{
    if (const auto* shift = std::get_if<effect::ShiftLevel>(&sway))
        enact(deed::ShiftLevel{who, shift->stat, shift->by});
    else
        enact(deed::Reveal{who});
}

void Fight::enact(Deed deed)
{
    if (m_battle.over())
        return;
    if (const auto* strike = std::get_if<deed::Strike>(&deed))
        ++m_strikesMade[{strike->who, m_battle.board()[strike->who].phase}];
    if (const auto* turn = std::get_if<deed::Resolve>(&deed)) {
        takeTurn(*turn);
    } else {
        perform(deed, m_battle);
        meetNewcomers();
    }
    m_deeds.push_back(std::move(deed));
}

void Fight::takeTurn(const deed::Resolve& turn)
{
    const Board& board = m_battle.board();
    const Picks picks = picksOf(turn.order);
    for (const Slot slot : board.allSlots()) {
        const bool byHand = board[slot].side == Side::Party || m_lineup.enemiesByHand;
        if (board.isTurnOf(slot))
            m_lastPicks[slot] = byHand ? picks[slot] : std::nullopt;
    }
    const Observation whilePicking(m_battle.rules(), board, Side::Enemies);
    const std::size_t firstEntry = m_battle.ledger().size();
    perform(turn, m_battle);
    ++m_turnsPlayed;
    meetNewcomers();
    m_log.record(whilePicking, std::span(m_battle.ledger()).subspan(firstEntry));
}

void Fight::ask(Side side)
{
    m_picking = side;
    m_menu = Menu({m_battle.rules(), m_battle.board(), side}, m_lastPicks);
    goOnIfConfirmed();
}

void Fight::goOnIfConfirmed()
{
    if (m_menu.stage() != Menu::Stage::Confirmed || m_battle.over())
        return;
    if (m_picking == Side::Party) {
        resolveTurn();
        return;
    }
    m_enemyPicks = m_menu.picks();
    ask(Side::Party);
}

void Fight::resolveTurn()
{
    const Board& board = m_battle.board();
    Picks picks;
    for (const Slot slot : board.allSlots()) {
        if (board.isTurnOf(slot) && !board[slot].charging)
            picks[slot] = (board[slot].side == Side::Party ? m_menu.picks() : m_enemyPicks)[slot];
    }
    enact(deed::Resolve{ordersOf(picks)});
}

bool Fight::wasCalledOff() const
{
    return std::ranges::any_of(m_battle.ledger(), [](const Entry& entry) {
        const auto* ended = entry.as<event::Ended>();
        return ended && ended->how == Ending::CalledOff;
    });
}

Slots Fight::spokenTo() const
{
    Slots listeners;
    for (const Entry& entry : m_battle.ledger()) {
        if (entry.as<event::TurnBegan>())
            listeners = {};
        if (const auto* talked = entry.as<event::Talked>();
            talked && m_battle.board()[talked->target].up()
            && std::ranges::count(listeners, talked->target) == 0)
            listeners.push_back(talked->target);
    }
    return listeners;
}

std::optional<Slot> Fight::surpriser() const
{
    Slots latest;
    SlotMap<int> times;
    for (const Entry& entry : m_battle.ledger()) {
        if (entry.as<event::TurnBegan>())
            latest = {};
        if (const auto* surprise = entry.as<event::Unforeseen>()) {
            ++times[surprise->who];
            if (!m_battle.board()[surprise->who].facet)
                latest.push_back(surprise->who);
        }
    }
    if (latest.empty())
        return std::nullopt;
    return std::ranges::min(latest, {}, [&](Slot who) { return times[who]; });
}

Fight::Phase Fight::phase() const
{
    return m_menu.stage() == Menu::Stage::Confirmed || m_battle.over() ? Phase::Resolved
                                                                       : Phase::Choosing;
}

Observation Fight::observation() const
{
    return {m_battle.rules(), m_battle.board(), Side::Party};
}

std::optional<Spectacle::Choosing> Fight::choosing() const
{
    if (phase() != Phase::Choosing)
        return std::nullopt;
    return Choosing{m_menu,
                    {m_battle.rules(), m_battle.board(), m_picking},
                    m_lastPicks,
                    m_picking == Side::Party ? intents() : Picks{}};
}

Picks Fight::partyPicks() const
{
    return m_picking == Side::Party ? m_menu.picks() : Picks{};
}

Picks Fight::intents() const
{
    return m_difficulty.intentsShown && phase() == Phase::Choosing ? m_enemyPicks : Picks{};
}

Ledger Fight::ledger() const
{
    const Observation seen = observation();
    Ledger entries = m_battle.ledger();
    for (Entry& entry : entries)
        entry = seen.redacted(entry);
    return entries;
}

Grimoire Fight::grimoire() const
{
    return withSpellsCast(m_lineup.grimoire, m_battle.rules(), m_battle.ledger(), m_roles);
}

void Fight::beginTurn()
{
    m_difficulty = m_nextDifficulty;
    enact(deed::Begin{m_difficulty.handicap});
    showExpectations();
    if (!m_lineup.enemiesByHand)
        think();
    ask(m_lineup.enemiesByHand ? Side::Enemies : Side::Party);
}

void Fight::think()
{
    m_plan = planForEnemies();
    m_enemyPicks = withScript(m_plan.picks);
    for (const Slot enemy : m_battle.board().slotsOf(Side::Enemies)) {
        if (m_enemyPicks[enemy] != m_plan.picks[enemy])
            m_plan.reasoning[enemy] = {};
        else if (m_plan.noticed[enemy])
            enact(deed::GiveReason{enemy, *m_plan.noticed[enemy]});
        if (m_plan.announcements[enemy])
            enact(deed::Announce{enemy, *m_plan.announcements[enemy]});
    }
}

/// They are shown, and so are a rule of the battle: no difficulty shortens the memory behind them.
void Fight::showExpectations()
{
    const Board& board = m_battle.board();
    for (const Slot member : board.upOn(Side::Party)) {
        const std::optional<Seer> seer = seerOf(m_battle.rules(), board, member);
        if (!seer || !board.isTurnOf(member))
            continue;
        for (const MoveId move :
             mind::expectedOf(member, {m_battle.rules(), board, Side::Enemies}, m_log, seer->who,
                              m_lineup.temperaments[seer->who].memory))
            enact(deed::Expect{member, move});
    }
}

mind::Plan Fight::planForEnemies()
{
    const Board& board = m_battle.board();
    const bool bossLeads = std::ranges::any_of(board.entities, &Entity::boss);
    return mind::planTurn({m_battle.rules(), board, Side::Enemies}, m_lineup.temperaments, m_log,
                          {m_difficulty.jointPlans || bossLeads, m_difficulty.memory},
                          m_lineup.mindDice);
}

void Fight::meetNewcomers()
{
    const Board& board = m_battle.board();
    addSummonedRoles(m_roles, m_battle.rules(), board);
    m_log.introduce(m_roles);
    for (const Slot slot : board.allSlots()) {
        if (board[slot].summoned)
            m_lineup.temperaments[slot] = m_lineup.summons[*board[slot].summoned];
    }
}

Picks Fight::withScript(Picks picks) const
{
    const Board& board = m_battle.board();
    if (m_turnsPlayed >= m_lineup.script.size())
        return picks;
    // The player need not follow the script, so a scripted pick may have become impossible.
    for (const Slot enemy : board.slotsOf(Side::Enemies)) {
        const std::optional<Pick>& scripted = m_lineup.script[m_turnsPlayed][enemy];
        if (!board.isTurnOf(enemy))
            continue;
        if (!scripted || !whyNotPick(m_battle.rules(), board, enemy, *scripted))
            picks[enemy] = scripted;
    }
    return picks;
}

} // namespace ratking::campaign
