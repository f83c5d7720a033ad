// The part of BattleWords that has a sentence for every kind of ledger entry.

#include "ui/text/battle_words.h"

#include "core/battle/facet.h"
#include "ui/text/duel_words.h"
#include "ui/text/habit_words.h"
#include "ui/text/move_words.h"
#include "ui/text/sigil_words.h"
#include "ui/text/term_words.h"

namespace ratking::ui {
namespace {

using namespace battle;
using terms::name;
using terms::number;
using terms::signedNumber;

class Chronicle {
    Q_DECLARE_TR_FUNCTIONS(Chronicle)

public:
    explicit Chronicle(const BattleWords& words) : m_words(words) {}

    Sentence operator()(const event::TurnBegan& e) const
    {
        return e.whose ? say(tr("Turn %1: %2"), number(e.turn), *e.whose)
                       : say(tr("Turn %1"), number(e.turn));
    }

    Sentence operator()(const event::LimitNears& e) const
    {
        if (m_words.isVersus())
            return say(tr("Turns left before a draw: %1."), number(e.turnsLeft));
        if (e.turnsLeft == 1)
            return tr("This is the last turn: win now, or the battle is lost.");
        return tr("The battle is lost unless it is won within %n turns.", nullptr, e.turnsLeft);
    }

    Sentence operator()(const event::Announced& e) const
    {
        return say(tr("%1 gives warning of next turn: %2."), e.who, m_words.label(e.pick));
    }

    Sentence operator()(const event::OrderFixed& e) const
    {
        QList<Sentence> names;
        for (const Slot slot : e.order)
            names << m_words.mention(slot);
        return say(tr("Order: %1."), Sentence::join(names, tr(", ", "between names in a list")));
    }

    Sentence operator()(const event::Waited& e) const { return say(tr("%1 waits."), e.who); }

    Sentence operator()(const event::Skipped& e) const
    {
        return e.status ? say(tr("%1 is %2 and cannot act."), e.who, name(*e.status))
                        : say(tr("%1 has fallen and cannot act."), e.who);
    }

    Sentence operator()(const event::Noticed& e) const
    {
        return say(tr("%1’s thread twitches. It has noticed: %2"), e.who,
                   describe(e.habit, m_words));
    }

    Sentence operator()(const event::MoveUsed& e) const
    {
        if (e.target && e.insteadOf) {
            return say(tr("%1 uses %2 on %3, as %4 has fallen."), e.who, e.move, *e.target,
                       *e.insteadOf);
        }
        if (e.target && e.target != e.who)
            return say(tr("%1 uses %2 on %3."), e.who, e.move, *e.target);
        return say(tr("%1 uses %2."), e.who, e.move);
    }

    Sentence operator()(const event::MoveFailed& e) const
    {
        return say(tr("%1 tries %2, and it fails. %3"), e.who, e.move,
                   describe(e.why, m_words.rules()[e.move]));
    }

    Sentence operator()(const event::Paid& e) const
    {
        if (!e.stacksLeft)
            return say(tr("%1 spends %2 AP."), e.who, number(e.ap));
        const QString pattern = e.ap == 0 ? tr("%1 spends a stack, leaving %3.")
                                          : tr("%1 spends %2 AP and a stack, leaving %3.");
        return say(pattern, e.who, number(e.ap), number(*e.stacksLeft));
    }

    Sentence operator()(const event::Detonated& e) const
    {
        return say(tr("The %2 prime on %1 detonates!"), e.who, name(e.type));
    }

    Sentence operator()(const event::Primed& e) const
    {
        if (e.replaced)
            return say(tr("%1 is primed: %2, in place of %3."), e.who, name(e.type),
                       name(*e.replaced));
        return say(tr("%1 is primed: %2."), e.who, name(e.type));
    }

    Sentence operator()(const event::PrimeFaded& e) const
    {
        return say(tr("The %2 prime on %1 fades."), e.who, name(e.type));
    }

    Sentence operator()(const event::Jumped& e) const
    {
        return say(tr("It jumps from %1 to %2."), e.from, e.who);
    }

