#include "ui/text/forecast_words.h"

#include "core/battle/event_fields.h"
#include "core/battle/facet.h"
#include "ui/text/move_words.h"
#include "ui/text/term_words.h"

namespace ratking::ui {
namespace {

using namespace battle;

/// A few words for a consequence, without the name of whom it befalls.
class Gist {
    Q_DECLARE_TR_FUNCTIONS(Gist)

public:
    Gist(const Forecast::Consequence& consequence, const BattleWords& words)
        : m_consequence(consequence),
          m_words(words)
    {
    }

    Sentence operator()(const event::Damaged& e) const
    {
        return say(tr("%1 damage"), amount(e.amount));
    }
    Sentence operator()(const event::Healed& e) const
    {
        return say(tr("heals %1"), amount(e.amount));
    }
    Sentence operator()(const event::HpSet& e) const
    {
        return say(tr("HP becomes %1"), amount(e.hp));
    }
    Sentence operator()(const event::Detonated& e) const
    {
        return {tr("detonates %1").arg(terms::name(e.type).plainText()), toneOf(e.type)};
    }
    Sentence operator()(const event::Primed& e) const
    {
        return say(tr("primes %1"), terms::name(e.type));
    }
    Sentence operator()(const event::StatusGained& e) const { return terms::name(e.status); }
    Sentence operator()(const event::StatusMissed& e) const
    {
        if (e.alreadyHad)
            return say(tr("already %1"), terms::name(e.status));
        if (!m_consequence.chance)
            return say(tr("perhaps %1"), terms::name(e.status));
        return say(tr("%1 %2", "a chance, then a status"), terms::percent(*m_consequence.chance),
                   terms::name(e.status));
    }
    Sentence operator()(const event::StatusLost& e) const
    {
        return say(tr("no longer %1"), terms::name(e.status));
    }
    Sentence operator()(const event::Resisted& e) const
    {
        return say(tr("cannot be %1"), terms::name(e.status));
    }
    Sentence operator()(const event::LevelChanged& e) const
    {
        return say(tr("%1 %2", "a stat, then its change"), Sentence(terms::abbreviation(e.stat)),
                   terms::signedNumber(e.to - e.from));
    }
    Sentence operator()(const event::ApChanged& e) const
    {
        return say(tr("%1 AP"), terms::signedNumber(e.to - e.from));
    }
    Sentence operator()(const event::PriorityChanged& e) const
    {
        return say(tr("priority %1"), terms::signedNumber(e.to));
    }
    Sentence operator()(const event::Braced& /*e*/) const
    {
        return say(tr("takes %1"), terms::factor(m_words.rules().braceFactor));
    }
    Sentence operator()(const event::Boosted& e) const
    {
        return say(tr("boosts %1"), terms::name(e.element));
    }
    Sentence operator()(const event::PassiveGained& e) const { return m_words.mention(e.passive); }
    Sentence operator()(const event::PassiveLost& e) const
    {
        return say(tr("%1 ends"), m_words.mention(e.passive));
    }
    Sentence operator()(const event::PassiveRefused& e) const
    {
        return say(tr("proof against %1"), m_words.mention(e.passive));
    }
    Sentence operator()(const event::Reacted& e) const
    {
        return say(tr("sets off %1"), m_words.mention(e.passive));
    }
    Sentence operator()(const event::Linked& e) const
    {
        return say(tr("beside %1 next turn"), m_words.mention(e.target));
    }
    Sentence operator()(const event::KnockedDown& /*e*/) const { return {tr("down"), Tone::Term}; }
    Sentence operator()(const event::Died& /*e*/) const { return {tr("dies"), Tone::Enemy}; }
    Sentence operator()(const event::DeathFeigned& /*e*/) const { return tr("only pretending"); }
    Sentence operator()(const event::Revived& /*e*/) const { return tr("gets up"); }
    Sentence operator()(const event::ChargeBroken& /*e*/) const { return tr("interrupted"); }
    Sentence operator()(const event::Covered& /*e*/) const { return tr("steps in"); }
    Sentence operator()(const event::ChangedSides& /*e*/) const { return tr("changes sides"); }
    Sentence operator()(const event::Revealed& /*e*/) const { return tr("revealed"); }
    Sentence operator()(const event::Leaving& /*e*/) const { return tr("leaves"); }
    Sentence operator()(const event::Summoned& /*e*/) const { return tr("joins in"); }
    Sentence operator()(const event::Stored& /*e*/) const { return tr("stored"); }
    Sentence operator()(const event::Restored& /*e*/) const { return tr("back as stored"); }
    Sentence operator()(const event::SplitOff& e) const
    {
        return say(tr("%1 HP"), terms::number(e.amount));
    }
    Sentence operator()(const event::Recombined& e) const
    {
        return say(tr("brings back %1 HP"), terms::number(e.amount));
    }
    Sentence operator()(const event::FormTaken& /*e*/) const { return tr("has all of its moves"); }
    Sentence operator()(const event::Foreseen& /*e*/) const
    {
        return {tr("expected"), Tone::Enemy};
    }
    Sentence operator()(const event::Unforeseen& /*e*/) const
    {
        return {tr("a surprise"), Tone::Party};
    }
    Sentence operator()(const event::MoveCopied& /*e*/) const { return tr("picks it up"); }
    Sentence operator()(const event::Ended& e) const
    {
        return e.how == Ending::Conceded ? Sentence(tr("the battle is lost"), Tone::Enemy)
                                         : Sentence();
    }
    /// The rest, such as paying, goes without saying.
    template <typename Event>
    Sentence operator()(const Event& /*e*/) const
    {
        return {};
    }

private:
    Sentence amount(std::optional<int> value) const
    {
        return value && m_consequence.amountKnown ? terms::number(*value)
                                                  : Sentence(tr("?", "hidden"), Tone::Number);
    }

