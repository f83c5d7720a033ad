#include "core/campaign/rooms_json.h"

#include "core/campaign/travel.h"

namespace ratking::campaign {
namespace {

using world::Cell;

Json cellJson(Cell cell)
{
    return Json::array({cell.x, cell.y});
}

Cell readCell(const JsonField& json)
{
    // In a room that loops, a follower may be beyond either edge.
    constexpr int farthest = 1000;
    const auto isNear = [](const Json& number) {
        return number.is_number_integer() && number >= -farthest && number <= farthest;
    };
    const Json& pair = json.raw();
    if (!pair.is_array() || pair.size() != 2 || !isNear(pair[0]) || !isNear(pair[1]))
        json.refuse(RK_PHRASE("Save", "this is not a cell, such as [3, 4]"));
    return {pair[0].get<int>(), pair[1].get<int>()};
}

template <typename Cells>
Json cellsJson(const Cells& cells)
{
    Json list = Json::array();
    for (const Cell cell : cells)
        list.push_back(cellJson(cell));
    return list;
}

Json moverJson(const world::Mover& mover)
{
    return {{"cell", cellJson(mover.cell)},
            {"facing", nameOf(mover.facing)},
            {"next", mover.next ? cellJson(*mover.next) : Json()},
            {"covered", mover.covered},
            {"mood", nameOf(mover.mood)},
            {"wait", mover.wait},
            {"letter", mover.letter},
            {"post", cellJson(mover.post)},
            {"post_facing", nameOf(mover.postFacing)},
            {"last_seen", cellJson(mover.lastSeen)},
            {"looks", mover.looks}};
}

world::Mover readMover(const JsonField& json)
{
    const std::optional<JsonField> next = json.optional("next");
    return {readCell(json["cell"]),
            json["facing"].choice<world::Direction>(),
            next ? std::optional(readCell(*next)) : std::nullopt,
            json["covered"].count(),
            json["mood"].choice<world::Mood>(),
            json["wait"].count(),
            json["letter"].count(),
            readCell(json["post"]),
            json["post_facing"].choice<world::Direction>(),
            readCell(json["last_seen"]),
            json["looks"].count()};
}

Json spotJson(const std::optional<Spot>& spot)
{
    if (!spot)
        return nullptr;
    Json movers = Json::object();
    for (const auto& [id, mover] : spot->tableau.movers)
        movers[id] = moverJson(mover);
    return {{"room", spot->room},
            {"x", spot->cell.x},
            {"y", spot->cell.y},
            {"facing", nameOf(spot->facing)},
            {"tableau",
             {{"way_in", spot->tableau.wayIn},
              {"trail", cellsJson(spot->tableau.trail)},
              {"movers", movers},
              {"watched", spot->tableau.watched}}}};
}

world::Tableau readTableau(const JsonField& json)
{
    world::Tableau tableau{.wayIn = json["way_in"].text(), .watched = json["watched"].count()};
    const std::vector<JsonField> trail = json["trail"].items();
    for (std::size_t place = 0; place < std::min(trail.size(), tableau.trail.size()); ++place)
        tableau.trail[place] = readCell(trail[place]);
    for (const auto& [id, mover] : json["movers"].entries())
        tableau.movers[id] = readMover(mover);
    return tableau;
}

std::optional<Spot> readSpot(const std::optional<JsonField>& json, const content::Content& content)
{
    if (!json || !content.rooms.contains((*json)["room"].text()))
        return std::nullopt;
    const JsonField& spot = *json;
    const std::optional<JsonField> tableau = spot.optional("tableau");
    return Spot{spot["room"].text(),
                {spot["x"].count(), spot["y"].count()},
                spot["facing"].choice<world::Direction>(),
                tableau ? readTableau(*tableau) : world::Tableau{}};
}

std::optional<Nightmare> readNightmare(const JsonField& json, const content::Content& content)
{
    const std::optional<Spot> waking = readSpot(json["waking"], content);
    if (!waking)
        return std::nullopt;
    Nightmare nightmare{*waking, json["music"].text(), readNames(json["keys"])};
    for (const JsonField& room : json["rooms"].items()) {
        if (content.rooms.contains(room.text()))
            nightmare.rooms.push_back(room.text());
    }
    if (content.encounters.contains(json["encounter"].text()))
        nightmare.encounter = json["encounter"].text();
    return nightmare;
}

void readPlace(const JsonField& json, const content::Content& content, State& state)
{
    std::vector<std::string> chapters;
    for (const content::Chapter* chapter : content.everyChapter())
        chapters.push_back(chapter->id);
    state.chapter = json["chapter"].oneOf(chapters);
    if (std::optional<Spot> spot = readSpot(json, content)) {
        state.room = std::move(spot->room);
        state.cell = spot->cell;
        state.facing = spot->facing;
        state.tableau = std::move(spot->tableau);
    } else {
        const world::Destination& start = content.chapter(state.chapter)->start;
        state.nightmare.reset();
        enterRoom(state, content, start.room.id, start.wayIn.id);
    }
}

void readFinds(const JsonField& json, const content::Content& content, State& state)
{
    for (const auto& [spot, thing] : json["caches"].entries()) {
        if (content.rules.findMove(thing.text()) || content.rules.findPassive(thing.text()))
            state.caches[spot] = thing.text();
    }
    for (const auto& [obstacle, way] : json["solutions"].entries())
        state.solutions[obstacle] = way.text();
    for (const JsonField& recap : json["recaps"].items())
        state.recaps.push_back(recap.text());
    for (const auto& [room, cells] : json["charted"].entries()) {
        for (const JsonField& cell : cells.items())
            state.charted[room].insert(readCell(cell));
    }
    state.keys = readNames(json["keys"]);
    state.stops = readNames(json["stops"]);
}

} // namespace

void writeRooms(const State& state, Json& json)
{
    json["place"] = {{"chapter", state.chapter}};
    json["place"].update(spotJson(spotOf(state)));
    json["last_rest"] = spotJson(state.lastRest);
    json["way_back"] = spotJson(state.wayBack);
    json["removed"] = state.removed;
    json["introduced"] = state.introduced;
    json["visited_rooms"] = state.visitedRooms;
    json["spotted"] = state.spotted;
    json["immune_in"] = state.immuneIn;
    if (const std::optional<Nightmare>& nightmare = state.nightmare)
        json["nightmare"] = {{"waking", spotJson(nightmare->waking)},
                             {"music", nightmare->music},
                             {"keys", nightmare->keys},
                             {"rooms", nightmare->rooms},
                             {"encounter", nightmare->encounter}};

    Json charted = Json::object();
    for (const auto& [room, cells] : state.charted)
        charted[room] = cellsJson(cells);
    json["finds"] = {{"keys", state.keys},     {"stops", state.stops},
                     {"caches", state.caches}, {"solutions", state.solutions},
                     {"recaps", state.recaps}, {"charted", charted}};
}

void readRooms(const JsonField& json, const content::Content& content, State& state)
{
    state.removed = readNames(json["removed"]);
    state.visitedRooms = readNames(json["visited_rooms"]);
    state.introduced = readNames(json.optional("introduced"));
    state.lastRest = readSpot(json.optional("last_rest"), content);
    state.wayBack = readSpot(json.optional("way_back"), content);
    if (const auto spotted = json.optional("spotted"))
        state.spotted = spotted->boolean();
    if (const auto immune = json.optional("immune_in"))
        state.immuneIn = immune->text();
    if (const auto nightmare = json.optional("nightmare"))
        state.nightmare = readNightmare(*nightmare, content);
    if (const auto finds = json.optional("finds"))
        readFinds(*finds, content, state);
    readPlace(json["place"], content, state);
}

} // namespace ratking::campaign
