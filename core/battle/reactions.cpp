#include "core/battle/reactions.h"

#include "core/battle/effects.h"
#include "core/battle/in_force.h"

namespace ratking::battle {
namespace {

/// What an entry means to one entity.
struct Prompt {
    Occasion occasion;
    Slot holder;
    Slot other;
    int amount = 0;
};

/// All the reactions that follow from one move, or from one step of a turn.
class Chain {
public:
    explicit Chain(Pipeline& pipeline) : m_pipeline(pipeline), m_board(pipeline.board()) {}

    void answerFrom(std::size_t first)
    {
        // Answers are appended, and are answered in their turn by fire().
        const std::size_t end = m_pipeline.ledger().size();
        for (std::size_t i = first; i < end; ++i)
            read(m_pipeline.ledger()[i]);
    }

private:
    /// An answer grows the ledger, so nothing may be read from `entry` after the first prompt.
    void read(const Entry& entry)
    {
        const EntryId id = entry.id;
        const auto own = [&](Occasion occasion, Slot who) { offer(id, {occasion, who, who}); };
        if (entry.as<event::TurnBegan>()) {
            offerToEveryone(id, Occasion::TurnStart);
        } else if (entry.as<event::TurnEnding>()) {
            offerToEveryone(id, Occasion::TurnEnd);
        } else if (const auto* used = entry.as<event::MoveUsed>()) {
            own(Occasion::Acts, used->who);
        } else if (const auto* braced = entry.as<event::Braced>()) {
            own(Occasion::Braces, braced->who);
        } else if (const auto* gained = entry.as<event::StatusGained>()) {
            own(Occasion::Afflicted, gained->who);
        } else if (const auto* burst = entry.as<event::Detonated>()) {
            offer(id, {Occasion::Detonates, burst->by, burst->who});
        } else if (const auto* seen = entry.as<event::Foreseen>()) {
            offer(id, {Occasion::Foresees, seen->by, seen->who});
        } else if (const auto* lost = entry.as<event::StatusLost>()) {
            if (lost->how == StatusEnd::Expired
                && m_pipeline.rules().statuses[lost->status].stopsActing)
                own(Occasion::ComesRound, lost->who);
        } else if (const auto* damaged = entry.as<event::Damaged>()) {
            const bool hit = damaged->kind == DamageKind::Hit;
            offerDamage(id, damaged->who, hit ? *damaged->by : damaged->who, damaged->amount);
        } else if (const auto* healed = entry.as<event::Healed>()) {
            offerHeal(id, healed->who, healed->by, healed->amount);
        } else if (const auto* fallen = entry.as<event::KnockedDown>()) {
            offerFall(id, fallen->who);
        }
    }

    void offerToEveryone(EntryId entry, Occasion occasion)
    {
        if (!m_pipeline.rarities().heard.contains(occasion))
            return;
        for (const Slot slot : m_board.allSlots()) {
            if (m_board.isTurnOf(slot))
                offer(entry, {occasion, slot, slot});
        }
    }

    /// `hitBy` is the victim itself if the damage was no hit.
    void offerDamage(EntryId entry, Slot who, Slot hitBy, int amount)
    {
        if (amount == 0)
            return;
        if (hitBy != who) {
            offer(entry, {Occasion::Hit, who, hitBy, amount});
            offer(entry, {Occasion::Hits, hitBy, who, amount});
        }
        offer(entry, {Occasion::Hurt, who, who, amount});
    }

    void offerHeal(EntryId entry, Slot who, Slot by, int amount)
    {
        if (amount == 0)
            return;
        offer(entry, {Occasion::Healed, who, by, amount});
        offer(entry, {Occasion::Heals, by, who, amount});
    }

    void offerFall(EntryId entry, Slot who)
    {
        const SlotSet allies = m_pipeline.ranks().upOn(m_board[who].side);
        offer(entry, {Occasion::Falls, who, who});
        for (const Slot ally : allies)
            offer(entry, {Occasion::AllyFalls, ally, who});
    }

    void offer(EntryId entry, const Prompt& prompt)
    {
        if (m_pipeline.rarities().concern(prompt.holder, m_board[prompt.holder].side,
                                          prompt.occasion))
            answer(entry, prompt);
    }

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
        const SlotSet targets = trigger.aim
                                    ? groupFor(m_pipeline.ranks(), prompt.holder, *trigger.aim)
                                    : SlotSet(prompt.other);
        for (const Slot target : targets) {
            applySteps(m_pipeline,
                       {.user = prompt.holder,
                        .target = target,
                        .element = m_pipeline.rules()[passive].element,
                        .last = targets.endsWith(target),
                        .amount = prompt.amount},
                       trigger.steps);
        }
        answerFrom(static_cast<std::size_t>(*reaction));
    }

    Pipeline& m_pipeline;
    const Board& m_board;
    int m_fired = 0;
};

} // namespace

void react(Pipeline& pipeline, std::size_t first)
{
    if (!pipeline.rarities().heard.empty())
        Chain(pipeline).answerFrom(first);
}

} // namespace ratking::battle
