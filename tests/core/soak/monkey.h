#pragma once

#include "core/campaign/playthrough.h"

namespace ratking::test {

/// Makes up commands of every kind, with arguments that make sense and arguments that do not.
class Monkey {
public:
    explicit Monkey(Seed seed) : m_dice(seed, DiceStream::Bot) {}

    /// Often one that belongs to what is on, so that the game gets somewhere.
    campaign::Command next(const campaign::Playthrough& game);

private:
    campaign::Command anything(const campaign::Playthrough& game);
    world::Command walking(const campaign::Playthrough& game);
    battle::MenuInput menuInput();
    duel::Command duelling(const campaign::Playthrough& game);
    campaign::Arrangement arrangement(const campaign::State& state);
    campaign::Pencil pencil(const content::Content& content);

    /// From 0 up to `bound` as a rule, and now and then far outside.
    int index(int bound);
    template <typename Enum>
    Enum upTo(Enum last)
    {
        return static_cast<Enum>(m_dice.below(static_cast<std::uint64_t>(last) + 1));
    }
    /// The id of one of the list as a rule, and now and then nonsense.
    template <typename List, typename Id = std::identity>
    std::string idFrom(const List& list, Id id = {});

    Dice m_dice;
};

} // namespace ratking::test
