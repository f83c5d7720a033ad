#include "core/content/scenario_writer.h"

#include "core/content/sigil_loader.h"

namespace ratking::content {
namespace {

std::string tomlText(std::string_view text)
{
    std::string out = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            out += '\\';
        const bool isControl = (letter >= 0 && letter < ' ') || letter == '\x7f';
        out += isControl ? ' ' : letter;
    }
    return out + '"';
}

class ScenarioWriter {
public:
    explicit ScenarioWriter(const battle::Rulebook& rules) : m_rules(rules) {}

    std::string write(const battle::Scenario& scenario)
    {
        const battle::Setup& setup = scenario.setup;
        text("title", scenario.title);
        if (setup.luck.dice())
            line("seed", std::to_string(scenario.seed));
        else
            text("luck", setup.luck == battle::Luck::never() ? "never" : "always");
        if (setup.startTurn != 1)
            number("start_turn", setup.startTurn);
        flag("tempo", setup.byTempo);
        for (const battle::Combatant& one : setup.combatants)
            writeCombatant(one);
        for (const std::vector<battle::Scenario::Order>& turn : scenario.turns) {
            m_text += "\n[[turns]]\n";
            for (const auto& [who, pick, where] : turn)
                text(tomlText(m_ids[indexOf(who)]),
                     m_rules[pick.move].id
                         + (pick.target ? ' ' + m_ids[indexOf(*pick.target)] : ""));
        }
        return m_text;
    }

private:
    void line(std::string_view key, const std::string& value)
    {
        m_text.append(key).append(" = ").append(value).append("\n");
    }
    void number(std::string_view key, int value) { line(key, std::to_string(value)); }
    void text(std::string_view key, const std::string& value)
    {
        if (!value.empty())
            line(key, tomlText(value));
    }
    void flag(std::string_view key, bool value)
    {
        if (value)
            line(key, "true");
    }
    /// Of the items for which `idOf` gives an id.
    template <typename Items, typename IdOf>
    void list(std::string_view key, const Items& items, const IdOf& idOf)
    {
        std::string inside;
        for (const auto& item : items) {
            if (const std::string id(idOf(item)); !id.empty())
                inside.append(inside.empty() ? "" : ", ").append(tomlText(id));
        }
        if (!inside.empty())
            line(key, '[' + inside + ']');
    }

    void writeCombatant(const battle::Combatant& one)
    {
        constexpr std::string_view nameEnding = ".name";
        m_text += one.side == battle::Side::Party ? "\n[[party]]\n" : "\n[[enemies]]\n";
        std::string id = one.role.id;
        for (int copy = 2; std::ranges::count(m_ids, id) > 0; ++copy)
            id = one.role.id + '_' + std::to_string(copy);
        text("id", m_ids.emplace_back(id));
        if (const std::string& key = one.role.nameKey; key.ends_with(nameEnding))
            text("cast", key.substr(0, key.size() - nameEnding.size()));
        text("puppet", one.role.puppet);
        number("hp", one.base.hp);
        number("ap", one.base.ap);
        for (const battle::Stat stat : allOf<battle::Stat>())
            number(nameOf(stat), one.base.stats[stat]);
        writeKit(one);
        flag("boss", one.boss);
        flag("named", one.named);
        flag("threadless", one.threadless);
        flag("splits", one.splits);
        flag("counts_inputs", one.countsInputs);
        if (one.startHp)
            number("start_hp", *one.startHp);
        if (one.startAp)
            number("start_ap", *one.startAp);
        for (const battle::Stat stat : allOf<battle::Stat>()) {
            if (one.levels[stat] != 0)
                number("levels." + std::string(nameOf(stat)), one.levels[stat]);
        }
        list("statuses", one.statuses, nameOf<battle::Status>);
    }

    void writeKit(const battle::Combatant& one)
    {
        using battle::Access;
        const bool basics =
            std::ranges::all_of(m_rules.movesWith(Access::Basic), [&](battle::MoveId move) {
                return std::ranges::count(one.orbs, move, &battle::Orb::move) > 0;
            });
        list("moves", one.orbs, [&](const battle::Orb& orb) {
            const battle::Move& move = m_rules[orb.move];
            const bool given =
                move.access == Access::Granted || (basics && move.access == Access::Basic);
            return given ? std::string() : move.id;
        });
        if (!basics)
            line("basics", "false");
        for (const battle::PassiveKind kind :
             {battle::PassiveKind::Gear, battle::PassiveKind::Innate})
            list(kind == battle::PassiveKind::Gear ? "gear" : "passives", one.passives,
                 [&](battle::PassiveId id) {
                     return m_rules[id].kind == kind ? m_rules[id].id : std::string();
                 });
        list("dice", one.stone.dice, nameOf<battle::Sigil>);
        list("words", wordIds(m_rules), [&](const std::string& word) {
            const battle::MoveId spell = *m_rules.findMove(spellIdOfWord(word));
            return std::ranges::count(one.stone.words, spell) > 0 ? word : std::string();
        });
    }

    const battle::Rulebook& m_rules;
    std::vector<std::string> m_ids;
    std::string m_text;
};

} // namespace

std::string writeScenario(const battle::Scenario& scenario, const battle::Rulebook& rules)
{
    return ScenarioWriter(rules).write(scenario);
}

} // namespace ratking::content
