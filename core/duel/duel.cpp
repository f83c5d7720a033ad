#include "core/duel/duel.h"

#include "core/base/overloaded.h"
#include "core/battle/reactions.h"
#include "core/battle/resolution.h"
#include "core/battle/setup.h"
#include "core/battle/stats.h"
#include "core/duel/effect_bars.h"

namespace ratking::duel {
namespace {

battle::Board boardFor(const Team& party, const Team& rivals)
{
    battle::Board board;
    board.escapable = false;
    for (const Side side : allOf<Side>()) {
        for (const Duellist& duellist : side == Side::Party ? party : rivals) {
            board.entities.push_back(battle::entityFor(
                {.side = side, .base = duellist.base, .orbs = {battle::Orb{duellist.ability}}}));
        }
    }
    return board;
}

} // namespace

Duel::Duel(const Rules& rules, const Team& party, const Team& rivals, battle::Luck luck,
           Hundredths damageToParty)
    : m_rules(&rules),
      m_pipeline(rules.book, boardFor(party, rivals), luck),
      m_damageToParty(damageToParty)
{
    beginTurn();
    checkResult();
}

std::optional<Obstacle> Duel::whyNot(Slot caster) const
{
    if (!board()[caster].up())
        return Obstacle::Fallen;
    if (m_verdict)
        return Obstacle::Over;
    if (board()[caster].statusAmong(rules().book.statusesThat.stopActing))
        return Obstacle::Stopped;
    if (cooldownOf(caster) > 0)
        return Obstacle::Cooldown;
    if (m_casts[sideOf(caster)])
        return Obstacle::Casting;
    if (globalCooldownOf(sideOf(caster)) > 0)
        return Obstacle::GlobalCooldown;
    return std::nullopt;
}

bool Duel::press(Slot caster, Slot target)
{
    if (whyNot(caster) || !board()[target].up())
        return false;
    const Side side = sideOf(caster);
    m_sideReadyAt[side] = m_now + rules().time().globalCooldown;
    if (const Ticks cast = rules()[abilityOf(caster)].cast; cast > 0)
        m_casts[side] = Cast{caster, target, m_now, m_now + cast};
    else
        startCooldown(caster);
    resolve(caster, target);
    return true;
}

bool Duel::letGo(Side side)
{
    if (m_verdict || !m_casts[side])
        return false;
    const Slot caster = std::exchange(m_casts[side], std::nullopt)->caster;
    m_sideReadyAt[side] = m_now;
    m_pipeline.releaseCharge(caster);
    m_pipeline.write(
        battle::event::MoveFailed{caster, abilityOf(caster), battle::Hindrance::LetGo});
    return true;
}

bool Duel::concede(Side side)
{
    if (m_verdict)
        return false;
    end(side, battle::Ending::Conceded);
    return true;
}

void Duel::tick()
{
    if (m_verdict)
        return;
    const battle::RealTime& time = rules().time();
    ++m_now;
    // The pulse comes before the timers, so a mark has as many pulses whenever it is given.
    if (m_now % time.pulse == 0)
        settle(static_cast<std::size_t>(m_pipeline.write(battle::event::TurnEnding{})));
    if (!m_verdict)
        countDown();
    if (!m_verdict && m_now % time.turn == 0 && m_now < time.limit)
        beginTurn();
    for (const Side side : allOf<Side>())
        land(side);
    if (!m_verdict && m_now >= time.limit) {
        end(Side::Party, battle::Ending::OutOfTurns);
        m_verdict = Verdict::Drawn;
    }
}

void Duel::beginTurn()
{
    const Hundredths healing = std::max(0, 100 - board().turn * rules().time().healingFade);
    m_pipeline.beginTurn({.damageToParty = m_damageToParty, .versus = true, .healing = healing});
}

/// For a cast, the first call begins the charge and the second makes the move.
void Duel::resolve(Slot caster, Slot target)
{
    const std::size_t first = ledger().size();
    battle::resolveMove(m_pipeline, {caster, {abilityOf(caster), target}, true}, {});
    settle(first);
}

void Duel::land(Side side)
{
    if (m_verdict || !m_casts[side] || m_casts[side]->lands > m_now)
        return;
    const Cast cast = *std::exchange(m_casts[side], std::nullopt);
    startCooldown(cast.caster);
    resolve(cast.caster, cast.target);
}

void Duel::countDown()
{
    const std::size_t first = ledger().size();
    for (const Slot slot : board().allSlots())
        m_pipeline.expire(slot);
    m_pipeline.expirePassives();
    if (ledger().size() > first)
        settle(first);
}

void Duel::settle(std::size_t first)
{
    battle::react(m_pipeline, first);
    for (const Slot slot : board().allSlots())
        thinEffects(slot);
    // A cast that was broken is spent, which is what makes an interrupt worth its while.
    for (std::optional<Cast>& cast : m_casts.values) {
        if (cast && !board()[cast->caster].charging)
            startCooldown(std::exchange(cast, std::nullopt)->caster);
    }
    checkResult();
}

void Duel::startCooldown(Slot who)
{
    m_readyAt[who] = m_now + rules()[abilityOf(who)].cooldown;
}

/// One effect too many pushes out whichever is nearest its end.
void Duel::thinEffects(Slot who)
{
    const Overloaded takeOff{[&](battle::PassiveId mark) { m_pipeline.remove(who, mark); },
                             [&](battle::Status status) {
                                 m_pipeline.loseStatus(who, status, battle::StatusEnd::Replaced);
                             }};
    std::vector<EffectBar> bars = effectBarsOf(rules().book, board()[who]);
    while (std::ssize(bars) > rules().time().mostEffects) {
        const auto shortest = std::ranges::min_element(bars, {}, &EffectBar::left);
        std::visit(takeOff, shortest->what);
        bars.erase(shortest);
    }
}

bool Duel::canHarm(Side side) const
{
    const auto isArmed = [this](Slot slot) { return rules().harms(abilityOf(slot)); };
    const auto isSuffering = [this](Slot slot) {
        return std::ranges::any_of(board()[slot].passives, [this](const battle::Held& mark) {
            return rules().harms(mark.passive);
        });
    };
    return std::ranges::any_of(board().upOn(side), isArmed)
           || std::ranges::any_of(board().upOn(opposite(side)), isSuffering);
}

/// As in a battle, the party wins if both sides lose at once.
void Duel::checkResult()
{
    for (const Side side : {Side::Enemies, Side::Party}) {
        if (!m_verdict && board().upOn(side).empty())
            end(side, battle::Ending::SideFell);
    }
    for (const Side side : {Side::Enemies, Side::Party}) {
        if (!m_verdict && !canHarm(side))
            end(side, battle::Ending::Disarmed);
    }
}

void Duel::end(Side loser, battle::Ending how)
{
    const bool won = loser == Side::Enemies;
    m_verdict = won ? Verdict::Won : Verdict::Lost;
    m_casts = {};
    m_pipeline.end(won ? battle::Result::Victory : battle::Result::Defeat, how);
}

} // namespace ratking::duel