    Sentence operator()(const event::Damaged& e) const
    {
        if (e.shielded)
            return say(tr("%1 lies still and takes no damage."), e.who);
        if (e.ailment)
            return say(tr("%1 is %3 and takes %2 damage."), e.who, number(e.amount),
                       name(*e.ailment));
        const EnumMap<Element, QString> open{{tr("%1 takes %2 damage."),
                                              tr("%1 takes %2 fire damage."),
                                              tr("%1 takes %2 lightning damage.")}};
        const EnumMap<Element, QString> braced{
            {tr("%1 is braced, and takes %2 damage."),
             tr("%1 is braced, and takes %2 fire damage."),
             tr("%1 is braced, and takes %2 lightning damage.")}};
        return say((e.braced ? braced : open)[e.element], e.who, number(e.amount));
    }

    Sentence operator()(const event::KnockedDown& e) const { return say(tr("%1 is down."), e.who); }
    Sentence operator()(const event::Died& e) const { return say(tr("%1 dies."), e.who); }

    Sentence operator()(const event::DeathFeigned& e) const
    {
        return say(tr("%1 is only pretending, and will rise next turn."), e.who);
    }

    Sentence operator()(const event::Revived& e) const
    {
        return e.hp ? say(tr("%1 gets up with %2 HP."), e.who, number(*e.hp))
                    : say(tr("%1 gets up."), e.who);
    }

    Sentence operator()(const event::HpSet& e) const
    {
        return e.hp ? say(tr("%1 now has %2 HP."), e.who, number(*e.hp))
                    : say(tr("%1’s HP changes."), e.who);
    }

    Sentence operator()(const event::ApChanged& e) const
    {
        if (e.to == e.from)
            return say(tr("%1’s AP stays at %2."), e.who, number(e.to));
        return say(e.to > e.from ? tr("%1 regains %2 AP.") : tr("%1 loses %2 AP."), e.who,
                   number(std::abs(e.to - e.from)));
    }

    Sentence operator()(const event::LevelChanged& e) const
    {
        const QString pattern = e.to > e.from   ? tr("%1’s %2 rises to %3.")
                                : e.to < e.from ? tr("%1’s %2 falls to %3.")
                                                : tr("%1’s %2 can go no further than %3.");
        return say(pattern, e.who, name(e.stat), signedNumber(e.to));
    }

    Sentence operator()(const event::StatusGained& e) const
    {
        return say(tr("%1 is %2."), e.who, name(e.status));
    }

    Sentence operator()(const event::StatusMissed& e) const
    {
        return say(e.alreadyHad ? tr("%1 is already %2.") : tr("%1 escapes being %2."), e.who,
                   name(e.status));
    }

    Sentence operator()(const event::StatusLost& e) const
    {
        return e.how == StatusEnd::Woke ? say(tr("%1 wakes with a start."), e.who)
                                        : say(tr("%1 is no longer %2."), e.who, name(e.status));
    }

    Sentence operator()(const event::Braced& e) const
    {
        return say(tr("%1 braces: %2 damage."), e.who, terms::factor(m_words.rules().braceFactor));
    }

    Sentence operator()(const event::PriorityChanged& e) const
    {
        return e.to == 0 ? say(tr("%1’s priority is back to normal."), e.who)
                         : say(tr("%1 has priority %2."), e.who, signedNumber(e.to));
    }

    Sentence operator()(const event::Linked& e) const
    {
        return say(tr("%1 will act beside %2 next turn."), e.who, e.target);
    }

    Sentence operator()(const event::Boosted& e) const
    {
        return say(e.side == Side::Party
                       ? tr("The party’s single-target %1 moves now deal %2 more.")
                       : tr("The enemy’s single-target %1 moves now deal %2 more."),
                   name(e.element), terms::factor(e.bonus));
    }

    Sentence operator()(const event::Stored& e) const
    {
        return e.who ? say(tr("%1 is stored, just so."), *e.who) : tr("This moment is stored.");
    }

