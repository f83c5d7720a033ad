#include "core/battle/effects.h"

#include "core/battle/in_force.h"
#include "core/battle/stats.h"

#include <limits>

namespace ratking::battle {
namespace {

/// What each kind of effect proposes, for one step of one contact.
class Proposal {
public:
    Proposal(Pipeline& pipeline, Contact& contact, Whom on)
        : m_pipeline(pipeline),
          m_board(pipeline.board()),
          m_contact(contact),
          m_who(on == Whom::User ? contact.user : contact.target)
    {
    }

    void operator()(const effect::Damage& damage) const
    {
        const bool single = move() && move()->takesTarget();
        const Hundredths boost = single ? m_board.field.boosts[user().side][m_contact.element] : 0;
        for (int i = 0; i < damage.hits && (i == 0 || m_board[m_who].up()); ++i)
            hit(m_who, damage.factor, boost);
    }

    void operator()(const effect::FlatDamage& damage) const
    {
        harm(m_who, m_pipeline.listOf({{Term::Kind::Amount, damage.amount}}), DamageKind::Flat);
    }

    void operator()(const effect::Jump& jump) const
    {
        Slot last = m_who;
        for (int jumps = 0; jumps < jump.most; ++jumps) {
            Slots others = m_board.upOn(opposite(user().side));
            others.eraseIf([last](Slot slot) { return slot == last; });
            if (others.empty() || !m_pipeline.luck().chance(jump.chance - jumps * jump.chanceDrop))
                return;
            const Slot next = m_pipeline.luck().among(others);
            const Pipeline::Because leap(m_pipeline, m_pipeline.write(event::Jumped{last, next}));
            hit(next, jump.factor, 0);
            // The move's own target is primed when all of its effects are done.
            if (move() && move()->primes && next != m_contact.target)
                m_pipeline.prime(next, *move()->primes);
            last = next;
        }
    }

    void operator()(const effect::Inflict& inflict) const
    {
        if (!m_board[m_who].up())
            return;
        if (m_pipeline.luck().chance(inflict.chance))
            m_pipeline.inflict(m_who, inflict.status);
        else
            m_pipeline.write(event::StatusMissed{m_who, inflict.status,
                                                 m_board[m_who].statuses[inflict.status]});
    }

    void operator()(const effect::ShiftLevel& shift) const
    {
        m_pipeline.setLevel(m_who, shift.stat, m_board[m_who].levels[shift.stat] + shift.by);
    }

    void operator()(const effect::SetLevel& set) const
    {
        m_pipeline.setLevel(m_who, set.stat, set.to);
    }

    void operator()(const effect::RestoreAp& restore) const
    {
        const Entity& measure = restore.ofBase == Whom::User ? user() : m_board[m_contact.target];
        m_pipeline.setAp(m_who, m_board[m_who].ap + shareOf(measure.base.ap, restore.share));
    }

    void operator()(const effect::SetAp& set) const
    {
        m_pipeline.setAp(m_who, shareOf(m_board[m_who].base.ap, set.share));
    }

    void operator()(const effect::TakeBrace& take) const { m_pipeline.brace(m_who, take.brace); }

    void operator()(const effect::SetPriority& set) const
    {
        m_pipeline.setPriority(m_who, set.to, set.turns);
    }

    void operator()(const effect::Link&) const
    {
        m_pipeline.link(m_contact.user, m_contact.target);
    }

    void operator()(const effect::HelpUp& help) const { m_pipeline.helpUp(m_who, help.share); }

    void operator()(const effect::FeignDeath& feign) const
    {
        m_pipeline.feignDeath(m_who, feign.share);
    }

    void operator()(const effect::Boost& boost) const
    {
        m_pipeline.boost(m_board[m_who].side, boost.element, boost.bonus);
    }

