#pragma once

#include "core/duel/match.h"
#include "ui/text/battle_words.h"

namespace ratking::ui {

/// What every part of the duel screen paints from: the match, and its words and figures.
class Ringside {
public:
    /// `match` must outlive this. `backdrop` serves unless the rival has its own.
    Ringside(const duel::Match& match, Words words, const QString& backdrop);

    const duel::Match& match() const { return *m_match; }
    const duel::Duel& duel() const { return m_match->duel(); }
    const BattleWords& words() const { return m_words; }
    const QString& backdrop() const { return m_backdrop; }
    const QString& figureOf(battle::Slot who) const { return m_figures[who]; }
    bool isAssigning() const { return m_match->phase() == duel::Match::Phase::Assigning; }

    /// One of the rival's texts, such as "name".
    QString rivalText(const std::string& part) const;
    QString iconOf(battle::MoveId ability) const;
    /// Its times, and then what it does.
    Sentence describe(battle::MoveId ability) const;

    /// Time has gone this share of the way to the next tick, so that circles grow smoothly.
    void setBetweenTicks(qreal share) { m_betweenTicks = share; }
    /// From 0 to 1, while `who` is casting.
    std::optional<qreal> growthOf(battle::Slot who) const;
    /// The share that is left of whichever cooldown holds `who` up for longer.
    qreal waitOf(battle::Slot who) const;

private:
    const duel::Match* m_match;
    BattleWords m_words;
    battle::SlotMap<QString> m_figures;
    QString m_backdrop;
    qreal m_betweenTicks = 0;
};

/// The view's parts keep a reference to one of these, which is empty between duels.
using RingsideSeat = std::optional<Ringside>;

} // namespace ratking::ui
