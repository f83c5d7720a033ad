#include "ui/text/step_words.h"

#include "core/base/overloaded.h"
#include "ui/text/term_words.h"

#include <QCoreApplication>

namespace ratking::ui {
namespace {

using namespace battle;
using terms::factor;
using terms::name;
using terms::percent;

/// The sentence for each kind of effect. The aim has been said, so the target goes unnamed.
class StepWords {
    Q_DECLARE_TR_FUNCTIONS(StepWords)

public:
    StepWords(const StepSetting& setting, const Step& step)
        : m_setting(setting),
          m_rules(setting.rules),
          m_aside(step.on == Whom::User && !setting.onlyUser)
    {
    }

    Sentence operator()(const effect::Damage& damage) const
    {
        const EnumMap<Element, QString> deals{{tr("Deals %1 damage."), tr("Deals %1 fire damage."),
                                               tr("Deals %1 lightning damage.")}};
        const Sentence once =
            say(deals[m_setting.element], tr("The user takes %1 damage."), {factor(damage.factor)});
        return damage.hits == 1
                   ? once
                   : Sentence::join({once, tr("Hits %n times.", nullptr, damage.hits)});
    }

    Sentence operator()(const effect::FlatDamage& damage) const
    {
        return say(tr("Deals exactly %1 damage."), tr("The user takes exactly %1 damage."),
                   {terms::number(damage.amount)});
    }

    Sentence operator()(const effect::Jump& jump) const
    {
        if (jump.chance == 100 && jump.chanceDrop == 0)
            return Sentence::fill(
                tr("Bounces between enemies %n times, for %1 each.", nullptr, jump.most),
                {factor(jump.factor)});
        return Sentence::fill(tr("May jump on to other enemies for %1 each (%2, then %3, and so "
                                 "on; %4 jumps at most)."),
                              {factor(jump.factor), percent(jump.chance),
                               percent(std::max(0, jump.chance - jump.chanceDrop)),
                               terms::number(jump.most)});
    }

    Sentence operator()(const effect::Inflict& inflict) const
    {
        if (inflict.chance >= 100)
            return say(tr("Leaves them %1."), tr("Leaves the user %1."), {name(inflict.status)});
        return say(tr("%2 chance to leave them %1."), tr("%2 chance to leave the user %1."),
                   {name(inflict.status), percent(inflict.chance)});
    }

    Sentence operator()(const effect::ShiftLevel& shift) const
    {
        const QList<Sentence> parts{name(shift.stat), terms::number(std::abs(shift.by))};
        if (shift.by < 0)
            return say(tr("Lowers %1 level by %2."), tr("Lowers the user’s %1 level by %2."),
                       parts);
        return say(tr("Raises %1 level by %2."), tr("Raises the user’s %1 level by %2."), parts);
    }

    Sentence operator()(const effect::SetLevel& set) const
    {
        return say(tr("Sets %1 level to %2."), tr("Sets the user’s %1 level to %2."),
                   {name(set.stat), terms::signedNumber(set.to)});
    }

    Sentence operator()(const effect::RestoreAp& restore) const
    {
        if (restore.ofBase == Whom::User) {
            return say(tr("Gives AP worth %1 of the user’s full AP."),
                       tr("The user regains %1 AP."), {percent(restore.share)});
        }
        return say(tr("Restores %1 AP."), tr("The user gains %1 of the target’s full AP."),
                   {percent(restore.share)});
    }

    Sentence operator()(const effect::SetAp& set) const
    {
        return say(tr("Sets AP to %1."), tr("Sets the user’s AP to %1."), {percent(set.share)});
    }

    Sentence operator()(const effect::TakeBrace& /*take*/) const
    {
        if (m_setting.byTempo)
            return say(tr("Takes %1 damage until its next turn."),
                       tr("The user takes %1 damage until its next turn."),
                       {factor(m_rules.braceFactor)});
        return say(tr("Takes %1 damage for the rest of the turn."),
                   tr("The user takes %1 damage for the rest of the turn."),
                   {factor(m_rules.braceFactor)});
    }

    Sentence operator()(const effect::SetPriority& set) const
    {
        if (m_setting.byTempo)
            return {};
        const QList<Sentence> parts{terms::signedNumber(set.to)};
        if (set.turns == 0)
            return say(tr("Priority %1 this turn."), tr("The user has priority %1 this turn."),
                       parts);
        if (set.turns == 1)
            return say(tr("Priority %1 next turn."), tr("The user has priority %1 next turn."),
                       parts);
        return say(tr("Priority %1 for the next %n turns.", nullptr, set.turns),
                   tr("The user has priority %1 for the next %n turns.", nullptr, set.turns),
                   parts);
    }

    Sentence operator()(const effect::Link& /*link*/) const
    {
        if (m_setting.byTempo)
            return {};
        return tr("Next turn the user acts right before them if quicker, or else right after.");
    }

    Sentence operator()(const effect::HelpUp& help) const
    {
        return Sentence::fill(tr("Revives them at %1 HP."), {percent(help.share)});
    }

