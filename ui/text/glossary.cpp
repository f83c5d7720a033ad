#include "ui/text/glossary.h"

#include "core/base/overloaded.h"
#include "core/battle/event_fields.h"
#include "ui/text/duel_words.h"
#include "ui/text/move_words.h"
#include "ui/text/passive_words.h"
#include "ui/text/term_words.h"

namespace ratking::ui {

using namespace battle;

QList<Glossary::Entry> Glossary::entriesFor(const Event& event) const
{
    QList<Entry> entries;
    const auto add = [&](const auto& things) {
        for (const auto thing : things)
            entries << entryFor(thing);
    };
    add(mentionedIn<MoveId>(event));
    add(mentionedIn<PassiveId>(event));
    add(mentionedIn<Status>(event));
    add(mentionedIn<PrimeType>(event));
    if (m_rules.realTime)
        return entries + DuelWords(m_words).entriesFor(event);
    add(wordsIn(event));
    return entries;
}

QList<Glossary::Entry> Glossary::allFor(const std::vector<Event>& events) const
{
    std::vector<MoveId> moves;
    std::vector<PassiveId> passives;
    for (const Event& event : events) {
        gather(mentionedIn<MoveId>(event), moves);
        gather(mentionedIn<PassiveId>(event), passives);
    }
    QList<Entry> entries;
    for (const MoveId move : moves)
        entries << entryFor(move);
    for (const PassiveId passive : passives)
        entries << entryFor(passive);
    if (m_rules.realTime)
        entries << DuelWords(m_words).page();
    for (int word = 0; !m_rules.realTime && word <= static_cast<int>(Word::Thread); ++word)
        entries << entryFor(static_cast<Word>(word));
    for (const PrimeType type : allOf<PrimeType>())
        entries << entryFor(type);
    for (const Status status : allOf<Status>()) {
        // A duel has no status that lasts until it is cured.
        if (!m_rules.realTime || m_rules.statuses[status].turns)
            entries << entryFor(status);
    }
    return entries;
}

QList<Glossary::Word> Glossary::wordsIn(const Event& event)
{
    using enum Word;
    using List = QList<Word>;
    return std::visit(
        Overloaded{
            [](const event::TurnBegan& began) { return List{began.whose ? Tempo : Turn}; },
            [](const event::LimitNears&) { return List{Turn}; },
            [](const event::TurnEnding&) { return List{Turn}; },
            [](const event::OrderFixed&) {
                return List{Order, Priority};
            },
            [](const event::PriorityChanged&) { return List{Priority}; },
            [](const event::Announced&) { return List{Warning}; },
            [](const event::Paid& paid) {
                return paid.stacksLeft ? List{Ap, Stack} : List{Ap};
            },
            [](const event::ApChanged&) { return List{Ap}; },
            [](const event::Detonated&) { return List{Detonation}; },
            [](const event::Damaged& hit) {
                List words{Damage};
                if (hit.braced)
                    words << Brace;
                if (std::ranges::any_of(hit.sum.terms,
                                        [](const Term& term) { return !term.value; }))
                    words << Hidden;
                return words;
            },
            [](const event::LevelChanged&) { return List{Level}; },
            [](const event::Braced&) { return List{Brace}; },
            [](const event::Linked&) { return List{Link}; },
            [](const event::Boosted&) { return List{Boost}; },
            [](const event::ChargeBegan&) { return List{Charge}; },
            [](const event::ChargeBroken&) { return List{Charge}; },
            [](const event::KnockedDown&) { return List{Down}; },
            [](const event::Died&) { return List{Down}; },
            [](const event::Revived&) { return List{Down}; },
            [](const event::Revealed&) { return List{Hidden}; },
            [](const event::DiceRolled&) { return List{Word::Sigil}; },
            [](const event::CountReached&) { return List{Count}; },
            [](const event::PickSpoiled&) { return List{Count}; },
            [](const event::SplitOff&) { return List{Splitting}; },
            [](const event::FormTaken&) { return List{Form}; },
            [](const event::Recombined&) { return List{Recombining}; },
            [](const event::PartTaken&) { return List{Word::Part}; },
            [](const event::MoveCopied&) { return List{Word::Part}; },
            [](const event::TakenBack&) { return List{TakingBack}; },
            [](const event::Expected&) { return List{Expectation}; },
            [](const event::Foreseen&) { return List{Expectation}; },
            [](const event::Unforeseen&) { return List{Expectation}; },
            [](const event::Noticed&) { return List{Thread}; },
            [](const auto&) { return List(); },
        },
        event);
}

Glossary::Entry Glossary::entryFor(Word word) const
{
    const auto entry = [](const QString& name, const QString& meaning,
                          const QList<Sentence>& numbers = {}) {
        return Entry{name, Sentence::fill(meaning, numbers)};
    };
    switch (word) {
    case Word::Turn:
        return entry(tr("turn"),
                     tr("Everyone picks at once, and then acts in order. A battle that is not won "
                        "by the end of turn %1 is lost."),
                     {terms::number(m_rules.lastTurn)});
    case Word::Order:
        return entry(tr("order"), tr("Higher priority acts first, and then higher speed. The party "
                                     "wins ties. The order is fixed before anyone acts."));
    case Word::Priority:
        return entry(tr("priority"), tr("Outranks any speed in the order. It is normally 0."));
    case Word::Ap:
        return entry(tr("AP"), tr("What moves are paid with. A move that fails costs nothing."));
    case Word::Stack:
        return entry(tr("stack"), tr("One use of a limited move. A rest refills them."));
    case Word::Damage:
        return entry(tr("damage"), tr("A hit is the move’s factor × attack × attack ÷ defense. It "
                                      "is rounded once, in the party’s favour."));
    case Word::Level:
        return entry(tr("level"),
                     tr("Each level of attack, defense or speed is worth %1 of the base number, as "
                        "far as %2 levels either way."),
                     {terms::percent(m_rules.levelStep), terms::number(m_rules.levelLimit)});
    case Word::Detonation:
        return entry(tr("detonation"),
                     tr("A move that detonates the kind of prime on its target uses that prime up, "
                        "and gets its bonus. It does not matter who left the prime."));
    case Word::Brace:
        return entry(
            tr("braced"),
            tr("Takes %1 damage for the rest of the turn. Guarding and linking each count."),
            {terms::factor(m_rules.braceFactor)});
    case Word::Link:
        return entry(tr("link"), tr("Next turn the linker acts right beside its target: before it "
                                    "if faster, and otherwise after."));
    case Word::Boost:
        return entry(tr("boost"),
                     tr("Is added to the factor of a side’s single-target moves of one element."));
    case Word::Charge:
        return entry(tr("charging"), tr("The move is paid for now, and made next turn. It is lost "
                                        "if its user falls, cannot act or is interrupted."));
    case Word::Warning:
        return entry(
            tr("warning"),
            tr("A blow that is promised a turn ahead. It lapses if its user or its target falls."));
    case Word::Down:
        return entry(tr("down"), tr("At 0 HP: cannot act, and loses statuses, marks and prime. "
                                    "Whoever is hit while down dies, and a death in the party "
                                    "loses the battle. On easy, the party cannot die."));
    case Word::Hidden:
        return entry(tr("hidden"),
                     tr("An enemy’s HP, attack and defense show as ? until they are revealed. The "
                        "damage done is always shown, so they can be worked out."));
    case Word::Sigil:
        return entry(
            tr("sigil"),
            tr("The bearer of the sigil stone has %1 dice each turn, and lays up to three. "
               "The first says what happens, the second to whom, and the third adds a "
               "twist. The rest stay for the next turn. The first three sigils of a secret "
               "word open a fourth socket, once the word is known."),
            {terms::number(m_rules.stone.dice)});
    case Word::Count:
        return entry(tr("the count"),
                     tr("Some enemies take no turns. They count each step of the cursor, each "
                        "confirm and each cancel, and when the count is full they strike whoever "
                        "is choosing. A click counts as the presses that it saves; hovering is "
                        "free. The cursor remembers last turn’s pick, and a Guard protects as soon "
                        "as it is picked."));
    case Word::Splitting:
    case Word::Form:
    case Word::Recombining:
    case Word::Tempo: return entryForOtherForms(word);
    case Word::Part:
    case Word::TakingBack:
    case Word::Expectation: return entryForBosses(word);
    case Word::Thread: break;
    }
    return entry(tr("thread"),
                 tr("An enemy’s thread twitches when it acts on a habit of yours. It sees only "
                    "what you have done, never what you have picked, so it can be bluffed."));
}

Glossary::Entry Glossary::entryForBosses(Word word)
{
    if (word == Word::Part)
        return {tr("playing a part"),
                tr("It has the attack, defense and speed of whoever had dealt most damage, and "
                   "every orb that they use. It keeps its own HP and levels, and copies no gear.")};
    if (word == Word::TakingBack)
        return {tr("taking back"),
                tr("Its own side gets back the HP and levels that it lost in this turn, and sheds "
                   "new statuses and harmful marks. The other side loses the HP, levels and "
                   "helpful marks that it gained. A knockout stands, and so does whatever has been "
                   "restored as it was stored.")};
    return {tr("expected"), tr("Before you pick, it shows what it expects of each of you. It goes "
                               "by all that it has ever seen you do, and most by this battle. It "
                               "never sees a pick, so any other move is a surprise.")};
}

Glossary::Entry Glossary::entryForOtherForms(Word word) const
{
    const SplittingRules& splitting = m_rules.splitting;
    if (word == Word::Splitting)
        return {
            tr("splitting"),
            Sentence::fill(tr("A facet takes %1 of her whole HP, and fights from the next turn. Up "
                              "to %2 can be apart, and the death of one loses the battle. While "
                              "she can split she regains %3 AP a turn; facets do not."),
                           {terms::percent(splitting.share), terms::number(splitting.mostApart),
                            terms::percent(splitting.apRegained)})};
    if (word == Word::Form)
        return {tr("form"), tr("Whole, she has one move of each facet. In a facet’s form she has "
                               "all of its moves, and while it is apart she has none.")};
    if (word == Word::Recombining)
        return {
            tr("recombining"),
            Sentence::fill(tr("A facet that is up comes back with its HP and its statuses, and "
                              "adds its levels %1 to hers. After a battle everyone recombines."),
                           {terms::factor(splitting.levelFactor)})};
    return {
        tr("tempo"),
        Sentence::fill(
            tr("In a nightmare each picks and acts in a turn of its own. Twice the speed is twice "
               "the turns, but nobody has under 1/%1 as many as the fastest. Timers count their "
               "bearer’s turns, a brace lasts until the next of them, and priority does nothing."),
            {terms::number(m_rules.tempo.spread)})};
}

Glossary::Entry Glossary::entryFor(Status status) const
{
    return {terms::name(status).plainText(), terms::explain(status, m_rules)};
}

Glossary::Entry Glossary::entryFor(PrimeType type) const
{
    return {tr("%1 prime").arg(terms::name(type).plainText()), terms::explain(type, m_rules)};
}

Glossary::Entry Glossary::entryFor(MoveId move) const
{
    return {m_words.nameOf(move), describe(m_rules[move], m_rules, m_words.words())};
}

Glossary::Entry Glossary::entryFor(PassiveId passive) const
{
    return {m_words.nameOf(passive), describe(m_rules[passive], m_rules, m_words.words())};
}

} // namespace ratking::ui
