// The part of BattleWords that opens a number into its arithmetic.

#include "ui/text/battle_words.h"

#include <QLocale>

namespace ratking::ui {

using namespace battle;

QList<Sentence> BattleWords::linesOf(const Sum& sum) const
{
    const EnumMap<Term::Kind, QString> patterns{
        {tr("%1, the factor"), tr("+ %1, the boost"), tr("× %1, %2’s attack"),
         tr("÷ %1, %2’s defense"), tr("%1, the amount"), tr("%1, %2’s full HP"),
         tr("× %1, the share"), tr("× %1, guarding"), tr("× %1, linking"), tr("× %1, lying still"),
         tr("× %1, a boss"), tr("× %1, the difficulty"), tr("× %1, %3 on %2"), tr("− %1, %3 on %2"),
         tr("× %1, as healing fades")}};
    const auto line = [&](const Term& term) {
        const QString value = term.value ? QLocale().toString(term.value->approximately(), 'g', 7)
                                         : tr("?", "hidden");
        return Sentence::fill(patterns[term.kind],
                              {{value, Tone::Number},
                               term.of ? mention(*term.of) : Sentence(),
                               term.passive ? mention(*term.passive) : Sentence()});
    };

    // Read from the top, the lines give the total, so armour has to come after every factor.
    std::vector<Term> terms = sum.terms;
    std::ranges::stable_partition(terms,
                                  [](const Term& term) { return term.kind != Term::Kind::Armour; });
    QList<Sentence> lines;
    for (const Term& term : terms)
        lines << line(term);
    const EnumMap<Rounding, QString> roundings{
        {tr("rounded down"), tr("rounded to the nearest"), tr("rounded up")}};
    return lines << roundings[sum.rounding];
}

} // namespace ratking::ui