    template <typename... Parts>
    static Sentence say(const QString& pattern, const Parts&... parts)
    {
        return Sentence::fill(pattern, {parts...});
    }

    const Forecast::Consequence& m_consequence;
    const BattleWords& m_words;
};

class Outlook {
    Q_DECLARE_TR_FUNCTIONS(Outlook)

public:
    Outlook(const Forecast::Act& act, const BattleWords& words) : m_act(act), m_words(words) {}

    Sentence sentence() const
    {
        const Sentence who = m_words.mention(*subjectOf(m_act.deed));
        if (const auto* charge = std::get_if<event::ChargeBegan>(&m_act.deed))
            return Sentence::fill(tr("%1: %2 — lands next turn"),
                                  {who, m_words.label(charge->pick)});
        if (const auto* failed = std::get_if<event::MoveFailed>(&m_act.deed)) {
            const QString why = describe(failed->why, m_words.rules()[failed->move]);
            return Sentence::fill(
                tr("%1: %2 — %3"),
                {who, m_words.mention(failed->move), {tr("fails. %1").arg(why), Tone::Enemy}});
        }
        const auto* used = std::get_if<event::MoveUsed>(&m_act.deed);
        if (!used)
            return m_words.sentenceFor(m_act.deed);
        const Sentence pick = m_words.label({used->move, used->target});
        const Sentence results = resultsOf(*used);
        return Sentence::fill(results.isEmpty() ? tr("%1: %2") : tr("%1: %2 — %3"),
                              {who, pick, results});
    }

private:
    static std::optional<Slot> subjectOf(const Event& event)
    {
        const std::vector<Slot> concerned = mentionedIn<Slot>(event);
        return concerned.empty() ? std::nullopt : std::optional(concerned.front());
    }

    /// Whoever would be summoned has no name yet.
    Sentence nameOf(Slot who) const
    {
        const auto* used = std::get_if<event::MoveUsed>(&m_act.deed);
        if (indexOf(who) >= m_words.roles().size() && m_words.rules()[used->move].reshapes())
            return {m_words.nameOf(*facetOf(m_words.rules(), used->move)), Tone::Party};
        return indexOf(who) < m_words.roles().size() ? m_words.mention(who) : tr("a newcomer");
    }

    using Lot = std::pair<std::optional<Slot>, QList<Sentence>>;

    /// What befalls each entity, or the field, in the order in which they are first reached.
    std::vector<Lot> lots(Slot aimedAt) const
    {
        std::vector<Lot> lots;
        const auto add = [&lots](std::optional<Slot> who, const Sentence& gist) {
            const auto lot = std::ranges::find(lots, who, &Lot::first);
            (lot == lots.end() ? lots.emplace_back(who, QList<Sentence>()) : *lot).second << gist;
        };
        for (const Forecast::Consequence& consequence : m_act.consequences) {
            if (const Sentence gist = std::visit(Gist(consequence, m_words), consequence.event);
                !gist.isEmpty())
                add(subjectOf(consequence.event), gist);
        }
        if (m_act.jumpChance)
            add(aimedAt, Sentence::fill(tr("%1 to jump"), {terms::percent(*m_act.jumpChance)}));
        return lots;
    }

    /// Those who fare alike are told of together.
    Sentence resultsOf(const event::MoveUsed& used) const
    {
        const Slot aimedAt = used.target.value_or(used.who);
        const std::vector<Lot> all = lots(aimedAt);
        QList<Sentence> told;
        for (auto lot = all.begin(); lot != all.end(); ++lot) {
            if (std::ranges::find(all, lot->second, &Lot::second) != lot)
                continue;
            const auto alike = static_cast<int>(std::ranges::count(all, lot->second, &Lot::second));
            const Sentence fate = Sentence::join(lot->second, tr(", ", "between effects"));
            if (alike > 1)
                told << Sentence::fill(tr("each of %1: %2"), {terms::number(alike), fate});
            else if (!lot->first || (lot->first == aimedAt && told.isEmpty()))
                told << fate;
            else
                told << Sentence::fill(tr("%1: %2"), {nameOf(*lot->first), fate});
        }
        return Sentence::join(told, tr("; ", "between those whom a move reaches"));
    }

    const Forecast::Act& m_act;
    const BattleWords& m_words;
};

} // namespace

Sentence describe(const Forecast::Act& act, const BattleWords& words)
{
    return Outlook(act, words).sentence();
}

} // namespace ratking::ui
