#include "ui/menus/difficulty_cards.h"

#include "ui/menus/captioned.h"
#include "ui/stage/art.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

using battle::Difficulty;

DifficultyModel::DifficultyModel(const content::Difficulties& rules,
                                 std::optional<Difficulty> inForce, QObject* parent)
    : QAbstractListModel(parent),
      m_rules(rules),
      m_inForce(inForce)
{
}

QString DifficultyModel::nameOf(Difficulty difficulty)
{
    return difficulty == Difficulty::Easy ? tr("Easy") : tr("Intended");
}

int DifficultyModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(enumCount<Difficulty>);
}

QVariant DifficultyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto difficulty = static_cast<Difficulty>(index.row());
    switch (role) {
    case Qt::DisplayRole: return nameOf(difficulty);
    case MenuPage::IdRole: return QString::fromUtf8(ratking::nameOf(difficulty));
    case AudienceRole:
        return difficulty == Difficulty::Easy ? tr("For the story, with room for mistakes.")
                                              : tr("For battles that have to be thought through.");
    case TopicsRole:
        return QStringList{tr("Damage"),   tr("Enemy HP"),   tr("Intents"), tr("Memory"),
                           tr("Teamwork"), tr("The fallen"), tr("Stacks")};
    case FactsRole: return factsOf(m_rules[difficulty]);
    case InForceRole: return difficulty == m_inForce;
    default: return {};
    }
}

QStringList DifficultyModel::factsOf(const battle::DifficultyRules& rules)
{
    const battle::Handicap& handicap = rules.handicap;
    return {handicap.damageToParty == 100
                ? tr("Attacks hit you in full.")
                : tr("Attacks hit you at %1% strength.").arg(handicap.damageToParty),
            handicap.enemyHpShown ? tr("Shown.") : tr("Hidden."),
            rules.intentsShown ? tr("You see each enemy’s next move.")
                               : tr("Hidden, unless announced."),
            rules.memory == battle::MemoryTier::Turn ? tr("Enemies recall only last turn.")
                                                     : tr("Enemies learn your habits."),
            rules.jointPlans ? tr("All enemies plan together.")
                             : tr("Only a boss’s side plans together."),
            handicap.partyCanDie ? tr("Can be killed, and then you lose.")
                                 : tr("Are only ever knocked out."),
            rules.stacksRefillAfterBattle ? tr("Orbs refill after every battle.")
                                          : tr("Orbs refill only at a rest.")};
}

qreal DifficultyDelegate::heightOf(const QModelIndex& index) const
{
    return currentLook().isEnlarged() ? 100 : StageDelegate::heightOf(index);
}

qreal DifficultyDelegate::flowFacts(QPainter& painter, qreal width, const QModelIndex& index)
{
    qreal top =
        look::flowText(painter, 0, width, index.data(DifficultyModel::AudienceRole).toString(),
                       theme::speechFont(20, true), theme::lamplight);
    const QStringList topics = index.data(DifficultyModel::TopicsRole).toStringList();
    const QStringList facts = index.data(DifficultyModel::FactsRole).toStringList();
    const qreal margin = theme::grown(112);
    for (qsizetype topic = 0; topic < topics.size(); ++topic) {
        const QRectF line(0, top + 4, width,
                          look::textHeight(facts[topic], theme::speechFont(19), width - margin)
                              + 4);
        painter.fillRect(QRectF(line.topLeft(), QSizeF(width, 1)), theme::raised);
        theme::paintLabel(painter, line.adjusted(0, 0, margin - width - 10, 0),
                          topics[topic].toUpper(), theme::titleFont(15), theme::quiet);
        look::paintText(painter, line.adjusted(margin, 4, 0, 0), facts[topic],
                        theme::speechFont(19), theme::paper);
        top = line.bottom();
    }
    return top;
}

void DifficultyDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                                   bool current) const
{
    const QRectF card = row.adjusted(2, 2, -16, -10);
    if (current)
        theme::paintSlip(painter, card.translated(8, 8), theme::party, Qt::transparent, 14);
    theme::paintSlip(painter, card, current ? theme::paper : theme::panel,
                     current ? theme::paper : theme::raised, 14);
    const QColor lettering = current ? theme::ink : theme::paper;
    const QColor accent = current ? theme::partyDeep : theme::quiet;

    QRectF line(card.left() + 36, card.top() + 24, card.width() - 72, 44);
    const Captioned heading{index.data().toString().toUpper(), theme::titleFont(36),
                            index.data(DifficultyModel::InForceRole).toBool() ? tr("in force")
                                                                              : QString(),
                            theme::speechFont(19, true)};
    const qreal beyond = currentLook().isEnlarged() ? 20 : 6;
    heading.paint(painter, line.adjusted(0, -beyond, -62, beyond), lettering,
                  current ? theme::leather : theme::lamplight);
    if (current)
        art::paint(painter, "story/match", {line.right() - 54, line.top(), 58, 36});
    if (currentLook().isEnlarged())
        return;
    line.translate(0, 40);
    theme::paintLabel(painter, line, index.data(DifficultyModel::AudienceRole).toString(),
                      theme::speechFont(20, true), accent);

    const QStringList topics = index.data(DifficultyModel::TopicsRole).toStringList();
    const QStringList facts = index.data(DifficultyModel::FactsRole).toStringList();
    line = {line.left(), line.bottom() + 10, line.width(), 49};
    for (qsizetype topic = 0; topic < topics.size(); ++topic, line.translate(0, line.height())) {
        painter.setPen(QPen(theme::faded(accent, 0.3), 1));
        painter.drawLine(line.topLeft(), line.topRight());
        theme::paintLabel(painter, {line.topLeft(), QSizeF(100, line.height())},
                          topics[topic].toUpper(), theme::titleFont(15), accent);
        look::paintText(painter, line.adjusted(108, 1, 0, -1), facts[topic], theme::speechFont(19),
                        lettering, Qt::AlignLeft | Qt::AlignVCenter);
    }
}

} // namespace ratking::ui
