#pragma once

#include "ui/text/battle_words.h"

namespace ratking::ui {

/// What the words of battle mean. Every number in it comes from the rulebook.
class Glossary {
    Q_DECLARE_TR_FUNCTIONS(Glossary)

public:
    struct Entry {
        QString name;
        Sentence meaning;

        bool operator==(const Entry&) const = default;
    };

    /// `words` must outlive this.
    explicit Glossary(const BattleWords& words) : m_words(words), m_rules(words.rules()) {}

    /// The rule words in an event's line and in its arithmetic.
    QList<Entry> entriesFor(const battle::Event& event) const;
    /// Every rule word, but only the moves and passives that these events have shown.
    QList<Entry> allFor(const std::vector<battle::Event>& events) const;

private:
    enum class Word : std::uint8_t {
        Turn,
        Order,
        Priority,
        Ap,
        Stack,
        Damage,
        Level,
        Detonation,
        Brace,
        Link,
        Boost,
        Charge,
        Warning,
        Down,
        Hidden,
        Sigil,
        Count,
        Splitting,
        Form,
        Recombining,
        Tempo,
        Part,
        TakingBack,
        Expectation,
        Thread,
    };

    static QList<Word> wordsIn(const battle::Event& event);
    Entry entryFor(Word word) const;
    Entry entryForOtherForms(Word word) const;
    static Entry entryForBosses(Word word);
    Entry entryFor(battle::Status status) const;
    Entry entryFor(battle::PrimeType type) const;
    Entry entryFor(battle::MoveId move) const;
    Entry entryFor(battle::PassiveId passive) const;

    const BattleWords& m_words;
    const battle::Rulebook& m_rules;
};

} // namespace ratking::ui
