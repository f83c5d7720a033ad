#pragma once

#include "core/duel/rules.h"
#include "ui/text/glossary.h"

namespace ratking::ui {

/// What is said differently in real time. Everything else in a duel has a battle's words.
class DuelWords {
    Q_DECLARE_TR_FUNCTIONS(DuelWords)

public:
    /// `words` must outlive this.
    explicit DuelWords(const BattleWords& words) : m_words(words) {}

    static QString nameOf(duel::Kind kind);
    static QString nameOf(duel::Strength strength);
    /// "Hold 2 s. Ready again after 8 s."
    static Sentence timesOf(const duel::Ability& ability);

    /// Nothing outside a duel, or if the battle's sentence serves.
    std::optional<Sentence> sentenceFor(const battle::Event& event) const;

    /// The glossary's page on duels, and the part of it that explains one event.
    QList<Glossary::Entry> page() const;
    QList<Glossary::Entry> entriesFor(const battle::Event& event) const;

private:
    enum class Word : std::uint8_t {
        Duel,
        Cast,
        Cooldown,
        GlobalCooldown,
        Effect,
        Fading,
        Damage,
        Detonation,
    };

    static Sentence ending(const battle::event::Ended& ended);
    Glossary::Entry entryFor(Word word) const;

    const BattleWords& m_words;
};

} // namespace ratking::ui
