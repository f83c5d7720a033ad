#include "ui/text/move_words.h"

#include "ui/text/passive_words.h"
#include "ui/text/step_words.h"
#include "ui/text/term_words.h"

#include <QCoreApplication>

namespace ratking::ui {
namespace {

using namespace battle;
using terms::name;
using terms::percent;

class MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)
};

Sentence describeEffects(const Move& move, const StepSetting& setting)
{
    const auto steps = [&](std::initializer_list<When> whens) {
        return describeSteps(move.steps, setting, whens);
    };
    if (!move.detonates)
        return steps({When::Always, When::NotDetonating});

    const Sentence prime = name(*move.detonates);
    if (const Sentence bonus = steps({When::Detonating}); !bonus.isEmpty()) {
        return Sentence::join({steps({When::Always, When::NotDetonating}),
                               Sentence::fill(MoveWords::tr("Detonating %1: %2"), {prime, bonus})});
    }
    const Sentence price = steps({When::NotDetonating});
    const QString pattern = price.isEmpty() ? MoveWords::tr("Detonates %1.")
                                            : MoveWords::tr("Unless detonating %1: %2");
    return Sentence::join({steps({When::Always}), Sentence::fill(pattern, {prime, price})});
}

Sentence describeAftermath(const Move& move, const StepSetting& setting)
{
    if (!move.aftermath)
        return {};
    const int turns = move.aftermath->turns;
    const QString pattern = turns == 0   ? MoveWords::tr("As this turn ends: %1")
                            : turns == 1 ? MoveWords::tr("After next turn: %1")
                                         : MoveWords::tr("After %n more turns: %1", nullptr, turns);
    return Sentence::fill(pattern, {describeSteps(move.aftermath->steps, setting)});
}

Sentence describeConditions(const Conditions& needs)
{
    QList<Sentence> lines;
    const auto add = [&lines](const QString& pattern, const Sentence& part = {}) {
        lines << Sentence::fill(pattern, {part});
    };
    if (needs.fromTurn > 1)
        add(MoveWords::tr("Fails before turn %1."), terms::number(needs.fromTurn));
    if (needs.targetDown)
        add(MoveWords::tr("They must be down."));
    if (needs.helpedUpFewerThan)
        add(MoveWords::tr("Limit for each ally: %1 a battle."),
            terms::number(*needs.helpedUpFewerThan));
    if (needs.targetHpUnder)
        add(MoveWords::tr("They must be under %1 HP."), percent(*needs.targetHpUnder));
    if (needs.targetNamed)
        add(MoveWords::tr("They must have something to say."));
    if (needs.notBoosted)
        add(MoveWords::tr("Fails if %1 is already boosted."), name(*needs.notBoosted));
    return Sentence::join(lines);
}

} // namespace

Sentence describe(const Move& move, const Rulebook& rules, const Words& words, bool byTempo)
{
    if (move.drafts) {
        return Sentence::fill(
            MoveWords::tr(
                "Each turn %1 dice show sigils. Lay up to three to make a spell: the first says "
                "what happens, the second to whom, and the third adds a twist. The rest stay."),
            {terms::number(rules.stone.dice)});
    }
    const StepSetting setting{rules, words, move.element, move.aim == Aim::Self, byTempo};
    const QString charge =
        move.charges && !rules.realTime ? MoveWords::tr("Charges for a turn.") : QString();
    const Sentence primes = move.primes
                                ? Sentence::fill(MoveWords::tr("Primes %1."), {name(*move.primes)})
                                : Sentence();
    return Sentence::join({describeAim(move.aim), charge, describeEffects(move, setting), primes,
                           describeAftermath(move, setting), describeConditions(move.conditions),
                           describeGiven(move.steps, rules, words)});
}

QString describe(Hindrance why, const Move& move)
{
    switch (why) {
    case Hindrance::UserNotUp: return MoveWords::tr("The user is down.");
    case Hindrance::UnknownMove: return MoveWords::tr("The user does not have this move.");
    case Hindrance::NeedsTarget: return MoveWords::tr("It needs a target.");
    case Hindrance::TakesNoTarget: return MoveWords::tr("It takes no target.");
    case Hindrance::WrongTarget: return MoveWords::tr("It cannot be aimed at that target.");
    case Hindrance::NoTarget: return MoveWords::tr("There is nobody to aim it at.");
    case Hindrance::NoAp: return MoveWords::tr("There is not enough AP.");
    case Hindrance::NoStack: return MoveWords::tr("Its stacks are used up.");
    case Hindrance::NoSigils: return MoveWords::tr("Its sigils have not been laid.");
    case Hindrance::Blinded: return MoveWords::tr("The blinded cannot single anyone out.");
    case Hindrance::TargetNotDown: return MoveWords::tr("The target is not down.");
    case Hindrance::HelpedUpTooOften:
        return MoveWords::tr("The target has been helped up too often.");
    case Hindrance::TargetTooHealthy:
        return MoveWords::tr("The target is not under %1% HP.")
            .arg(move.conditions.targetHpUnder.value_or(0));
    case Hindrance::TooEarly:
        return MoveWords::tr("It works only from turn %1.").arg(move.conditions.fromTurn);
    case Hindrance::AlreadyInForce: return MoveWords::tr("It is already in force.");
    case Hindrance::Charging: return MoveWords::tr("The user is charging another move.");
    case Hindrance::Harmless: return MoveWords::tr("The user is in no shape to hurt anyone.");
    case Hindrance::NoEscape: return MoveWords::tr("There is no way out of this battle.");
    case Hindrance::NothingToSay: return MoveWords::tr("The target has nothing to say.");
    case Hindrance::NoRoom: return MoveWords::tr("There is no room for anyone else.");
    case Hindrance::LetGo: return MoveWords::tr("The cast was let go.");
    case Hindrance::CannotSplit: return MoveWords::tr("The user cannot split.");
    case Hindrance::TooFewHp: return MoveWords::tr("It would leave her with no HP.");
    case Hindrance::TooManyFacets: return MoveWords::tr("No more facets can be apart at once.");
    case Hindrance::FacetNotUp: return MoveWords::tr("The facet is not up.");
    case Hindrance::NotItsTurn: return MoveWords::tr("It is somebody else’s turn.");
    }
    return {};
}

Sentence cautionAbout(const Prospect& prospect, const Move& move)
{
    if (prospect.failure)
        return MoveWords::tr("It would fail. %1").arg(describe(*prospect.failure, move));
    if (prospect.stoppedBy) {
        return Sentence::fill(MoveWords::tr("The user is %1, and would not get to act."),
                              {name(*prospect.stoppedBy)});
    }
    return {};
}

} // namespace ratking::ui