    Sentence operator()(const effect::FeignDeath& feign) const
    {
        return say(tr("They fall, safe for this turn, and rise with %1 HP."),
                   tr("The user falls, safe for this turn, and rises with %1 HP."),
                   {percent(feign.share)});
    }

    Sentence operator()(const effect::Boost& boost) const
    {
        return Sentence::fill(
            tr("For the rest of the battle, this side’s single-target %1 moves deal %2 more."),
            {name(boost.element), factor(boost.bonus)});
    }

    Sentence operator()(const effect::Mimic& /*mimic*/) const
    {
        return tr("Copies their HP, levels and statuses.");
    }

    Sentence operator()(const effect::Rewind& /*rewind*/) const
    {
        return tr("The first use stores how they stand, and the second brings that back.");
    }

    Sentence operator()(const effect::Sap& sap) const
    {
        return say(tr("Takes away %1 of full HP."), tr("The user loses %1 of full HP."),
                   {percent(sap.share)});
    }

    Sentence operator()(const effect::Heal& heal) const
    {
        return say(tr("Heals %1 of full HP."), tr("The user heals %1 of full HP."),
                   {percent(heal.share)});
    }

    Sentence operator()(const effect::Echo& echo) const
    {
        if (echo.heals)
            return say(tr("Heals %1 of that amount."), tr("The user heals %1 of that amount."),
                       {percent(echo.share)});
        return say(tr("Deals %1 of that amount."), tr("The user takes %1 of that amount."),
                   {percent(echo.share)});
    }

    Sentence operator()(const effect::Cure& cure) const
    {
        if (cure.statuses.size() == enumCount<Status>)
            return say(tr("Cures every status."), tr("Cures the user of every status."), {});
        return say(tr("Cures: %1."), tr("Cures the user: %1."), {listOf(cure.statuses)});
    }

    Sentence operator()(const effect::PassStatuses& /*pass*/) const
    {
        return tr("The user’s statuses pass to them.");
    }

    Sentence operator()(const effect::InvertLevels& /*invert*/) const
    {
        return say(tr("Turns every level upside down."), tr("Turns the user’s levels upside down."),
                   {});
    }

    Sentence operator()(const effect::DrainAp& drain) const
    {
        return say(tr("Drains %1 AP."), tr("The user loses %1 AP."), {percent(drain.share)});
    }

    Sentence operator()(const effect::Revive& revive) const
    {
        return say(tr("Revives at %1 HP."), tr("The user gets up with %1 HP."),
                   {percent(revive.share)});
    }

    Sentence operator()(const effect::Prime& prime) const
    {
        return say(tr("Primes %1."), tr("Primes the user: %1."), {name(prime.type)});
    }

    Sentence operator()(const effect::Give& give) const
    {
        if (m_rules[give.passive].kind == PassiveKind::Weather)
            return Sentence::fill(tr("Brings on %1."), {named(give.passive)});
        if (m_rules[give.passive].kind == PassiveKind::Hazard)
            return say(tr("Lays %1 under that side."), tr("Lays %1 under the user’s side."),
                       {named(give.passive)});
        return say(tr("Gives %1."), tr("The user gains %1."), {named(give.passive)});
    }

    Sentence operator()(const effect::Remove& remove) const
    {
        return say(tr("Removes %1."), tr("The user loses %1."), {named(remove.passive)});
    }

    Sentence operator()(const effect::Clear& clear) const
    {
        const EnumMap<Clearable, QString> things{
            {tr("harmful marks"), tr("helpful marks"), tr("hazards"), tr("the weather")}};
        return say(tr("Clears %1."), tr("Clears %1 from the user."), {things[clear.what]});
    }

    Sentence operator()(const effect::Summon& summon) const
    {
        return Sentence::fill(
            tr("Summons %1 ×%2."),
            {{m_setting.words.text(m_rules[summon.creature].role.nameKey), Tone::Term},
             terms::number(summon.count)});
    }

    Sentence operator()(const effect::Interrupt& /*interrupt*/) const
    {
        return m_rules.realTime ? tr("Interrupts a cast.") : tr("Interrupts a charge.");
    }

    Sentence operator()(const effect::Reveal& /*reveal*/) const
    {
        return tr("Reveals HP, attack and defense.");
    }

    Sentence operator()(const effect::Flee& /*flee*/) const
    {
        return tr("Leaves the battle as the turn ends; the party leaves together.");
    }

    Sentence operator()(const effect::Talk& /*talk*/) const { return tr("Starts a conversation."); }

    Sentence operator()(const effect::NextPhase& /*next*/) const
    {
        return tr("Begins the next phase.");
    }

    Sentence operator()(const effect::Split& split) const
    {
        return Sentence::fill(tr("%1 takes %2 of her whole HP, and fights beside her from the next "
                                 "turn with all of its moves. If it dies, the battle is lost."),
                              {named(split.facet), percent(m_rules.splitting.share)});
    }

    Sentence operator()(const effect::TakeForm& take) const
    {
        QList<Sentence> moves;
        for (const MoveId move : m_rules[take.facet].moves)
            moves << Sentence(m_setting.words.name("move", m_rules[move].id), Tone::Term);
        return Sentence::fill(
            tr("Until she takes another form, she has all of %1’s moves: %2."),
            {named(take.facet), Sentence::join(moves, tr(", ", "between moves in a list"))});
    }

