#include "core/campaign/state_json.h"

#include "core/campaign/journal_json.h"
#include "core/campaign/memory_json.h"
#include "core/campaign/party_json.h"
#include "core/campaign/rooms_json.h"

#include <charconv>
#include <limits>

namespace ratking::campaign {
namespace {

// 64-bit numbers are written as text, which other tools do not round.
Seed readSeed(const JsonField& json)
{
    const std::string digits = json.text();
    const char* end = digits.data() + digits.size();
    Seed seed = 0;
    if (const auto read = std::from_chars(digits.data(), end, seed);
        read.ec != std::errc() || read.ptr != end)
        json.refuse(RK_PHRASE("Save", "'%1' is not a seed").arg(digits));
    return seed;
}

story::Value readValue(const JsonField& json)
{
    if (json.raw().is_boolean())
        return json.raw().get<bool>();
    if (json.raw().is_number()
        && std::abs(json.raw().get<double>()) <= std::numeric_limits<float>::max())
        return json.raw().get<float>();
    return json.text();
}

void readDuels(const JsonField& json, State& state)
{
    if (const auto won = json.optional("won_duel"))
        state.wonDuel = won->boolean();
    if (const auto abilities = json.optional("duel_abilities")) {
        for (const JsonField& ability : abilities->items())
            state.duelAbilities.push_back(ability.text());
    }
}

void readAgenda(const JsonField& list, const content::Content& content, State& state)
{
    for (const JsonField& json : list.items()) {
        const Task task{json["do"].choice<Task::Kind>(), json["id"].text()};
        if ((task.kind != Task::Kind::Talk || content.story.nodes.contains(task.id))
            && (task.kind != Task::Kind::Fight || content.encounters.contains(task.id))
            && (task.kind != Task::Kind::Ending || content.isEpilogue(task.id)))
            state.agenda.push_back(task);
    }
}

} // namespace

Json toJson(const State& state)
{
    Json fates = Json::object();
    for (const auto& [enemy, fate] : state.fates)
        fates[enemy] = nameOf(fate);
    Json unlocked = Json::array();
    for (const content::Ability ability : state.unlocked)
        unlocked.push_back(nameOf(ability));
    Json variables = Json::object();
    for (const auto& [name, value] : state.memory.variables)
        variables[name] = std::visit([](const auto& held) { return Json(held); }, value);
    Json agenda = Json::array();
    for (const Task& task : state.agenda)
        agenda.push_back({{"do", nameOf(task.kind)}, {"id", task.id}});

    Json json{{"seed", std::to_string(state.seed)},
              {"difficulty", nameOf(state.difficulty)},
              {"dice",
               {{"battle", std::to_string(state.battleDice.state())},
                {"mind", std::to_string(state.mindDice.state())},
                {"story", std::to_string(state.storyDice.state())}}},
              {"goal", state.goal},
              {"music", state.music},
              {"party", toJson(state.party)},
              {"loadouts", toJson(state.loadouts)},
              {"spare_gear", state.spareGear},
              {"spare_orbs", toJson(state.spareOrbs)},
              {"unlocked", unlocked},
              {"battles_won", state.battlesWon},
              {"won_duel", state.wonDuel},
              {"duel_abilities", state.duelAbilities},
              {"grimoire", state.grimoire},
              {"mind", toJson(state.mindMemory)},
              {"variables", variables},
              {"visits", state.memory.visits},
              {"briefed", state.briefed},
              {"fates", fates},
              {"agenda", agenda},
              {"journal", toJson(state.journal)}};
    writeRooms(state, json);
    if (state.notebook != Notebook())
        json["notebook"] = toJson(state.notebook);
    if (state.secondTime)
        json["second_time"] = true;
    if (!state.crossroads.empty())
        json["crossroads"] = toJson(state.crossroads.front());
    return json;
}

State readState(const JsonField& json, const content::Content& content)
{
    State state;
    state.seed = readSeed(json["seed"]);
    state.difficulty = json["difficulty"].choice<battle::Difficulty>();
    state.battleDice = Dice(readSeed(json["dice"]["battle"]));
    state.mindDice = Dice(readSeed(json["dice"]["mind"]));
    state.storyDice = Dice(readSeed(json["dice"]["story"]));
    state.goal = json["goal"].text();
    state.music = json["music"].text();
    readParty(json, content, state);
    if (const auto unlocked = json.optional("unlocked")) {
        for (const JsonField& ability : unlocked->items())
            state.unlocked.insert(ability.choice<content::Ability>());
    }
    state.battlesWon = json["battles_won"].count();
    state.grimoire = readNames(json.optional("grimoire"));
    if (const auto mind = json.optional("mind"))
        state.mindMemory = readMindMemory(*mind);
    for (const auto& [name, value] : json["variables"].entries())
        state.memory.variables[name] = readValue(value);
    state.memory.visits = json["visits"].counts();
    state.briefed = readNames(json.optional("briefed"));
    if (const auto fates = json.optional("fates")) {
        for (const auto& [enemy, fate] : fates->entries())
            state.fates[enemy] = fate.choice<Fate>();
    }
    if (json.raw().contains("journal"))
        state.journal = readJournal(json["journal"]);
    if (const auto notebook = json.optional("notebook"))
        state.notebook = readNotebook(*notebook);
    readDuels(json, state);
    readAgenda(json["agenda"], content, state);
    readRooms(json, content, state);
    if (const auto secondTime = json.optional("second_time"))
        state.secondTime = secondTime->boolean();
    if (const auto crossroads = json.optional("crossroads")) {
        if (crossroads->optional("crossroads"))
            crossroads->refuse(RK_PHRASE("Save", "an ending is chosen twice"));
        state.crossroads = {readState(*crossroads, content)};
    }
    return state;
}

} // namespace ratking::campaign
