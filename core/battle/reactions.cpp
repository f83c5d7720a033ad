#include "core/battle/reactions.h"

#include "core/base/overloaded.h"
#include "core/battle/effects.h"
#include "core/battle/in_force.h"

#include <bitset>

namespace ratking::battle {
namespace {

/// What an entry means to one entity.
struct Prompt {
    Occasion occasion;
    Slot holder;
    Slot other;
    int amount = 0;
};

/// The occasions that some passive on the board could answer, or end on.
class Ears {
public:
    Ears(const Rulebook& rules, const Board& board)
    {
        const auto heedAll = [&](const Holdings& holdings) {
            for (const Held& held : holdings)
                heed(rules[held.passive]);
        };
        for (const Entity& entity : board.entities) {
            heedAll(entity.passives);
            if (entity.boss)
                m_occasions.set();
        }
        std::ranges::for_each(board.field.hazards.values, heedAll);
        heedAll(board.field.weather);
    }

    bool any() const { return m_occasions.any(); }
    bool hear(Occasion occasion) const { return m_occasions[static_cast<std::size_t>(occasion)]; }

private:
    void heed(const Passive& passive)
    {
        for (const Trigger& trigger : passive.triggers)
            m_occasions[static_cast<std::size_t>(trigger.on)] = true;
        if (passive.endsOn)
            m_occasions[static_cast<std::size_t>(*passive.endsOn)] = true;
    }

    std::bitset<enumCount<Occasion>> m_occasions;
};

std::vector<Prompt> promptsOf(const Rulebook& rules, const Board& board, const Event& event,
                              Ears ears)
{
    std::vector<Prompt> prompts;
    const auto add = [&](const Prompt& prompt) {
        if (ears.hear(prompt.occasion))
            prompts.push_back(prompt);
    };
    const auto own = [&](Occasion occasion, Slot who) { add({occasion, who, who}); };
    const auto everyone = [&](Occasion occasion) {
        for (const Slot slot : board.allSlots()) {
            if (board.isTurnOf(slot))
                own(occasion, slot);
        }
    };
    const Overloaded read{[&](const event::TurnBegan&) { everyone(Occasion::TurnStart); },
                          [&](const event::TurnEnding&) { everyone(Occasion::TurnEnd); },
                          [&](const event::MoveUsed& e) { own(Occasion::Acts, e.who); },
                          [&](const event::Braced& e) { own(Occasion::Braces, e.who); },
                          [&](const event::StatusGained& e) { own(Occasion::Afflicted, e.who); },
                          [&](const event::Detonated& e) {
                              add({Occasion::Detonates, e.by, e.who});
                          },
                          [&](const event::Foreseen& e) {
                              add({Occasion::Foresees, e.by, e.who});
                          },
                          [&](const event::StatusLost& e) {
                              if (e.how == StatusEnd::Expired
                                  && rules.statuses[e.status].stopsActing)
                                  own(Occasion::ComesRound, e.who);
                          },
                          [&](const event::Damaged& e) {
                              if (e.amount > 0 && e.kind == DamageKind::Hit && e.by != e.who) {
                                  add({Occasion::Hit, e.who, *e.by, e.amount});
                                  add({Occasion::Hits, *e.by, e.who, e.amount});
                              }
                              if (e.amount > 0)
                                  add({Occasion::Hurt, e.who, e.who, e.amount});
                          },
                          [&](const event::Healed& e) {
                              if (e.amount > 0) {
                                  add({Occasion::Healed, e.who, e.by, e.amount});
                                  add({Occasion::Heals, e.by, e.who, e.amount});
                              }
                          },
                          [&](const event::KnockedDown& e) {
                              own(Occasion::Falls, e.who);
                              for (const Slot ally : board.upOn(board[e.who].side))
                                  add({Occasion::AllyFalls, ally, e.who});
                          },
                          [](const auto&) {}};
    std::visit(read, event);
    return prompts;
}

/// All the reactions that follow from one move, or from one step of a turn.
class Chain {
public:
    explicit Chain(Pipeline& pipeline) : m_pipeline(pipeline), m_board(pipeline.board()) {}

