#pragma once

#include "core/battle/battle.h"
#include "core/battle/setup.h"

#include <QString>

namespace ratking::test {

/// A scenario entity with 400 HP and 100 of everything else, less whatever `toml` sets itself.
std::string member(const std::string& id, const std::string& toml = {});
std::string enemy(const std::string& id, const std::string& toml = {});

/// A battle under the shipped rules, played a turn at a time in a scenario's own words.
class Sparring {
public:
    explicit Sparring(const std::string& toml, const battle::Handicap& handicap = {});

    /// Plays a turn such as "a swipe x, x guard". The test program stops at a forbidden pick.
    void play(const QString& picks = {});
    /// Why a pick such as "a swipe x" would be forbidden in the next turn: its id, or "".
    QString refusal(const QString& pick) const;

    battle::Slot slot(const QString& id) const;
    const battle::Entity& operator[](const QString& id) const { return board()[slot(id)]; }
    const battle::Board& board() const { return m_battle.board(); }
    /// Under tempo, whose turn was played last.
    QString actor() const
    {
        return QString::fromStdString(roles()[indexOf(*board().tempo->actor)].id);
    }
    const battle::Ledger& ledger() const { return m_battle.ledger(); }
    /// Of the last turn: "a x b".
    QString order() const;
    /// Those who made a move in the last turn, in the same form.
    QString movers() const;

private:
    std::vector<battle::Role> roles() const;
    std::pair<battle::Slot, battle::Pick> read(const QString& words) const;
    QString idsOf(const battle::Slots& entities) const;

    battle::Scenario m_scenario;
    battle::Handicap m_handicap;
    battle::Battle m_battle;
    battle::Slots m_order;
    battle::Slots m_movers;
};

} // namespace ratking::test
