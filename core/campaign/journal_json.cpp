#include "core/campaign/journal_json.h"

#include "core/campaign/setup_json.h"

#include <sstream>

namespace ratking::campaign {
namespace {

Json battleJson(const Journal::Battle& battle)
{
    Json roles = Json::array();
    for (const battle::Role& role : battle.roles)
        roles.push_back(toJson(role));
    Json log = Json::array();
    std::istringstream lines(battle.log);
    for (std::string line; std::getline(lines, line);)
        log.push_back(line);
    return {
        {"encounter", battle.encounter}, {"room", battle.room}, {"result", nameOf(battle.result)},
        {"turns", battle.turns},         {"roles", roles},      {"log", log}};
}

Journal::Battle readBattle(const JsonField& json)
{
    Journal::Battle battle{json["encounter"].text(), json["room"].text(),
                           json["result"].choice<battle::Result>(), json["turns"].count()};
    for (const JsonField& role : json["roles"].items()) {
        if (battle.roles.size() == battle::maxEntities)
            role.refuse(RK_PHRASE("Save", "no battle holds so many"));
        battle.roles.push_back(readRole(role));
    }
    for (const JsonField& line : json["log"].items())
        battle.log.append(line.text()).append("\n");
    return battle;
}

Json sightingJson(const Journal::Sighting& sighting)
{
    const auto ifKnown = [](std::optional<int> number) { return number ? Json(*number) : Json(); };
    return {{"battles", sighting.battles},
            {"felled", sighting.felled},
            {"speed", sighting.speed},
            {"hp", ifKnown(sighting.hp)},
            {"attack", ifKnown(sighting.attack)},
            {"defense", ifKnown(sighting.defense)},
            {"moves", sighting.moves},
            {"passives", sighting.passives}};
}

Journal::Sighting readSighting(const JsonField& json)
{
    const auto ifKnown = [&](const char* key) {
        return json[key].raw().is_null() ? std::nullopt : std::optional(json[key].count());
    };
    Journal::Sighting sighting{json["battles"].count(), json["felled"].count(),
                               json["speed"].count(),   ifKnown("hp"),
                               ifKnown("attack"),       ifKnown("defense")};
    sighting.moves = readNames(json["moves"]);
    sighting.passives = readNames(json["passives"]);
    return sighting;
}

} // namespace

Json toJson(const Journal& journal)
{
    Json battles = Json::array();
    for (const Journal::Battle& battle : journal.battles)
        battles.push_back(battleJson(battle));
    Json bestiary = Json::object();
    for (const auto& [enemy, sighting] : journal.bestiary)
        bestiary[enemy] = sightingJson(sighting);
    return {{"battles", battles}, {"bestiary", bestiary}, {"scenes_seen", journal.scenesSeen}};
}

Journal readJournal(const JsonField& json)
{
    Journal journal;
    for (const JsonField& battle : json["battles"].items())
        journal.battles.push_back(readBattle(battle));
    for (const auto& [enemy, sighting] : json["bestiary"].entries())
        journal.bestiary[enemy] = readSighting(sighting);
    journal.scenesSeen = readNames(json.optional("scenes_seen"));
    return journal;
}

Json toJson(const Notebook& notebook)
{
    Json marks = Json::array();
    for (const auto& [guest, mark] : notebook.marks)
        marks.push_back({{"day", guest.day}, {"evening", guest.evening}, {"mark", nameOf(mark)}});
    return {{"clues", notebook.clues}, {"marks", marks}};
}

Notebook readNotebook(const JsonField& json)
{
    Notebook notebook;
    for (const JsonField& clue : json["clues"].items())
        notebook.write(clue.text());
    for (const JsonField& pair : json["marks"].items())
        notebook.marks[{pair["day"].text(), pair["evening"].text()}] =
            pair["mark"].choice<PencilMark>();
    return notebook;
}

} // namespace ratking::campaign
