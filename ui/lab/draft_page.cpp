#include "ui/lab/draft_page.h"

#include "ui/battle/badges.h"
#include "ui/text/battle_words.h"

namespace ratking::ui {

DraftPage::DraftPage(lab::VersusDraft draft, const content::Content& content)
    : LinesPage("versus", tr("Versus"),
                tr("Take orbs in turn. Both teams have the same numbers, and Blue wins ties of "
                   "speed, so Orange begins."),
                [this] { return lines(); }),
      m_draft(std::move(draft)),
      m_content(content)
{
    addFootButton(Action::Repeat, "putBackButton", tr("Put back"));
}

void DraftPage::act(Action action)
{
    if (action != Action::Repeat) {
        LinesPage::act(action);
        return;
    }
    emit cue(m_draft.putBack() ? "cancel" : "refuse");
    refresh();
}

QList<Line> DraftPage::lines()
{
    const battle::Setup setup = m_draft.setup();
    const std::optional<battle::Slot> receiver = m_draft.receiver();
    if (!receiver) {
        setHeading(tr("Versus"));
        return {{"begin",
                 tr("Begin"),
                 {},
                 [this, setup] {
                     return Notes()
                         .troupe(setup.roles(), QString::fromStdString(m_content.lab.kit.backdrop))
                         .rollCall(setup, m_content.rules, Words(m_content.texts));
                 },
                 [this, setup] { emit drafted(setup); }}};
    }
    setHeading(
        tr("%1 drafts").arg(BattleWords::colourOf(setup.combatants[indexOf(*receiver)].side)));
    QList<Line> all;
    for (const battle::MoveId orb : m_draft.pool()) {
        if (!m_draft.holderOf(orb))
            all << lineFor(orb);
    }
    return all;
}

Line DraftPage::lineFor(battle::MoveId orb)
{
    const battle::Move& move = m_content.rules[orb];
    const Words words(m_content.texts);
    const std::optional<battle::PrimeType> type = move.primes ? move.primes : move.detonates;
    return {.id = QString::fromStdString(move.id),
            .label = words.name("move", move.id),
            .detail = move.primes      ? tr("primes")
                      : move.detonates ? tr("detonates")
                                       : QString(),
            .notes =
                [this, orb, words] {
                    return Notes()
                        .rollCall(m_draft.setup(), m_content.rules, words, m_draft.receiver())
                        .caption(tr("On offer"))
                        .move(orb, m_content.rules, words);
                },
            .run = [this, orb] { m_draft.take(orb); },
            .icon = type ? iconOf(*type)
                         : QString(move.damages() ? "icons/kind_offense" : "icons/kind_support")};
}

} // namespace ratking::ui
