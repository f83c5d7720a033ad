#include "core/content/lab_loader.h"

#include "core/content/scenario_loader.h"

namespace ratking::content {
namespace {

std::vector<std::string> idsIn(const Field& list)
{
    std::vector<std::string> ids;
    for (const Field& item : list.items())
        ids.push_back(item.id());
    return ids;
}

battle::Slots entitiesIn(const Field& list, const battle::Scenario& scenario)
{
    battle::Slots named;
    for (const Field& item : list.items()) {
        const std::optional<std::size_t> found = item.oneOf(scenario.ids);
        if (found && *found < scenario.setup.combatants.size()
            && std::ranges::count(named, static_cast<battle::Slot>(*found)) == 0)
            named.push_back(static_cast<battle::Slot>(*found));
    }
    return named;
}

} // namespace

void loadPracticeKit(const SourceFile& file, PracticeKit& kit, Diagnostics& problems)
{
    readToml(file, problems, [&](Fields& fields) {
        kit = {idsIn(fields.required("members")),  idsIn(fields.required("enemies")),
               idsIn(fields.required("orbs")),     idsIn(fields.optional("gear")),
               fields.required("versus_orb").id(), fields.required("backdrop").id()};
    });
}

void loadPuzzle(const std::string& id, const SourceFile& file, Content& content,
                Diagnostics& problems)
{
    constexpr int lastRank = 9999;
    Puzzle puzzle{id};
    readToml(file, problems, [&](Fields& top) {
        puzzle.scenario = readScenario(top, content.rules);
        top.required("puzzle").table([&](Fields& fields) {
            puzzle.where = fields.self().where();
            puzzle.rank = fields.required("rank").integer(1, lastRank);
            for (const char* part : {"name", "goal", "hint"})
                fields.required(part).storeText(content.texts, "puzzle." + id + '.' + part);
            puzzle.fallen = entitiesIn(fields.optional("fallen"), puzzle.scenario);
            puzzle.standing = entitiesIn(fields.optional("standing"), puzzle.scenario);
        });
        const battle::Setup& setup = puzzle.scenario.setup;
        if (puzzle.scenario.turns.size() != 1 || setup.byTempo
            || std::ranges::any_of(setup.combatants, &battle::Combatant::countsInputs))
            top.self().report(RK_PHRASE(
                "Puzzle", "a puzzle is one ordinary turn, with one [[turns]] for the enemies"));
    });
    std::vector<Puzzle>& all = content.lab.puzzles;
    all.insert(std::ranges::upper_bound(all, puzzle.rank, {}, &Puzzle::rank), puzzle);
}

} // namespace ratking::content
