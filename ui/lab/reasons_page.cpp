#include "ui/lab/reasons_page.h"

#include "core/mind/prediction.h"
#include "ui/battle/casting.h"
#include "ui/text/habit_words.h"
#include "ui/text/term_words.h"

#include <numeric>
#include <ranges>

namespace ratking::ui {

using namespace battle;

ReasonsPage::ReasonsPage(std::vector<lab::Exhibition::Thought> thoughts, BattleWords words)
    : LinesPage("lab-reasons", tr("The mind"),
                tr("An option’s chance is its score over the sum of the scores, once those under a "
                   "quarter of the best are dropped."),
                [this] { return lines(); }),
      m_thoughts(std::move(thoughts)),
      m_words(std::move(words))
{
    setExcuse(tr("The mind has nothing to explain yet.\nLet it play a turn for the enemies."));
}

QList<Line> ReasonsPage::lines() const
{
    const SlotMap<QString> figures = castFigures(m_words.roles());
    QList<Line> all;
    for (const auto& thought : std::views::reverse(m_thoughts)) {
        const mind::Plan& plan = thought.plan;
        for (const campaign::deed::Order& order : campaign::ordersOf(plan.picks)) {
            const Slot who = order.who;
            all.append({.id = QStringLiteral("%1-%2").arg(thought.index).arg(indexOf(who)),
                        .label = m_words.label(order.pick).plainText(),
                        .detail = tr("Turn %1").arg(thought.turn),
                        .notes = [this, &plan, who] { return notesOn(plan, who); },
                        .figure = figures[who],
                        .side = m_words.roleOf(who).side});
        }
    }
    return all;
}

Notes ReasonsPage::notesOn(const mind::Plan& plan, Slot who) const
{
    const mind::Reasoning& reasoning = plan.reasoning[who];
    Notes notes;
    notes.heading(m_words.nameOf(who));
    if (reasoning.options.empty())
        return notes.prose(
            tr("This was its part in another’s plan: %1.").arg(nameOfScheme(plan.schemes[who])));
    if (reasoning.scores.empty())
        return notes.prose(tr("It had no choice. A routine, a promise or a charge bound it, or "
                              "there was nothing else that it could do."));
    addPredictions(notes.caption(tr("What it predicted")), plan, who);
    addOptions(notes.caption(tr("What it weighed")), reasoning);
    return notes;
}

void ReasonsPage::addPredictions(Notes& notes, const mind::Plan& plan, Slot who) const
{
    constexpr std::size_t mostTold = 3;
    std::vector<Habit> habits = plan.reasoning[who].predictions;
    std::ranges::stable_sort(habits, std::greater(), [&](const Habit& habit) {
        return std::pair(habit == plan.noticed[who], mind::confidenceIn(habit));
    });
    if (habits.empty())
        notes.facts(
            tr("It had no habit to go on, so it guessed among the moves that it has seen."));
    for (const Habit& habit : std::span(habits).first(std::min(habits.size(), mostTold))) {
        notes.facts(Sentence::fill(
            habit == plan.noticed[who] ? tr("%1 It was %2 sure, and this changed its pick.")
                                       : tr("%1 It was %2 sure."),
            {describe(habit, m_words), terms::percent(mind::confidenceIn(habit))}));
    }
}

void ReasonsPage::addOptions(Notes& notes, const mind::Reasoning& reasoning) const
{
    std::vector<std::size_t> ranking(reasoning.options.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::stable_sort(ranking, std::greater(),
                             [&](std::size_t option) { return reasoning.scores[option]; });
    if (reasoning.scores[ranking.front()] <= 0)
        notes.remark(tr("It expected nothing to help, and picked among the least bad."));
    for (const std::size_t place : ranking) {
        const mind::Option& option = reasoning.options[place];
        Sentence what = m_words.label(option.pick);
        if (option.scheme != mind::Scheme::Plain)
            what = Sentence::fill(tr("%1 (%2)", "a pick, and the plan that it is part of"),
                                  {what, nameOfScheme(option.scheme)});
        const Sentence score(QLocale().toString(static_cast<qlonglong>(reasoning.scores[place])),
                             Tone::Number);
        const bool chosen = place == reasoning.chosen;
        const int thousandths = mind::oddsOf(reasoning.scores, place);
        notes.odds(
            Sentence::fill(chosen ? tr("%1, score %2: picked") : tr("%1, score %2"), {what, score}),
            terms::percent((thousandths + 5) / 10).plainText(), thousandths / 1000.0, chosen);
    }
}

QString ReasonsPage::nameOfScheme(mind::Scheme scheme)
{
    const EnumMap<mind::Scheme, QString> names{
        {QString(), tr("prime, then detonate"), tr("charge and protect"), tr("overwrite a prime"),
         tr("Link in between"), tr("block a heal"), tr("revive"), tr("flee")}};
    return names[scheme];
}

} // namespace ratking::ui