    Sentence operator()(const event::Restored& e) const
    {
        return e.who ? say(tr("%1 is back as stored."), *e.who) : tr("Everyone is back as stored.");
    }

    Sentence operator()(const event::TurnEnding& /*e*/) const { return tr("The turn ends."); }

    Sentence operator()(const event::WoreOff& e) const
    {
        return say(tr("%1’s %2 wears off."), e.who, e.move);
    }

    Sentence operator()(const event::Healed& e) const
    {
        return e.amount == 0 ? say(tr("The healing does nothing for %1."), e.who)
                             : say(tr("%1 is healed for %2."), e.who, number(e.amount));
    }

    Sentence operator()(const event::ChargeBegan& e) const
    {
        return say(tr("%1 starts charging: %2."), e.who, m_words.label(e.pick));
    }

    Sentence operator()(const event::ChargeBroken& e) const
    {
        return say(tr("%1’s %2 is interrupted."), e.who, e.move);
    }

    Sentence operator()(const event::Covered& e) const
    {
        return say(tr("%1 steps in front of %2."), e.who, e.ward);
    }

    Sentence operator()(const event::PassiveGained& e) const
    {
        if (e.who)
            return say(tr("%1 gains %2."), *e.who, e.passive);
        if (!e.side)
            return say(tr("The weather turns: %1."), e.passive);
        return say(e.side == Side::Party ? tr("Under the party’s feet: %1.")
                                         : tr("Under the enemy’s feet: %1."),
                   e.passive);
    }

    Sentence operator()(const event::PassiveLost& e) const
    {
        if (e.who)
            return say(tr("%1 loses %2."), *e.who, e.passive);
        if (!e.side)
            return say(tr("The weather clears: no more %1."), e.passive);
        return say(e.side == Side::Party ? tr("The party is clear of %1.")
                                         : tr("The enemy is clear of %1."),
                   e.passive);
    }

    Sentence operator()(const event::PassiveRefused& e) const
    {
        return say(tr("%2 has no hold on %1."), e.who, e.passive);
    }

    Sentence operator()(const event::Resisted& e) const
    {
        return say(tr("%3 keeps %1 from being %2."), e.who, name(e.status), e.passive);
    }

    Sentence operator()(const event::Reacted& e) const
    {
        return say(m_words.rules()[e.passive].personal() ? tr("%1’s %2 takes effect.")
                                                         : tr("%2 takes effect on %1."),
                   e.who, e.passive);
    }

    Sentence operator()(const event::ChangedSides& e) const
    {
        return say(e.side == Side::Party ? tr("%1 now fights for the party.")
                                         : tr("%1 now fights for the enemy."),
                   e.who);
    }

    Sentence operator()(const event::Summoned& e) const
    {
        return say(tr("%1 comes at %2’s call."), e.who, e.by);
    }

    Sentence operator()(const event::Revealed& e) const
    {
        return say(tr("%1’s HP, attack and defense are revealed."), e.who);
    }

    Sentence operator()(const event::Leaving& e) const
    {
        return say(tr("%1 makes for the way out."), e.who);
    }

    Sentence operator()(const event::Left& e) const { return say(tr("%1 is gone."), e.who); }

    Sentence operator()(const event::DiceRolled& e) const
    {
        return say(tr("%1’s dice show %2."), e.who, listOf(e.sigils, m_words.words()));
    }

    Sentence operator()(const event::CountReached& e) const
    {
        return e.target ? say(tr("%1 has counted to %2, and catches %3 choosing."), e.who,
                              number(e.amount), *e.target)
                        : say(tr("%1 has counted to %2, and may strike anyone."), e.who,
                              number(e.amount));
    }

    Sentence operator()(const event::PickSpoiled& e) const
    {
        return say(tr("%1’s pick of %2 is spoiled."), e.who, e.move);
    }

    Sentence operator()(const event::Talked& e) const
    {
        return say(tr("%1 has a word with %2."), e.who, e.target);
    }

    Sentence operator()(const event::PhaseBegan& e) const
    {
        return say(tr("%1 enters phase %2."), e.who, number(e.phase));
    }