    Sentence operator()(const effect::Recombine& join) const
    {
        return Sentence::fill(
            tr("%1 comes back with its HP, its statuses and its levels %2. It must be up."),
            {named(join.facet), factor(m_rules.splitting.levelFactor)});
    }

    Sentence operator()(const effect::GiveUp& /*give*/) const
    {
        return tr("The battle is lost at once, and can be tried again.");
    }

    Sentence operator()(const effect::Impersonate& /*play*/) const
    {
        return say(tr("Plays whichever foe has dealt most damage, with their attack, defense and "
                      "speed, and each orb that they show."),
                   tr("The user plays whichever foe has dealt most damage, with their attack, "
                      "defense and speed, and each orb that they show."),
                   {});
    }

    Sentence operator()(const effect::DropPart& /*drop*/) const
    {
        return say(tr("Stops playing anyone else."), tr("The user stops playing anyone else."), {});
    }

    Sentence operator()(const effect::TakeBack& /*take*/) const
    {
        return say(tr("Takes the turn back."), tr("Takes the user’s turn back."), {});
    }

private:
    Sentence named(FacetId facet) const
    {
        return {m_setting.words.text(m_rules[facet].role.nameKey), Tone::Party};
    }

    Sentence named(PassiveId passive) const
    {
        return {m_setting.words.name("passive", m_rules[passive].id), Tone::Term};
    }

    Sentence say(const QString& ofTarget, const QString& ofUser, const QList<Sentence>& parts) const
    {
        return Sentence::fill(m_aside ? ofUser : ofTarget, parts);
    }

    const StepSetting& m_setting;
    const Rulebook& m_rules;
    bool m_aside; ///< The step falls on the user, though the move is aimed elsewhere.
};

} // namespace

Sentence describeSteps(const std::vector<Step>& steps, const StepSetting& setting,
                       std::initializer_list<When> whens)
{
    QList<Sentence> lines;
    QList<Sentence> run; // Neighbours with one proviso share its words.
    const auto flush = [&](const Step& last) {
        lines << provided(last.proviso, Sentence::join(std::exchange(run, {})), setting);
    };
    const Step* previous = nullptr;
    for (const Step& step : steps) {
        if (std::ranges::count(whens, step.when) == 0)
            continue;
        if (previous && previous->proviso != step.proviso)
            flush(*previous);
        run << std::visit(StepWords(setting, step), step.effect);
        previous = &step;
    }
    if (previous)
        flush(*previous);
    return Sentence::join(lines);
}

Sentence provided(const std::optional<Proviso>& proviso, const Sentence& what,
                  const StepSetting& setting)
{
    if (!proviso)
        return what;
    const EnumMap<Stance, QString> stances{
        {setting.rules.realTime ? StepWords::tr("casting") : StepWords::tr("charging"),
         StepWords::tr("braced"), StepWords::tr("primed"),
         StepWords::tr("doing what was expected")}};
    const Overloaded state{
        [](Status status) { return name(status); },
        [&](Stance stance) { return Sentence(stances[stance], Tone::Term); },
        [&](PassiveId passive) {
            return Sentence::fill(
                StepWords::tr("holding %1"),
                {{setting.words.name("passive", setting.rules[passive].id), Tone::Term}});
        },
        [](Proviso::HasLost lost) {
            return Sentence::fill(StepWords::tr("down %1 HP or more in this turn"),
                                  {terms::number(lost.amount)});
        },
        [](Proviso::HpUnder under) {
            return Sentence::fill(StepWords::tr("under %1 HP"), {percent(under.share)});
        }};
    const bool own = proviso->of == Whom::User || setting.onlyUser;
    const QString ofUser = proviso->negated ? StepWords::tr("Unless the user is %1: %2")
                                            : StepWords::tr("If the user is %1: %2");
    const QString ofTarget = proviso->negated ? StepWords::tr("Unless they are %1: %2")
                                              : StepWords::tr("If they are %1: %2");
    return Sentence::fill(own ? ofUser : ofTarget, {std::visit(state, proviso->what), what});
}

Sentence describeAim(Aim aim)
{
    const EnumMap<Aim, QString> aims{
        {StepWords::tr("Self."), StepWords::tr("One enemy."), StepWords::tr("Another ally."),
         StepWords::tr("An ally or self."), StepWords::tr("Anyone else."), StepWords::tr("Anyone."),
         StepWords::tr("All enemies."), StepWords::tr("Everyone."),
         StepWords::tr("Whoever acts last, on either side."), StepWords::tr("All allies."),
         StepWords::tr("Everyone else.")}};
    return {aims[aim], Tone::Term};
}

Sentence listOf(const std::vector<Status>& statuses)
{
    QList<Sentence> names;
    for (const Status status : statuses)
        names << name(status);
    return Sentence::join(names, StepWords::tr(", ", "between statuses in a list"));
}

} // namespace ratking::ui
