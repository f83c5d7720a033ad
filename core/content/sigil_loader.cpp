#include "core/content/sigil_loader.h"

#include "core/content/move_loader.h"
#include "core/content/spell_parts.h"
#include "core/content/step_loader.h"

namespace ratking::content {
namespace {

using battle::Sigil;
using battle::Sigils;

constexpr std::string_view wordPrefix = "word_";

Sigils readSigils(const Field& list, std::size_t least, std::size_t most)
{
    const std::vector<Field> items = list.items();
    Sigils sigils;
    if (list.isList() && (items.size() < least || items.size() > most)) {
        list.report(
            least == most
                ? RK_PHRASE("Sigils", "'%1' must name %2 sigils").arg(list.key()).arg(most)
                : RK_PHRASE("Sigils", "'%1' may name %2 sigils at most").arg(list.key()).arg(most));
        return sigils;
    }
    for (const Field& item : items)
        sigils.push_back(item.choice<Sigil>());
    return sigils;
}

class Spellbinding {
public:
    Spellbinding(battle::Rulebook& rules, TextTable& texts) : m_rules(rules), m_texts(texts) {}

    void read(Fields& top)
    {
        m_rules.stone.dice = top.required("dice").integer(battle::openSockets + 1, battle::maxDice);
        top.required("alone").table([&](Fields& fields) { m_alone = readReach(fields, "alone"); });
        for (const Sigil sigil : allOf<Sigil>()) {
            top.required(std::string(nameOf(sigil))).table([&](Fields& fields) {
                readSigil(fields, sigil);
            });
        }
        for (const Sigil first : allOf<Sigil>())
            bindAllOf(first, top.self());
        top.optional("words").table([&](Fields& words) {
            words.eachById([&](const std::string& id, Fields& fields) { readWord(id, fields); });
        });
    }

private:
    /// All that one sigil means.
    struct Meanings {
        SpellDeed deed;
        SpellReach reach;
        SpellTwist twist;
        AuthoredText nameAlone;
        EnumMap<Sigil, AuthoredText> names;    ///< By the second sigil.
        EnumMap<Sigil, AuthoredText> patterns; ///< By the third; %1 is the name without it.
    };

    SpellReach readReach(Fields& fields, const std::string& id)
    {
        fields.required("says").storeText(m_texts, "sigil." + id + ".second");
        return {fields.required("target").choice<battle::Aim>(),
                fields.required("strength").factor(10, 400), fields.optional("ap").integer(0, 100)};
    }

    static void readBySigil(const Field& table, EnumMap<Sigil, AuthoredText>& texts,
                            bool arePatterns)
    {
        table.table([&](Fields& fields) {
            for (const Sigil sigil : allOf<Sigil>()) {
                const Field field = fields.required(std::string(nameOf(sigil)));
                texts[sigil] = {field.text(), field.where()};
                if (arePatterns && field.isText() && field.text().find("%1") == std::string::npos)
                    field.report(
                        RK_PHRASE("Sigils", "this needs %1 where the spell's name goes").arg("%1"));
            }
        });
    }

    void readSigil(Fields& fields, Sigil sigil)
    {
        const std::string id(nameOf(sigil));
        Meanings& meanings = m_meanings[sigil];
        fields.required("name").storeText(m_texts, "sigil." + id + ".name");
        fields.required("first").table([&](Fields& first) {
            first.required("says").storeText(m_texts, "sigil." + id + ".first");
            meanings.deed = {first.required("type").choice<battle::PrimeType>(),
                             first.optional("element").choice<battle::Element>(),
                             readSteps(first.required("effects"), m_rules),
                             readSteps(first.required("inverse"), m_rules)};
            if (battle::includes<battle::effect::Rewind>(meanings.deed.steps)
                || battle::includes<battle::effect::Rewind>(meanings.deed.inverse))
                first.self().report(RK_PHRASE("Sigils", "a spell has no orb to keep a rewind in"));
            const Field alone = first.required("name_alone");
            meanings.nameAlone = {alone.text(), alone.where()};
            readBySigil(first.required("names"), meanings.names, false);
            readBySigil(first.required("twisted"), meanings.patterns, true);
        });
        fields.required("second").table(
            [&](Fields& second) { meanings.reach = readReach(second, id); });
        fields.required("third").table([&](Fields& third) {
            third.required("says").storeText(m_texts, "sigil." + id + ".third");
            meanings.twist = {third.required("twist").choice<SpellTwist::Kind>(),
                              third.required("strength").factor(10, 400),
                              third.optional("ap").integer(0, 100)};
        });
    }

