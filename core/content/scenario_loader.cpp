#include "core/content/scenario_loader.h"

#include "core/base/spelling.h"
#include "core/battle/facet.h"
#include "core/content/cast_loader.h"
#include "core/content/gear_loader.h"
#include "core/content/move_loader.h"
#include "core/content/sigil_loader.h"

#include <limits>

namespace ratking::content {
namespace {

std::string withoutBlankEnds(const std::string& text)
{
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string::npos
               ? std::string()
               : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

class ScenarioReader {
public:
    explicit ScenarioReader(const battle::Rulebook& rules) : m_rules(rules) {}

    void read(Fields& fields)
    {
        m_scenario.title = fields.optional("title").text();
        m_scenario.setup.practice = true;
        m_scenario.setup.startTurn = fields.optional("start_turn").integer(1, m_rules.lastTurn);
        m_scenario.setup.byTempo = fields.optional("tempo").boolean();
        readLuck(fields);
        readSide(fields.required("party"), battle::Side::Party, battle::maxParty);
        readSide(fields.required("enemies"), battle::Side::Enemies, battle::maxEnemies);
        for (const Field& turn : fields.optional("turns").items()) {
            m_scenario.turns.emplace_back();
            for (const Field& pick : turn.entries())
                readOrder(pick);
            meetFacets();
        }
    }

    battle::Scenario take() { return std::move(m_scenario); }

private:
    void readLuck(Fields& fields)
    {
        m_scenario.seed = static_cast<Seed>(
            fields.optional("seed").wideInteger(0, std::numeric_limits<std::int64_t>::max()));
        battle::Luck& luck = m_scenario.setup.luck;
        if (const auto fixed = fields.optional("luck").oneOf({"never", "always"}))
            luck = *fixed == 0 ? battle::Luck::never() : battle::Luck::always();
        else
            luck = battle::Luck(Dice(m_scenario.seed, DiceStream::Battle));
    }

    void readSide(const Field& list, battle::Side side, std::size_t most)
    {
        const std::vector<Field> items = list.items();
        if (list.isList() && (items.empty() || items.size() > most))
            (items.empty() ? list : items[most])
                .report(RK_PHRASE("Scenario", "'%1' must have from 1 to %2 entities, not %3")
                            .arg(list.key())
                            .arg(most)
                            .arg(items.size()));
        for (std::size_t i = 0; i < std::min(items.size(), most); ++i)
            items[i].table([&](Fields& fields) { readCombatant(fields, side); });
    }

    void readCombatant(Fields& fields, battle::Side side)
    {
        battle::Combatant combatant{.side = side};
        combatant.role.id = readId(fields.required("id"));
        if (const Field cast = fields.optional("cast"))
            combatant.role.nameKey = cast.text() + ".name";
        combatant.role.puppet = fields.optional("puppet").id();
        combatant.base = readBaseStats(fields);
        combatant.splits = readSplits(fields.optional("splits"), side);
        combatant.orbs = readOrbs(fields, combatant);
        combatant.stone = readStone(fields, m_rules);
        combatant.boss = fields.optional("boss").boolean();
        combatant.named = fields.optional("named").boolean();
        combatant.threadless = fields.optional("threadless").boolean();
        if (side == battle::Side::Enemies)
            combatant.countsInputs = fields.optional("counts_inputs").boolean();
        readBrought(fields.optional("gear"), battle::PassiveKind::Gear, m_rules,
                    combatant.passives);
        readBrought(fields.optional("passives"), battle::PassiveKind::Innate, m_rules,
                    combatant.passives);
        if (const Field hp = fields.optional("start_hp"))
            combatant.startHp = hp.integer(1, combatant.base.hp);
        if (const Field ap = fields.optional("start_ap"))
            combatant.startAp = ap.integer(0, combatant.base.ap);
        fields.optional("levels").table([&](Fields& levels) {
            for (const battle::Stat stat : allOf<battle::Stat>())
                combatant.levels[stat] = levels.optional(std::string(nameOf(stat)))
                                             .integer(-m_rules.levelLimit, m_rules.levelLimit);
        });
        for (const Field& status : fields.optional("statuses").items())
            combatant.statuses.push_back(status.choice<battle::Status>());
        if (combatant.countsInputs && m_scenario.setup.byTempo)
            fields.self().report(countsUnderTempo());
        m_scenario.ids.push_back(combatant.role.id);
        m_scenario.setup.combatants.push_back(std::move(combatant));
    }

    std::string readId(const Field& field) const
    {
        std::string id = field.text();
        if (field.isText() && (id.empty() || id != withoutBlankEnds(id)))
            field.report(
                RK_PHRASE("Scenario", "an id must not be empty, or start or end with a space"));
        else if (field.isText() && std::ranges::find(m_scenario.ids, id) != m_scenario.ids.end())
            field.report(RK_PHRASE("Scenario", "there is already an entity '%1'").arg(id));
        return id;
    }

    bool readSplits(const Field& field, battle::Side side) const
    {
        const bool splits = field.boolean();
        if (splits && (side != battle::Side::Party || hasSplitter()))
            field.report(RK_PHRASE("Scenario", "only one entity can split, and only in the party"));
        return splits;
    }

    bool hasSplitter() const
    {
        return std::ranges::any_of(m_scenario.setup.combatants, &battle::Combatant::splits);
    }

    std::vector<battle::Orb> readOrbs(Fields& fields, const battle::Combatant& holder) const
    {
        const Field list = fields.optional("moves");
        std::vector<battle::MoveId> basics;
        if (const Field wanted = fields.optional("basics"); !wanted || wanted.boolean())
            basics = m_rules.movesWith(battle::Access::Basic);
        for (const battle::MoveId move : m_rules.movesWith(battle::Access::Granted)) {
            if (m_scenario.setup.byTempo && holder.side == battle::Side::Party
                && m_rules[move].has<battle::effect::GiveUp>())
                basics.push_back(move);
        }
        const std::size_t lent = holder.splits ? mostFacetOrbs(m_rules) : 0;
        std::vector<battle::Orb> orbs;
        for (const battle::MoveId move : readMoveList(list, m_rules, basics.size() + lent)) {
            if (std::ranges::count(basics, move) == 0)
                orbs.push_back(battle::fullOrb(m_rules, move));
        }
        for (const battle::MoveId move : basics)
            orbs.push_back(battle::fullOrb(m_rules, move));
        return orbs;
    }

    void readOrder(const Field& field)
    {
        const std::optional<battle::Slot> who = entityNamed(field.key(), field);
        const std::string words = withoutBlankEnds(field.text());
        if (!field.isText())
            return;
        const std::size_t gap = words.find_first_of(" \t");
        const std::optional<battle::MoveId> move = moveNamed(words.substr(0, gap), field, m_rules);
        std::optional<battle::Slot> target;
        if (gap != std::string::npos)
            target = entityNamed(withoutBlankEnds(words.substr(gap)), field);
        if (who && move)
            m_scenario.turns.back().push_back({*who, {*move, target}, field.where()});
    }

    /// A facet can be named from the turn after the one in which it is first told to split off.
    void meetFacets()
    {
        for (const battle::Scenario::Order& order : m_scenario.turns.back()) {
            for (const battle::Facet& facet : m_rules.facets) {
                if (order.pick.move == facet.split
                    && std::ranges::count(m_scenario.ids, facet.role.id) == 0)
                    m_scenario.ids.push_back(facet.role.id);
            }
        }
    }

    std::optional<battle::Slot> entityNamed(const std::string& id, const Field& field) const
    {
        if (const auto found = std::ranges::find(m_scenario.ids, id); found != m_scenario.ids.end())
            return static_cast<battle::Slot>(found - m_scenario.ids.begin());
        field.report(RK_PHRASE("Scenario", "there is no entity '%1'").arg(id),
                     nearestName(id, m_scenario.ids));
        return std::nullopt;
    }

    const battle::Rulebook& m_rules;
    battle::Scenario m_scenario;
};

} // namespace

battle::Scenario readScenario(Fields& fields, const battle::Rulebook& rules)
{
    ScenarioReader reader(rules);
    reader.read(fields);
    return reader.take();
}

std::optional<battle::Scenario> loadScenario(const SourceFile& file, const battle::Rulebook& rules,
                                             Diagnostics& problems)
{
    ScenarioReader reader(rules);
    if (!readToml(file, problems, [&](Fields& fields) { reader.read(fields); }))
        return std::nullopt;
    return reader.take();
}

} // namespace ratking::content
