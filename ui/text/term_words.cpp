#include "ui/text/term_words.h"

#include <QCoreApplication>
#include <QLocale>

namespace ratking::ui::terms {
namespace {

using namespace battle;

class Terms {
    Q_DECLARE_TR_FUNCTIONS(Terms)
};

Sentence lasting(int turns, const Rulebook& rules)
{
    if (rules.realTime)
        return lastingTicks(turns);
    if (turns == 0)
        return Terms::tr("Lasts for one turn.");
    if (turns == 1)
        return Terms::tr("Lasts through the following turn.");
    return Terms::tr("Lasts through the %n following turns.", nullptr, turns);
}

} // namespace

Sentence name(Status status)
{
    const EnumMap<Status, QString> names{
        {Terms::tr("at risk"), Terms::tr("stunned"), Terms::tr("asleep"), Terms::tr("poisoned"),
         Terms::tr("burned"), Terms::tr("blinded"), Terms::tr("chilled"), Terms::tr("frozen")}};
    return {names[status], Tone::Term};
}

Sentence name(PrimeType type)
{
    const EnumMap<PrimeType, QString> names{{Terms::tr("offense", "prime"),
                                             Terms::tr("buff", "prime"), Terms::tr("heal", "prime"),
                                             Terms::tr("status", "prime")}};
    return {names[type], toneOf(type)};
}

Sentence name(Stat stat)
{
    const EnumMap<Stat, QString> names{
        {Terms::tr("attack"), Terms::tr("defense"), Terms::tr("speed")}};
    return {names[stat], Tone::Term};
}

Sentence name(Element element)
{
    const EnumMap<Element, QString> names{
        {Terms::tr("plain", "element"), Terms::tr("fire"), Terms::tr("lightning")}};
    return {names[element], Tone::Term};
}

QString abbreviation(Stat stat)
{
    const EnumMap<Stat, QString> names{{Terms::tr("ATK"), Terms::tr("DEF"), Terms::tr("SPD")}};
    return names[stat];
}

Sentence number(int value)
{
    return {QString::number(value), Tone::Number};
}

Sentence signedNumber(int value)
{
    const QString sign = value > 0 ? QStringLiteral("+") : QStringLiteral("−");
    return value == 0 ? number(0) : Sentence(sign + QString::number(std::abs(value)), Tone::Number);
}

Sentence percent(int value)
{
    return {Terms::tr("%1%", "a percentage").arg(value), Tone::Number};
}

Sentence factor(Hundredths value)
{
    return {QStringLiteral("×") + QLocale().toString(value / 100.0), Tone::Number};
}

Sentence seconds(Ticks ticks)
{
    const QString amount = QLocale().toString(static_cast<double>(ticks) / ticksPerSecond);
    return {Terms::tr("%1 s", "seconds").arg(amount), Tone::Number};
}

Sentence clockTime(Ticks ticks)
{
    const int whole = ticks / ticksPerSecond;
    return {QStringLiteral("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar(u'0')),
            Tone::Number};
}

Sentence lastingTicks(Ticks afterThis)
{
    return Sentence::fill(Terms::tr("Lasts %1."), {seconds(afterThis + 1)});
}

Sentence explain(Status status, const Rulebook& rules)
{
    const StatusRule& rule = rules.statuses[status];
    QList<Sentence> lines;
    if (rule.fatalAtZero)
        lines << Terms::tr("Dies at 0 HP instead of going down.");
    if (rule.stopsActing)
        lines << Terms::tr("Cannot act.");
    if (rule.damageDivisor) {
        lines << Sentence::fill(Terms::tr("Loses 1/%1 of full HP as each turn ends."),
                                {QString::number(*rule.damageDivisor)});
    }
    const EnumMap<Stat, QString> scaled{
        {Terms::tr("Attack %1."), Terms::tr("Defense %1."), Terms::tr("Speed %1.")}};
    for (const Stat stat : allOf<Stat>()) {
        if (rule.statFactors[stat] != 100)
            lines << Sentence::fill(scaled[stat], {factor(rule.statFactors[stat])});
    }
    if (rule.forbidsAimingAtOthers)
        lines << Terms::tr("Cannot single out anyone else.");
    if (rule.lockedPriority) {
        lines << Sentence::fill(Terms::tr("Priority is stuck at %1."),
                                {signedNumber(*rule.lockedPriority)});
    }
    if (rule.ignoresOwnLink)
        lines << Terms::tr("Cannot be moved by its own link.");
    if (rule.endsOnDamage)
        lines << Terms::tr("Any damage ends it.");
    if (rule.turns)
        lines << lasting(*rule.turns, rules);
    return Sentence::join(lines);
}

Sentence explain(PrimeType type, const Rulebook& rules)
{
    return Sentence::join(
        {Sentence::fill(Terms::tr("Anyone’s move that detonates %1 gets its bonus here."),
                        {name(type)}),
         lasting(rules.primeTurns, rules)});
}

} // namespace ratking::ui::terms