    void bindAllOf(Sigil first, const Field& file)
    {
        const Meanings& lead = m_meanings[first];
        bind({first}, buildSpell(lead.deed, m_alone, std::nullopt), lead.nameAlone, file);
        for (const Sigil second : allOf<Sigil>()) {
            const SpellReach& reach = m_meanings[second].reach;
            bind({first, second}, buildSpell(lead.deed, reach, std::nullopt), lead.names[second],
                 file);
            for (const Sigil third : allOf<Sigil>()) {
                AuthoredText name = lead.patterns[third];
                if (const std::size_t gap = name.text.find("%1"); gap != std::string::npos)
                    name.text.replace(gap, 2, lead.names[second].text);
                bind({first, second, third}, buildSpell(lead.deed, reach, m_meanings[third].twist),
                     name, file);
            }
        }
    }

    void bind(std::initializer_list<Sigil> sigils, battle::Move spell, const AuthoredText& name,
              const Field& file)
    {
        spell.id = "sigil";
        for (const Sigil sigil : sigils) {
            spell.sigils.push_back(sigil);
            spell.id.append("_").append(nameOf(sigil));
        }
        m_texts["move." + spell.id + ".name"] = name;
        add(std::move(spell), file);
    }

    void readWord(const std::string& id, Fields& fields)
    {
        battle::Move spell{.id = spellIdOfWord(id), .access = battle::Access::Spell};
        readMove(fields, m_rules, m_texts, spell);
        const Field sigils = fields.required("sigils");
        spell.sigils = readSigils(sigils, battle::openSockets + 1, battle::openSockets + 1);
        const auto beginsAlike = [&](const battle::Move& other) {
            return other.isWord() && spell.isWord()
                   && std::equal(spell.sigils.begin(), spell.sigils.end() - 1,
                                 other.sigils.begin());
        };
        if (std::ranges::any_of(m_rules.moves, beginsAlike))
            sigils.report(RK_PHRASE("Sigils", "another word begins with the same three sigils"));
        if (wordIds(m_rules).size() == battle::maxWords)
            fields.self().report(
                RK_PHRASE("Sigils", "there can be %1 words at most").arg(battle::maxWords));
        else
            add(std::move(spell), fields.self());
    }

    void add(battle::Move spell, const Field& source)
    {
        if (m_rules.findMove(spell.id))
            source.report(RK_PHRASE("Moves", "there is already a move '%1'").arg(spell.id));
        m_rules.stone.spells.push_back(static_cast<battle::MoveId>(m_rules.moves.size()));
        m_rules.moves.push_back(std::move(spell));
    }

    battle::Rulebook& m_rules;
    TextTable& m_texts;
    SpellReach m_alone;
    EnumMap<Sigil, Meanings> m_meanings;
};

} // namespace

void loadSigils(const SourceFile& file, battle::Rulebook& rules, TextTable& texts,
                Diagnostics& problems)
{
    readToml(file, problems, [&](Fields& top) { Spellbinding(rules, texts).read(top); });
}

std::vector<std::string> wordIds(const battle::Rulebook& rules)
{
    std::vector<std::string> ids;
    for (const battle::MoveId spell : rules.stone.spells) {
        if (rules[spell].isWord())
            ids.push_back(rules[spell].id.substr(wordPrefix.size()));
    }
    return ids;
}

std::string spellIdOfWord(std::string_view word)
{
    return std::string(wordPrefix).append(word);
}

battle::Stone readStone(Fields& fields, const battle::Rulebook& rules)
{
    battle::Stone stone{readSigils(fields.optional("dice"), 0, rules.stone.dice)};
    for (const Field& item : fields.optional("words").items()) {
        if (!item.oneOf(wordIds(rules)))
            continue;
        const battle::MoveId word = *rules.findMove(spellIdOfWord(item.text()));
        if (std::ranges::count(stone.words, word) == 0)
            stone.words.push_back(word);
    }
    return stone;
}

} // namespace ratking::content