    Sentence operator()(const event::SplitOff& e) const
    {
        return say(tr("%1 splits off from %2, with %3 HP. “%4”"), e.who, e.by, number(e.amount),
                   Sentence(m_words.lineOf(e)));
    }

    Sentence operator()(const event::FormTaken& e) const
    {
        // A journal may be older than the facets that there are now.
        const std::optional<FacetId> facet = facetOf(m_words.rules(), e.move);
        return say(tr("%1 takes %2’s form, and has all of its moves."), e.who,
                   facet ? Sentence(m_words.nameOf(*facet), Tone::Party) : part(e.move));
    }

    Sentence operator()(const event::Recombined& e) const
    {
        return say(tr("%1 is part of %2 again, with %3 HP. “%4”"), e.who, e.by, number(e.amount),
                   Sentence(m_words.lineOf(e)));
    }

    Sentence operator()(const event::PartTaken& e) const
    {
        return e.target
                   ? say(tr("%1 plays %2, who has done most: the same attack, defense and speed."),
                         e.who, *e.target)
                   : say(tr("%1 is nobody else now."), e.who);
    }

    Sentence operator()(const event::MoveCopied& e) const
    {
        return say(tr("%1 has picked up %2."), e.who, e.move);
    }

    Sentence operator()(const event::TakenBack& e) const
    {
        const QString pattern =
            e.amount > 0   ? tr("The turn is taken back for %1, who regains %2 HP.")
            : e.amount < 0 ? tr("The turn is taken back for %1, who loses %2 HP again.")
                           : tr("The turn is taken back for %1.");
        return say(pattern, e.who, number(std::abs(e.amount)));
    }

    Sentence operator()(const event::Expected& e) const
    {
        return say(tr("%2 expects %3 of %1."), e.who, e.by, e.move);
    }

    Sentence operator()(const event::Foreseen& e) const
    {
        return say(tr("%2 expected that of %1."), e.who, e.by);
    }

    Sentence operator()(const event::Unforeseen& e) const
    {
        return say(tr("%1 surprises %2."), e.who, e.by);
    }

    Sentence operator()(const event::Ended& e) const
    {
        if (m_words.isVersus())
            return verdictInVersus(e);
        if (e.how == Ending::Conceded)
            return tr("Defeat: the fight is given up.");
        if (e.result == Result::Retreated)
            return tr("The party gets away.");
        if (e.how == Ending::CalledOff)
            return e.result == Result::Victory ? tr("The fight is over.")
                                               : tr("The fight is lost.");
        if (e.result == Result::Victory)
            return tr("Victory: no enemy is left standing.");
        const EnumMap<Ending, QString> defeats{{tr("Defeat: nobody in the party is left standing."),
                                                tr("Defeat: one of the party has died."),
                                                tr("Defeat: the turns have run out.")}};
        return defeats[e.how];
    }

private:
    Sentence verdictInVersus(const event::Ended& e) const
    {
        if (e.how == Ending::OutOfTurns)
            return tr("A draw: the turns have run out.");
        const Side winner = e.result == Result::Victory ? Side::Party : Side::Enemies;
        return say(e.how == Ending::MemberDied
                       ? tr("%1 wins: one of the others has died.")
                       : tr("%1 wins: none of the others is left standing."),
                   Sentence(BattleWords::colourOf(winner), toneOf(winner)));
    }

    Sentence part(Slot who) const { return m_words.mention(who); }
    Sentence part(MoveId move) const { return m_words.mention(move); }
    Sentence part(PassiveId passive) const { return m_words.mention(passive); }
    static Sentence part(Sentence words) { return words; }

    template <typename... Parts>
    Sentence say(const QString& pattern, const Parts&... parts) const
    {
        return Sentence::fill(pattern, {part(parts)...});
    }

    const BattleWords& m_words;
};

} // namespace

Sentence BattleWords::sentenceFor(const Event& event) const
{
    if (const std::optional<Sentence> timed = DuelWords(*this).sentenceFor(event))
        return *timed;
    return std::visit(Chronicle(*this), event);
}

} // namespace ratking::ui