    void operator()(const effect::Mimic&) const
    {
        if (!user().up())
            return;
        const Entity& model = m_board[m_contact.target];
        m_pipeline.setHp(m_contact.user, model.hp);
        for (const Stat stat : allOf<Stat>())
            m_pipeline.setLevel(m_contact.user, stat, model.levels[stat]);
        for (const Status status : allOf<Status>()) {
            if (model.statuses[status])
                m_pipeline.gainStatus(m_contact.user, status);
            else
                m_pipeline.loseStatus(m_contact.user, status, StatusEnd::Replaced);
        }
    }

    void operator()(const effect::Rewind&) const
    {
        const MoveId id = *m_contact.move;
        if (user().orbFor(id)->holding)
            m_pipeline.restore(m_contact.user, id);
        else if (move()->aim == Aim::Everyone)
            m_pipeline.store(m_contact.user, id, std::nullopt);
        else
            m_pipeline.store(m_contact.user, id, m_who);
    }

    void operator()(const effect::Sap& sap) const
    {
        harm(m_who, shareOfHp(sap.share), DamageKind::Ailment);
    }

    void operator()(const effect::Heal& heal) const
    {
        m_pipeline.heal(m_who, m_contact.user, shareOfHp(heal.share));
    }

    void operator()(const effect::Echo& echo) const
    {
        std::vector<Term> terms =
            m_pipeline.listOf({{Term::Kind::Amount, m_contact.amount},
                               {Term::Kind::Share, Fraction::hundredths(echo.share)}});
        if (echo.heals)
            m_pipeline.heal(m_who, m_contact.user, std::move(terms));
        else
            harm(m_who, std::move(terms), DamageKind::Flat);
    }

    void operator()(const effect::Cure& cure) const
    {
        for (const Status status : cure.statuses)
            m_pipeline.loseStatus(m_who, status, StatusEnd::Cured);
    }

    void operator()(const effect::PassStatuses&) const
    {
        const EnumMap<Status, bool> passed = user().statuses;
        for (const Status status : allOf<Status>()) {
            if (passed[status]) {
                m_pipeline.loseStatus(m_contact.user, status, StatusEnd::Cured);
                m_pipeline.inflict(m_contact.target, status);
            }
        }
    }

    void operator()(const effect::InvertLevels&) const
    {
        for (const Stat stat : allOf<Stat>())
            m_pipeline.setLevel(m_who, stat, -m_board[m_who].levels[stat]);
    }

    void operator()(const effect::DrainAp& drain) const
    {
        m_pipeline.setAp(m_who, m_board[m_who].ap - shareOf(m_board[m_who].base.ap, drain.share));
    }

    void operator()(const effect::Summon& summon) const
    {
        for (int i = 0; i < summon.count; ++i)
            m_pipeline.summon(m_contact.user, summon.creature);
    }

    void operator()(const effect::Give& give) const
    {
        m_pipeline.give(m_who, give.passive, m_contact.user);
    }

    void operator()(const effect::Talk&) const
    {
        m_pipeline.write(event::Talked{m_contact.user, m_contact.target});
    }

    void operator()(const effect::Revive& revive) const { m_pipeline.revive(m_who, revive.share); }
    void operator()(const effect::Prime& prime) const { m_pipeline.prime(m_who, prime.type); }
    void operator()(const effect::Remove& take) const { m_pipeline.remove(m_who, take.passive); }
    void operator()(const effect::Clear& clear) const { m_pipeline.clear(m_who, clear.what); }
    void operator()(const effect::Interrupt&) const { m_pipeline.breakCharge(m_who); }
    void operator()(const effect::Reveal&) const { m_pipeline.reveal(m_who); }
    void operator()(const effect::Flee&) const { m_pipeline.startLeaving(m_who); }
    void operator()(const effect::NextPhase&) const { m_pipeline.nextPhase(m_who); }
    void operator()(const effect::Split& split) const { m_pipeline.split(split.facet); }
    void operator()(const effect::TakeForm& take) const { m_pipeline.takeForm(take.facet); }
    void operator()(const effect::Recombine& join) const { m_pipeline.recombine(join.facet); }
    void operator()(const effect::Impersonate&) const { m_pipeline.impersonate(m_who); }
    void operator()(const effect::DropPart&) const { m_pipeline.dropPart(m_who); }
    void operator()(const effect::TakeBack&) const { m_pipeline.takeBack(m_who, m_contact.user); }
    void operator()(const effect::GiveUp&) const
    {
        m_pipeline.end(Result::Defeat, Ending::Conceded);
    }

private:
    const Entity& user() const { return m_board[m_contact.user]; }
    /// Null for a reaction.
    const Move* move() const
    {
        return m_contact.move ? &m_pipeline.rules()[*m_contact.move] : nullptr;
    }