    void answerFrom(std::size_t first)
    {
        // Answers are appended, and are answered in their turn by fire().
        // A passive that is given meanwhile cannot answer these entries, so it needs no ear.
        const std::size_t end = m_pipeline.ledger().size();
        const Ears ears(m_pipeline.rules(), m_board);
        if (!ears.any())
            return;
        for (std::size_t i = first; i < end; ++i) {
            const Event& event = m_pipeline.ledger()[i].event;
            for (const Prompt& prompt : promptsOf(m_pipeline.rules(), m_board, event, ears))
                answer(static_cast<EntryId>(i), prompt);
        }
    }

private:
    void answer(EntryId entry, const Prompt& prompt)
    {
        const Rulebook& rules = m_pipeline.rules();
        const Entity& holder = m_board[prompt.holder];
        const Life able = prompt.occasion == Occasion::Falls ? Life::Down : Life::Up;
        for (const PassiveId passive : passivesFor(rules, m_board, prompt.holder)) {
            for (const Trigger& trigger : rules[passive].triggers) {
                if (trigger.on == prompt.occasion && holder.life == able
                    && isMet(trigger.proviso, holder, m_board[prompt.other])
                    && mayAnswer(entry, prompt.holder, passive))
                    fire(entry, prompt, passive, trigger);
            }
        }

        const Holdings marks = holder.passives;
        for (const Held& held : marks) {
            if (rules[held.passive].endsOn == prompt.occasion
                && mayAnswer(entry, prompt.holder, held.passive)) {
                const Pipeline::Because cause(m_pipeline, entry);
                m_pipeline.remove(prompt.holder, held.passive);
            }
        }
    }

    /// Not if the passive is among the entry's causes, nor if it came after the entry.
    bool mayAnswer(EntryId entry, Slot holder, PassiveId passive) const
    {
        const Ledger& ledger = m_pipeline.ledger();
        for (std::optional<EntryId> at = entry; at; at = ledger[*at].cause) {
            const auto* reacted = ledger[*at].as<event::Reacted>();
            if (reacted && reacted->who == holder && reacted->passive == passive)
                return false;
        }
        return std::none_of(ledger.begin() + entry, ledger.end(), [&](const Entry& later) {
            const auto* gained = later.as<event::PassiveGained>();
            return gained && gained->passive == passive && gained->who.value_or(holder) == holder;
        });
    }

    void fire(EntryId entry, const Prompt& prompt, PassiveId passive, const Trigger& trigger)
    {
        if (m_fired == mostReactions)
            return;
        const Pipeline::Because cause(m_pipeline, entry);
        const std::optional<EntryId> reaction = m_pipeline.beginReaction(prompt.holder, passive);
        if (!reaction)
            return;
        ++m_fired;

        const Pipeline::Because reacted(m_pipeline, *reaction);
        Slots targets;
        if (trigger.aim)
            targets = groupFor(m_board, prompt.holder, *trigger.aim);
        else
            targets.push_back(prompt.other);
        for (const Slot& target : targets) {
            applySteps(m_pipeline,
                       {.user = prompt.holder,
                        .target = target,
                        .element = m_pipeline.rules()[passive].element,
                        .last = &target + 1 == targets.end(),
                        .amount = prompt.amount},
                       trigger.steps);
        }
        answerFrom(static_cast<std::size_t>(*reaction));
    }

    /// Twenty entities that each answer all the others do end, but only after 20! answers.
    static constexpr int mostReactions = 200;

    Pipeline& m_pipeline;
    const Board& m_board;
    int m_fired = 0;
};

} // namespace

void react(Pipeline& pipeline, std::size_t first)
{
    Chain(pipeline).answerFrom(first);
}

} // namespace ratking::battle
