#include "ui/text/duel_words.h"

#include "core/base/overloaded.h"
#include "ui/text/term_words.h"

namespace ratking::ui {

using namespace battle;

QString DuelWords::nameOf(duel::Kind kind)
{
    const EnumMap<duel::Kind, QString> names{
        {tr("Offense"), tr("Defense"), tr("Support"), tr("Control")}};
    return names[kind];
}

QString DuelWords::nameOf(duel::Strength strength)
{
    const EnumMap<duel::Strength, QString> names{{tr("Novice"), tr("Regular"), tr("Champion")}};
    return names[strength];
}

Sentence DuelWords::timesOf(const duel::Ability& ability)
{
    return Sentence::fill(ability.cast == 0 ? tr("Instant. Cooldown %2.")
                                            : tr("Hold %1. Cooldown %2."),
                          {terms::seconds(ability.cast), terms::seconds(ability.cooldown)});
}

std::optional<Sentence> DuelWords::sentenceFor(const Event& event) const
{
    using Said = std::optional<Sentence>;
    const std::optional<RealTime>& time = m_words.rules().realTime;
    if (!time)
        return std::nullopt;
    const Overloaded say{
        [&](const event::TurnBegan& e) -> Said {
            return terms::clockTime((e.turn - 1) * time->turn);
        },
        [](const event::TurnEnding&) -> Said { return tr("Lingering effects take their turn."); },
        [&](const event::ChargeBegan& e) -> Said {
            return Sentence::fill(tr("%1 starts casting %2."),
                                  {m_words.mention(e.who), m_words.label(e.pick)});
        },
        [&](const event::MoveFailed& e) -> Said {
            if (e.why != Hindrance::LetGo)
                return std::nullopt;
            return Sentence::fill(tr("%1 lets go of %2."),
                                  {m_words.mention(e.who), m_words.mention(e.move)});
        },
        [](const event::Ended& e) -> Said { return ending(e); },
        [](const auto&) { return Said(); }};
    return std::visit(say, event);
}

Sentence DuelWords::ending(const event::Ended& ended)
{
    const bool won = ended.result == Result::Victory;
    switch (ended.how) {
    case Ending::OutOfTurns: return tr("Time is up, and both sides are standing.");
    case Ending::Conceded: return won ? tr("The rivals concede.") : tr("The party concedes.");
    case Ending::Disarmed:
        return won ? tr("The rivals have no way left to do harm.")
                   : tr("The party has no way left to do harm.");
    default: break;
    }
    return won ? tr("No rival is left standing.") : tr("Nobody in the party is left standing.");
}

QList<Glossary::Entry> DuelWords::page() const
{
    QList<Glossary::Entry> entries;
    for (int word = 0; word <= static_cast<int>(Word::Detonation); ++word)
        entries << entryFor(static_cast<Word>(word));
    return entries;
}

QList<Glossary::Entry> DuelWords::entriesFor(const Event& event) const
{
    using enum Word;
    using List = QList<Word>;
    const Overloaded wordsIn{[](const event::TurnBegan&) {
                                 return List{Duel, Fading};
                             },
                             [](const event::ChargeBegan&) {
                                 return List{Cast, GlobalCooldown};
                             },
                             [](const event::ChargeBroken&) {
                                 return List{Cast, Cooldown};
                             },
                             [](const event::MoveFailed&) {
                                 return List{Cast, GlobalCooldown};
                             },
                             [](const event::MoveUsed&) { return List{Cooldown}; },
                             [](const event::TurnEnding&) { return List{Effect}; },
                             [](const event::PassiveGained&) { return List{Effect}; },
                             [](const event::Healed&) { return List{Fading}; },
                             [](const event::Damaged&) { return List{Damage}; },
                             [](const event::Detonated&) { return List{Detonation}; },
                             [](const event::KnockedDown&) { return List{Duel}; },
                             [](const event::Ended&) { return List{Duel}; },
                             [](const auto&) { return List(); }};
    QList<Glossary::Entry> entries;
    for (const Word word : std::visit(wordsIn, event))
        entries << entryFor(word);
    return entries;
}

Glossary::Entry DuelWords::entryFor(Word word) const
{
    const RealTime& time = *m_words.rules().realTime;
    const auto entry = [](const QString& name, const QString& meaning,
                          const QList<Sentence>& numbers = {}) {
        return Glossary::Entry{name, Sentence::fill(meaning, numbers)};
    };
    switch (word) {
    case Word::Duel:
        return entry(tr("duel"),
                     tr("Five against five, in real time. Each is one ability, which is lost when "
                        "they fall. A side with no way left to do harm loses. At %1 it is a draw."),
                     {terms::clockTime(time.limit)});
    case Word::Cast:
        return entry(tr("cast"), tr("Aim at anyone, friend or foe, and hold an ability until its "
                                    "circle is full. Letting go cancels it at no cost. An "
                                    "interrupt, a stun or sleep breaks it, and it is spent."));
    case Word::Cooldown:
        return entry(tr("cooldown"), tr("How long an ability takes to come round again, from when "
                                        "it lands or is broken."));
    case Word::GlobalCooldown:
        return entry(tr("global cooldown"),
                     tr("For %1 after a side begins any ability, it can begin no other. Letting go "
                        "of a cast refunds this; an instant ability refunds nothing."),
                     {terms::seconds(time.globalCooldown)});
    case Word::Effect:
        return entry(tr("effect"),
                     tr("A shrinking bar on its bearer: harmful from the top, helpful from the "
                        "bottom. Past %1, the one nearest its end goes. All end when the bearer "
                        "falls."),
                     {terms::number(time.mostEffects)});
    case Word::Fading:
        return entry(tr("fading heals"), tr("All healing weakens by %1 every %2."),
                     {terms::percent(time.healingFade), terms::seconds(time.turn)});
    case Word::Damage:
        return entry(tr("damage"), tr("A hit is the ability’s factor × attack × attack ÷ defense, "
                                      "rounded to the nearest."));
    case Word::Detonation: break;
    }
    return entry(tr("detonation"), tr("An ability that detonates the kind of prime on its target "
                                      "uses that prime up, and gets its bonus. It does not matter "
                                      "who left the prime."));
}

} // namespace ratking::ui
