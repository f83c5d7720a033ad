#include "tests/support/sparring.h"

#include "core/battle/legality.h"
#include "tests/support/shipped.h"

#include <QStringList>

namespace ratking::test {
namespace {

std::string entityTable(const std::string& side, const std::string& id, const std::string& toml)
{
    std::string table = "\n[[" + side + "]]\nid = '" + id + "'\n" + toml + '\n';
    for (const std::string stat : {"hp", "ap", "attack", "defense", "speed"}) {
        if (table.find('\n' + stat + " =") == std::string::npos)
            table.append(stat).append(stat == "hp" ? " = 400\n" : " = 100\n");
    }
    return table;
}

} // namespace

std::string member(const std::string& id, const std::string& toml)
{
    return entityTable("party", id, toml);
}

std::string enemy(const std::string& id, const std::string& toml)
{
    return entityTable("enemies", id, toml);
}

Sparring::Sparring(const std::string& toml, const battle::Handicap& handicap)
    : m_scenario(scenarioFrom(toml)),
      m_handicap(handicap),
      m_battle(shipped().rules, openingBoard(shipped().rules, m_scenario.setup),
               m_scenario.setup.luck)
{
}

void Sparring::play(const QString& picks)
{
    m_battle.beginTurn(m_handicap);
    battle::Picks all;
    for (const QString& words : picks.split(", ", Qt::SkipEmptyParts)) {
        const auto [who, pick] = read(words);
        if (const auto why = whyNotPick(m_battle.rules(), board(), who, pick))
            qFatal("\"%s\" is forbidden: %s", qPrintable(words), std::string(nameOf(*why)).c_str());
        if (!board().isTurnOf(who))
            qFatal("\"%s\" is out of turn", qPrintable(words));
        all[who] = pick;
    }
    const std::size_t first = ledger().size();
    m_order = m_battle.resolveTurn(all);
    m_movers.clear();
    for (std::size_t i = first; i < ledger().size(); ++i) {
        if (const auto* used = ledger()[i].as<battle::event::MoveUsed>())
            m_movers.push_back(used->who);
    }
}

QString Sparring::refusal(const QString& pick) const
{
    battle::Battle next = m_battle;
    next.beginTurn(m_handicap);
    const auto [who, picked] = read(pick);
    const auto why = whyNotPick(next.rules(), next.board(), who, picked);
    return why ? QString::fromUtf8(nameOf(*why).data()) : QString();
}

battle::Slot Sparring::slot(const QString& id) const
{
    const std::vector<battle::Role> roles = this->roles();
    const auto found = std::ranges::find(roles, id.toStdString(), &battle::Role::id);
    if (found == roles.end())
        qFatal("there is no entity %s", qPrintable(id));
    return static_cast<battle::Slot>(found - roles.begin());
}

std::vector<battle::Role> Sparring::roles() const
{
    std::vector<battle::Role> all = m_scenario.setup.roles();
    addSummonedRoles(all, m_battle.rules(), board());
    return all;
}

QString Sparring::order() const
{
    return idsOf(m_order);
}

QString Sparring::movers() const
{
    return idsOf(m_movers);
}

std::pair<battle::Slot, battle::Pick> Sparring::read(const QString& words) const
{
    const QStringList parts = words.split(' ');
    battle::Pick pick{m_battle.rules().findMove(parts[1].toStdString()).value()};
    if (parts.size() > 2)
        pick.target = slot(parts[2]);
    return {slot(parts[0]), pick};
}

QString Sparring::idsOf(const battle::Slots& entities) const
{
    QStringList ids;
    for (const battle::Slot each : entities)
        ids << QString::fromStdString(roles()[indexOf(each)].id);
    return ids.join(' ');
}

} // namespace ratking::test
