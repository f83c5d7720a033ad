#include "ui/text/battle_words.h"

namespace ratking::ui {

using namespace battle;

BattleWords::BattleWords(const Rulebook& rules, std::vector<Role> roles, Words words)
    : m_rules(&rules),
      m_roles(std::move(roles)),
      m_words(words)
{
    for (const Role& role : m_roles) {
        const QString name = m_words.text(role.nameKey);
        m_sharedNames << (name.isEmpty() ? QString::fromStdString(role.id) : name);
    }
}

BattleWords BattleWords::under(const Handicap& handicap) const
{
    BattleWords words = *this;
    words.m_versus = handicap.versus;
    return words;
}

QString BattleWords::colourOf(Side side)
{
    return side == Side::Party ? tr("Blue", "a side in versus") : tr("Orange", "a side in versus");
}

QString BattleWords::sharedNameOf(Slot who) const
{
    return m_sharedNames[static_cast<qsizetype>(indexOf(who))];
}

QString BattleWords::letterOf(Slot who) const
{
    const QString name = sharedNameOf(who);
    int namesakes = 0;
    int before = 0;
    for (std::size_t i = 0; i < m_roles.size(); ++i) {
        if (i != indexOf(who) && sharedNameOf(static_cast<Slot>(i)) == name) {
            ++namesakes;
            before += i < indexOf(who) ? 1 : 0;
        }
    }
    return namesakes == 0 ? QString() : QString(QChar(u'A' + before));
}

QString BattleWords::nameOf(Slot who) const
{
    const QString letter = letterOf(who);
    if (letter.isEmpty())
        return sharedNameOf(who);
    return tr("%1 %2", "a name, and the letter that tells namesakes apart")
        .arg(sharedNameOf(who), letter);
}

QString BattleWords::nameOf(MoveId move) const
{
    return m_words.name("move", rules()[move].id);
}

QString BattleWords::flavourOf(MoveId move) const
{
    return m_words.text("move", rules()[move].id, "flavour");
}

QString BattleWords::nameOf(PassiveId passive) const
{
    return m_words.name("passive", rules()[passive].id);
}

QString BattleWords::nameOf(FacetId facet) const
{
    return m_words.text(rules()[facet].role.nameKey);
}

QString BattleWords::lineOf(const event::SplitOff& split) const
{
    return m_words.text("facet", roleOf(split.who).id, "leaving");
}

QString BattleWords::lineOf(const event::Recombined& joined) const
{
    return m_words.text("facet", roleOf(joined.who).id, "returning");
}

Sentence BattleWords::mention(Slot who) const
{
    return {nameOf(who), toneOf(roleOf(who).side)};
}

Sentence BattleWords::label(const Pick& pick) const
{
    if (pick.target)
        return Sentence::fill(tr("%1 on %2"), {mention(pick.move), mention(*pick.target)});
    if (rules()[pick.move].aim == Aim::LastInOrder)
        return Sentence::fill(tr("%1 on whoever acts last"), {mention(pick.move)});
    if (rules()[pick.move].aim == Aim::AllEnemies)
        return Sentence::fill(tr("%1 on all"), {mention(pick.move)});
    if (rules()[pick.move].aim == Aim::EveryoneElse)
        return Sentence::fill(tr("%1 on everyone else"), {mention(pick.move)});
    return mention(pick.move);
}

Sentence BattleWords::warning(Slot who, const Announcement& announced, const Board& board) const
{
    const bool later = announced.turn > board.turnOf(who);
    QString pattern = later ? tr("Next turn %1 will use %2.") : tr("This turn %1 will use %2.");
    if (!board.isTurnOf(who))
        pattern =
            later ? tr("In a later turn %1 will use %2.") : tr("In its next turn %1 will use %2.");
    return Sentence::fill(pattern, {mention(who), label(announced.pick)});
}

QString logText(const Ledger& ledger, const BattleWords& words)
{
    QString text;
    std::vector<int> depths;
    for (const Entry& entry : ledger) {
        const int underTurn = entry.as<event::TurnBegan>() ? 0 : 1;
        depths.push_back(entry.cause ? depths[*entry.cause] + 1 : underTurn);
        const bool causesNext =
            depths.size() < ledger.size() && ledger[depths.size()].cause == entry.id;
        if (entry.as<event::TurnEnding>() && !causesNext)
            continue;
        text += QStringLiteral("  ").repeated(depths.back())
                + words.sentenceFor(entry.event).plainText() + u'\n';
    }
    return text;
}

} // namespace ratking::ui
