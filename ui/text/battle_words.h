#pragma once

#include "core/battle/ledger.h"
#include "core/battle/setup.h"
#include "ui/text/sentence.h"
#include "ui/text/words.h"

#include <QCoreApplication>
#include <QStringList>

namespace ratking::ui {

/// Puts one battle into words: who is in it, what they mean to do, and what has happened.
/// It is given only what the party may know, so it has no hidden number to let slip.
class BattleWords {
    Q_DECLARE_TR_FUNCTIONS(BattleWords)

public:
    /// `roles` are by slot. `rules` must outlive this.
    BattleWords(const battle::Rulebook& rules, std::vector<battle::Role> roles, Words words);

    /// The same, worded for versus if that is what this handicap is for.
    BattleWords under(const battle::Handicap& handicap) const;
    bool isVersus() const { return m_versus; }
    /// What a side is called in versus.
    static QString colourOf(battle::Side side);

    const battle::Rulebook& rules() const { return *m_rules; }
    const std::vector<battle::Role>& roles() const { return m_roles; }
    const battle::Role& roleOf(battle::Slot who) const { return m_roles[battle::indexOf(who)]; }

    /// With a letter if others share the name: "Duster B".
    QString nameOf(battle::Slot who) const;
    /// That letter, or an empty string.
    QString letterOf(battle::Slot who) const;
    QString nameOf(battle::MoveId move) const;
    QString flavourOf(battle::MoveId move) const;
    QString nameOf(battle::PassiveId passive) const;
    QString nameOf(battle::FacetId facet) const;
    /// What a facet says on splitting off, and on coming back.
    QString lineOf(const battle::event::SplitOff& split) const;
    QString lineOf(const battle::event::Recombined& joined) const;
    const Words& words() const { return m_words; }

    /// The name in its side's tone.
    Sentence mention(battle::Slot who) const;
    Sentence mention(battle::MoveId move) const { return {nameOf(move), Tone::Term}; }
    Sentence mention(battle::PassiveId passive) const { return {nameOf(passive), Tone::Term}; }

    /// "Swipe on Duster A".
    Sentence label(const battle::Pick& pick) const;
    /// What `who` has promised, as it stands on `board`.
    Sentence warning(battle::Slot who, const battle::Announcement& announced,
                     const battle::Board& board) const;
    Sentence sentenceFor(const battle::Event& event) const;
    /// A line for each term, with "?" for a hidden one, and a last line on the rounding.
    QList<Sentence> linesOf(const battle::Sum& sum) const;

private:
    QString sharedNameOf(battle::Slot who) const;

    const battle::Rulebook* m_rules;
    std::vector<battle::Role> m_roles;
    Words m_words;
    bool m_versus = false;
    QStringList m_sharedNames; ///< Looked up once: every name is compared with all the others.
};

/// A line for each entry, under its turn, with each effect indented under its cause.
QString logText(const battle::Ledger& ledger, const BattleWords& words);

} // namespace ratking::ui