    std::vector<Term> shareOfHp(Hundredths share) const
    {
        return m_pipeline.listOf({{Term::Kind::BaseHp, m_board[m_who].base.hp, m_who},
                                  {Term::Kind::Share, Fraction::hundredths(share)}});
    }

    void hit(Slot victim, Hundredths factor, Hundredths boost) const
    {
        const Rulebook& rules = m_pipeline.rules();
        const Term attack{Term::Kind::Attack, statOf(rules, user(), Stat::Attack), m_contact.user};
        const Term defense{Term::Kind::Defense, statOf(rules, m_board[victim], Stat::Defense),
                           victim};
        std::vector<Term> terms = m_pipeline.listOf(
            {{Term::Kind::Factor, Fraction::hundredths(factor)}, attack, attack, defense});
        if (boost != 0)
            terms.insert(terms.begin() + 1, {Term::Kind::Boost, Fraction::hundredths(boost)});
        harm(victim, std::move(terms), DamageKind::Hit);
    }

    void harm(Slot victim, std::vector<Term> terms, DamageKind kind) const
    {
        const int dealt = m_pipeline.damage(
            victim, {std::move(terms), kind, m_contact.element, std::nullopt, m_contact.user});
        if (move() && victim != m_contact.user)
            m_contact.amount += std::min(dealt, std::numeric_limits<int>::max() - m_contact.amount);
    }

    Pipeline& m_pipeline;
    const Board& m_board;
    Contact& m_contact;
    Slot m_who;
};

bool dependsOnTarget(const Step& step)
{
    return step.on == Whom::Target || step.when != When::Always
           || (step.proviso && step.proviso->of == Whom::Target)
           || std::holds_alternative<effect::Echo>(step.effect);
}

void applyEach(Pipeline& pipeline, Contact& contact, const Steps& steps, const Entity& userBefore,
               const Entity& targetBefore)
{
    const Board& board = pipeline.board();
    const bool targetWasUp = targetBefore.up();
    const When barred = contact.detonating ? When::NotDetonating : When::Detonating;
    for (const Step& step : steps) {
        if (step.when == barred || (step.proviso && !isMet(step.proviso, userBefore, targetBefore))
            || !(contact.last || dependsOnTarget(step)))
            continue;
        // Only a move aimed at the fallen hits them: a death is always somebody's decision.
        const bool onTarget = step.on == Whom::Target;
        if (!board[onTarget ? contact.target : contact.user].up() && isDamage(step)
            && (!contact.move || !onTarget || targetWasUp))
            continue;
        std::visit(Proposal(pipeline, contact, step.on), step.effect);
    }
}

} // namespace

SlotSet groupFor(const Ranks& ranks, Slot user, Aim aim)
{
    const Side side = ranks.sides[Side::Party].contains(user) ? Side::Party : Side::Enemies;
    switch (aim) {
    case Aim::AllEnemies: return ranks.upOn(opposite(side));
    case Aim::AllAllies: return ranks.upOn(side);
    case Aim::EveryoneElse: return ranks.up - SlotSet(user);
    default: return SlotSet(user);
    }
}

void applySteps(Pipeline& pipeline, Contact&& contact, const Steps& steps)
{
    const Entity& user = pipeline.board()[contact.user];
    const Entity& target = pipeline.board()[contact.target];
    // Provisos are asked of the two as they were before any step.
    if (steps.haveProvisos()) [[unlikely]]
        applyEach(pipeline, contact, steps, Entity(user), Entity(target));
    else
        applyEach(pipeline, contact, steps, user, target);
}

} // namespace ratking::battle
