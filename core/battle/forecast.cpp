#include "core/battle/forecast.h"

namespace ratking::battle {
namespace {

/// Sorts the ledger of an imagined turn into acts.
class Forecaster {
public:
    Forecaster(const Observation& seen, const Ledger& ledger, const Slots& order)
        : m_seen(seen),
          m_ledger(ledger),
          m_order(order)
    {
    }

    Forecast read(const Picks& picks)
    {
        for (const Entry& entry : m_ledger) {
            if (entry.as<event::TurnEnding>())
                break;
            if (const std::optional<Slot> who = actorOf(entry)) {
                if (picks[*who] || !entry.as<event::Skipped>())
                    begin(entry, *who);
            } else if (entry.cause && !m_forecast.acts.empty()) {
                follow(entry);
            }
        }
        return m_forecast;
    }

private:
    static std::optional<Slot> actorOf(const Entry& entry)
    {
        if (const auto* used = entry.as<event::MoveUsed>())
            return used->who;
        if (const auto* failed = entry.as<event::MoveFailed>())
            return failed->who;
        if (const auto* charge = entry.as<event::ChargeBegan>())
            return charge->who;
        if (const auto* skipped = entry.as<event::Skipped>())
            return skipped->who;
        return std::nullopt;
    }

    void begin(const Entry& deed, Slot who)
    {
        const auto before = std::ranges::find(m_order, who) - m_order.begin();
        m_forecast.acts.push_back({static_cast<int>(before) + 1, deed.event});
        m_guessed = false;
        m_detonated = false;
        noteJump();
    }

    void follow(const Entry& entry)
    {
        Forecast::Consequence consequence{m_seen.redacted(entry).event};
        if (const auto* hit = std::get_if<event::Damaged>(&consequence.event))
            consequence.amountKnown = isKnown(hit->sum);
        else if (const auto* heal = std::get_if<event::Healed>(&consequence.event))
            consequence.amountKnown = isKnown(heal->sum);
        else if (entry.as<event::HpSet>())
            consequence.amountKnown = targetsHpKnown();
        else if (const auto* missed = entry.as<event::StatusMissed>();
                 missed && !missed->alreadyHad)
            consequence.chance = chanceOf(missed->status, *entry.cause);
        m_forecast.acts.back().consequences.push_back(std::move(consequence));

        if (entry.as<event::Detonated>()) {
            m_detonated = true;
            noteJump();
        }
    }

    bool isKnown(const Sum& sum)
    {
        // A share of a plain amount is an echo of damage that was dealt before it.
        const auto has = [&](Term::Kind kind) {
            return std::ranges::count(sum.terms, kind, &Term::kind) > 0;
        };
        const bool echoesGuess = m_guessed && has(Term::Kind::Amount) && has(Term::Kind::Share);
        const bool known = sum.total() && !echoesGuess;
        m_guessed = m_guessed || !known;
        return known;
    }

    bool targetsHpKnown() const
    {
        const auto* used = std::get_if<event::MoveUsed>(&m_forecast.acts.back().deed);
        return used && used->target && m_seen.hp(*used->target) && m_seen.statsKnown(*used->target);
    }

    template <typename Kind>
    static std::vector<Kind> effectsIn(const std::vector<Step>& steps, bool detonating)
    {
        std::vector<Kind> effects;
        for (const Step& step : steps) {
            const auto* effect = std::get_if<Kind>(&step.effect);
            if (effect && step.when != (detonating ? When::NotDetonating : When::Detonating))
                effects.push_back(*effect);
        }
        return effects;
    }

    void noteJump()
    {
        Forecast::Act& act = m_forecast.acts.back();
        const auto* used = std::get_if<event::MoveUsed>(&act.deed);
        if (!used || m_seen.estimate().upOn(opposite(m_seen.estimate()[used->who].side)).size() < 2)
            return;
        act.jumpChance.reset();
        for (const auto& jump :
             effectsIn<effect::Jump>(m_seen.rules()[used->move].steps, m_detonated))
            act.jumpChance = jump.chance;
    }

    /// The steps that brought about whatever `cause` caused.
    std::vector<Step> stepsOf(const Entry& cause) const
    {
        if (const auto* used = cause.as<event::MoveUsed>())
            return m_seen.rules()[used->move].steps;
        if (const auto* burst = cause.as<event::Detonated>())
            return m_seen.rules()[burst->move].steps;
        std::vector<Step> steps;
        if (const auto* reaction = cause.as<event::Reacted>()) {
            for (const Trigger& trigger : m_seen.rules()[reaction->passive].triggers)
                steps.insert(steps.end(), trigger.steps.begin(), trigger.steps.end());
        }
        return steps;
    }

    std::optional<int> chanceOf(Status status, EntryId causeId) const
    {
        const Entry& cause = m_ledger[causeId];
        const bool detonating = cause.as<event::Detonated>() != nullptr;
        for (const auto& inflict : effectsIn<effect::Inflict>(stepsOf(cause), detonating)) {
            if (inflict.status == status && inflict.chance < 100)
                return inflict.chance;
        }
        return std::nullopt;
    }

    const Observation& m_seen;
    const Ledger& m_ledger;
    const Slots& m_order;
    Forecast m_forecast;
    bool m_guessed = false; ///< The act under way has dealt an amount that is not known.
    bool m_detonated = false;
};

} // namespace

Forecast forecast(const Observation& seen, const Picks& picks)
{
    Battle battle = seen.imagineCautiously();
    const Slots order = battle.resolveTurn(picks);
    return Forecaster(seen, battle.ledger(), order).read(picks);
}

Board boardAfter(const Observation& seen, const Picks& picks)
{
    Battle battle = seen.imagineCautiously();
    battle.resolveTurn(picks);
    return battle.board();
}

Picks picksWithCursor(const Menu& menu)
{
    Picks picks = menu.picks();
    if (!menu.actor() || menu.moves()[menu.moveCursor()].refusal)
        return picks;
    if (menu.moves()[menu.moveCursor()].onStone && !(menu.draft() && menu.draft()->spell()))
        return picks;
    Pick& pick = picks[*menu.actor()].emplace(Pick{menu.moves()[menu.moveCursor()].move});
    if (!menu.targets().empty())
        pick.target = menu.targets()[menu.targetCursor()].target;
    return picks;
}

} // namespace ratking::battle
