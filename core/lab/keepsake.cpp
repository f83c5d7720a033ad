#include "core/lab/keepsake.h"

#include "core/battle/event_fields.h"
#include "core/content/scenario_loader.h"
#include "core/content/scenario_writer.h"
#include "core/lab/replays.h"

namespace ratking::lab {

using namespace battle;

namespace {

bool endAlike(const ScenarioRun::Turn& one, const ScenarioRun::Turn& other)
{
    return std::ranges::equal(one.board.entities, other.board.entities, {}, &Entity::hp,
                              &Entity::hp);
}

} // namespace

Keepsake keepsakeOf(Scenario design, const campaign::Deeds& deeds, const Rulebook& rules)
{
    design.turns.clear();
    for (const campaign::Deed& deed : deeds) {
        const auto* turn = std::get_if<campaign::deed::Resolve>(&deed);
        if (!turn)
            continue;
        std::vector<Slot> named;
        gather(*turn, named);
        if (!named.empty() && indexOf(std::ranges::max(named)) >= design.setup.combatants.size())
            break;
        design.turns.emplace_back();
        for (const campaign::deed::Order& order : turn->order)
            design.turns.back().push_back({order.who, order.pick});
    }

    Diagnostics problems;
    const std::optional<Scenario> read =
        content::loadScenario({{}, content::writeScenario(design, rules)}, rules, problems);
    const ScenarioRun written = read ? runScenario(rules, *read) : ScenarioRun();
    const Reenactment played = reenact(rules, {design.setup, deeds});
    design.turns.resize(std::ranges::mismatch(written.turns, played.turns, endAlike).in1
                        - written.turns.begin());
    return {content::writeScenario(design, rules), static_cast<int>(design.turns.size())};
}

} // namespace ratking::lab
