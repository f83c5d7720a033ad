#include "ui/battle/battle_account.h"

#include "ui/battle/badges.h"
#include "ui/battle/forecast_panel.h"
#include "ui/text/sigil_words.h"

#include <QCoreApplication>

namespace ratking::ui {
namespace {

class BattleAccount {
    Q_DECLARE_TR_FUNCTIONS(BattleAccount)
};

void gatherLines(const QModelIndex& line, QList<std::pair<int, QString>>& lines)
{
    lines.append({line.data(LogModel::EntryIdRole).toInt(), line.data().toString()});
    for (int row = 0; row < line.model()->rowCount(line); ++row)
        gatherLines(line.model()->index(row, 0, line), lines);
}

QString spokenCard(const EntityCard& card)
{
    QStringList parts{card.name};
    if (card.life != battle::Life::Up)
        parts << BattleAccount::tr("down");
    else if (card.hp)
        parts << BattleAccount::tr("%1 of %2 HP").arg(card.hp->now).arg(card.hp->most);
    if (card.side == battle::Side::Party)
        parts << BattleAccount::tr("%1 AP").arg(card.ap.now);
    for (const Badge& badge : badgesOf(card))
        parts << badge.full;
    if (card.plan && card.side == battle::Side::Enemies)
        parts << BattleAccount::tr("intends %1").arg(card.plan->label.plainText());
    return parts.join(", ");
}

QString spokenCard(const MoveCard& card)
{
    QStringList parts{
        card.apCost == 0
            ? card.name + '.'
            : BattleAccount::tr("%1, %2 AP.").arg(card.name, QString::number(card.apCost))};
    if (card.stacks)
        parts << BattleAccount::tr("%1 of %2 left.").arg(card.stacks->left).arg(card.stacks->most);
    if (card.expected)
        parts << BattleAccount::tr("The enemy expects this.");
    parts << card.caution.plainText() << card.description.plainText();
    return parts.join(' ').simplified();
}

QString spokenDie(const battle::Draft& draft, const BattleWords& words)
{
    if (draft.cursor() == draft.castRow())
        return BattleAccount::tr("Cast the spell");
    const QString sigil = sigilName(draft.dice()[draft.cursor()], words.words());
    return (draft.socketOf(draft.cursor()) ? BattleAccount::tr("Die %1, laid: %2")
                                           : BattleAccount::tr("Die %1: %2"))
        .arg(QString::number(draft.cursor() + 1), sigil);
}

} // namespace

QList<std::pair<int, QString>> latestTurnsOf(const LogModel& log)
{
    QList<std::pair<int, QString>> lines;
    for (int turn = std::max(0, log.rowCount() - 2); turn < log.rowCount(); ++turn)
        gatherLines(log.index(turn, 0), lines);
    return lines;
}

QStringList choiceAtHand(Presenter& presenter)
{
    const Moment* moment = presenter.moment();
    if (!moment || !moment->menu)
        return {};
    const battle::Menu& menu = *moment->menu;
    const std::vector<EntityCard>& cards = presenter.entities().cards();
    QStringList said;
    if (!menu.actor()) {
        for (const ForecastPanel::Row& row : ForecastPanel::rowsFor(*moment))
            said << row.words.plainText();
        return said << BattleAccount::tr("Everyone has picked. Confirm to play the turn.");
    }

    if (const std::optional<campaign::InputCount>& count = presenter.count())
        said << BattleAccount::tr("Strike in %1").arg(count->left());
    said << BattleAccount::tr("To pick: %1").arg(spokenCard(cards[indexOf(*menu.actor())]));
    if (menu.stage() == battle::Menu::Stage::Draft)
        said << spokenDie(*menu.draft(), moment->words);
    said << spokenCard(presenter.moves().cards()[menu.moveCursor()]);
    if (menu.stage() == battle::Menu::Stage::Target)
        said << BattleAccount::tr("Target: %1")
                    .arg(spokenCard(cards[indexOf(menu.targets()[menu.cursor()].target)]));
    return said;
}

} // namespace ratking::ui
