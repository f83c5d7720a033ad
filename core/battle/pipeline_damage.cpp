// The part of the pipeline that changes HP and life, and who is on the board.

#include "core/battle/pipeline.h"

#include "core/battle/in_force.h"
#include "core/battle/setup.h"
#include "core/battle/stats.h"

#include <limits>

namespace ratking::battle {
namespace {

Fraction factorOf(const Mutator& mutator, const Board& board, Slot holder)
{
    const Fraction each = Fraction::hundredths(mutator.factor);
    if (!mutator.perAlly)
        return each;
    Fraction product = 1;
    for (const Slot ally : board.upOn(board[holder].side)) {
        if (ally != holder)
            product = compounded(product, each);
    }
    return product;
}

void addMutatorsTo(Sum& sum, const Rulebook& rules, const Board& board, Quantity quantity,
                   Slot holder, Slot other, Element element)
{
    forEachPassive(rules, board, holder, [&](PassiveId passive) {
        for (const Mutator& mutator : rules[passive].mutators) {
            if (mutator.of != quantity || mutator.element.value_or(element) != element
                || !isMet(mutator.proviso, board[holder], board[other]))
                continue;
            if (const Fraction factor = factorOf(mutator, board, holder); factor != 1)
                sum.terms.push_back({Term::Kind::Passive, factor, holder, passive});
            if (mutator.armour != 0)
                sum.terms.push_back({Term::Kind::Armour, mutator.armour, holder, passive});
        }
    });
}

/// A count that a long battle cannot overflow.
void addUpTo(int& count, int more)
{
    count += std::min(more, std::numeric_limits<int>::max() - count);
}

} // namespace

void Pipeline::addMutators(Sum& sum, Quantity quantity, Slot holder, Slot other,
                           Element element) const
{
    if (m_rarities.concern(holder, m_board[holder].side, quantity))
        addMutatorsTo(sum, rules(), m_board, quantity, holder, other, element);
}

std::vector<Term> Pipeline::listOf(std::initializer_list<Term> terms)
{
    std::vector<Term> list;
    if (m_spareLists.empty()) {
        constexpr std::size_t usualMost = 8; // With a mutator or two, and Guard.
        list.reserve(usualMost);
    } else {
        list = std::move(m_spareLists.back());
        m_spareLists.pop_back();
    }
    list.clear();
    for (const Term& term : terms)
        list.push_back(term);
    return list;
}

Sum Pipeline::mutated(Slot who, Harm& harm) const
{
    const Entity& victim = m_board[who];
    const bool party = victim.home == Side::Party;
    Sum sum{std::move(harm.terms), party ? Rounding::Down : Rounding::Up};
    if (m_board.handicap.versus)
        sum.rounding = Rounding::Nearest;
    const auto scale = [&sum](bool applies, Term::Kind kind, Hundredths factor) {
        if (applies && factor != 100)
            sum.terms.push_back({kind, Fraction::hundredths(factor)});
    };
    if (harm.kind == DamageKind::Hit) {
        addMutators(sum, Quantity::HitsDealt, *harm.by, who, harm.element);
        addMutators(sum, Quantity::HitsTaken, who, *harm.by, harm.element);
    } else if (harm.kind == DamageKind::Ailment) {
        addMutators(sum, Quantity::AilmentsTaken, who, who, harm.element);
    }
    scale(victim.braces[Brace::Guard], Term::Kind::Guard, rules().braceFactor);
    scale(victim.braces[Brace::Link], Term::Kind::Link, rules().braceFactor);
    scale(victim.boss && harm.kind == DamageKind::Ailment, Term::Kind::Boss,
          rules().bossAilmentFactor);
    scale(party && harm.kind != DamageKind::Flat, Term::Kind::Difficulty,
          m_board.handicap.damageToParty);
    scale(victim.shielded, Term::Kind::Shield, 0);
    return sum;
}

int Pipeline::damage(Slot who, Harm harm)
{
    Entity& victim = m_board[who];
    if (!victim.present())
        return 0;
    Sum sum = mutated(who, harm);
    const int amount = *sum.total();
    const int lost = std::min(amount, victim.hp);
    victim.hp -= lost;
    victim.wounds += lost;
    addUpTo(victim.lostThisTurn, lost);
    if (harm.by && m_board[*harm.by].side != victim.side)
        addUpTo(m_board[*harm.by].dealt, amount);
    const bool braced = victim.braces != EnumMap<Brace, bool>{};
    const Because hit(*this,
                      write(event::Damaged{who, amount, harm.kind, harm.element, harm.ailment,
                                           braced, victim.shielded, harm.by, std::move(sum)}));
    if (amount == 0)
        return 0;

    if (victim.life == Life::Down) {
        if (canDie(victim)) {
            victim.life = Life::Dead;
            recount(who);
            write(event::Died{who});
        }
    } else if (victim.hp == 0) {
        fall(who);
    } else {
        while (const auto status = victim.statusAmong(rules().statusesThat.endOnDamage))
            loseStatus(who, *status, StatusEnd::Woke);
    }
    return amount;
}

void Pipeline::heal(Slot who, Slot by, std::vector<Term> terms)
{
    Entity& patient = m_board[who];
    if (!patient.up())
        return;
    Sum sum{std::move(terms), Rounding::Nearest};
    addMutators(sum, Quantity::HealsGiven, by, who, Element::None);
    addMutators(sum, Quantity::HealsTaken, who, by, Element::None);
    if (const Hundredths left = m_board.handicap.healing; left != 100)
        sum.terms.push_back({Term::Kind::Fading, Fraction::hundredths(left)});
    const int amount = *sum.total();
    patient.hp += std::min(amount, patient.base.hp - patient.hp);
    patient.wounds = std::max(0, patient.wounds - amount);
    write(event::Healed{who, amount, by, std::move(sum)});
}

bool Pipeline::canDie(const Entity& entity) const
{
    return m_board.handicap.partyCanDie || entity.home != Side::Party;
}

void Pipeline::fall(Slot who)
{
    Entity& entity = m_board[who];
    // What becomes of a named enemy is for the player to say, afterwards.
    const bool dies =
        entity.statusAmong(rules().statusesThat.areFatalAtZero) && canDie(entity) && !entity.named;
    entity.life = dies ? Life::Dead : Life::Down;
    entity.hp = 0;
    entity.wounds = 0;
    strip(who);
    write(dies ? Event(event::Died{who}) : Event(event::KnockedDown{who}));
}

/// Takes away all that only someone who is up can have.
void Pipeline::strip(Slot who)
{
    Entity& entity = m_board[who];
    entity.statuses = {};
    entity.statusTurns = {};
    entity.prime.reset();
    entity.passives.eraseIf(
        [this](const Held& held) { return rules()[held.passive].kind == PassiveKind::Mark; });
    entity.side = entity.home;
    entity.charging.reset();
    entity.leaving = false;
    entity.announcements.clear();
    dropAnnouncementsAt(who);
    m_rarities.review(rules(), m_board, who);
    recount(who);
}

/// A blow lapses when its target falls or rises, so no finishing blow comes without a full warning.
void Pipeline::dropAnnouncementsAt(Slot target)
{
    for (const Slot slot : m_rarities.announcers) {
        m_board[slot].announcements.eraseIf(
            [target](const Announcement& blow) { return blow.pick.target == target; });
    }
}

void Pipeline::setHp(Slot who, int hp)
{
    Entity& entity = m_board[who];
    if (!entity.up())
        return;
    entity.hp = std::clamp(hp, 1, entity.base.hp);
    write(event::HpSet{who, entity.hp});
}

void Pipeline::feignDeath(Slot who, Hundredths revival)
{
    Entity& entity = m_board[who];
    if (!entity.up())
        return;
    fall(who);
    if (entity.life == Life::Down) {
        entity.shielded = true;
        entity.revival = revival;
        write(event::DeathFeigned{who});
    }
}

void Pipeline::revive(Slot who, Hundredths share)
{
    Entity& entity = m_board[who];
    if (entity.life != Life::Down)
        return;
    entity.life = Life::Up;
    entity.hp = std::max(1, shareOf(entity.base.hp, share));
    entity.revival.reset();
    recount(who);
    dropAnnouncementsAt(who);
    write(event::Revived{who, entity.hp});
}

void Pipeline::helpUp(Slot who, Hundredths share)
{
    if (m_board[who].life == Life::Down)
        ++m_board[who].timesHelpedUp;
    revive(who, share);
}

void Pipeline::summon(Slot by, CreatureId creature)
{
    const Side side = m_board[by].side;
    if (!m_board.hasRoomOn(side))
        return;
    Entity entity = entityFor(combatantFor(rules(), creature, side));
    entity.summoned = creature;
    m_board.entities.push_back(entity);
    recountAll();
    write(event::Summoned{static_cast<Slot>(m_board.entities.size() - 1), by});
}

void Pipeline::startLeaving(Slot who)
{
    Entity& entity = m_board[who];
    m_rarities.leaving.insert(who);
    const bool held = entity.home == Side::Party && !m_board.escapable;
    if (entity.up() && !held && !std::exchange(entity.leaving, true))
        write(event::Leaving{who});
}

void Pipeline::leave(Slot who)
{
    m_board[who].life = Life::Gone;
    m_board[who].revival.reset();
    strip(who);
    write(event::Left{who});
}

} // namespace ratking::battle
