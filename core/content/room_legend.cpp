#include "core/content/room_legend.h"

#include "core/base/input_limits.h"
#include "core/content/room_drawing.h"

#include <sstream>

namespace ratking::content {
namespace {

std::optional<world::Condition> readCondition(const Field& field)
{
    std::istringstream words(field.text());
    if (!field.isText())
        return std::nullopt;

    world::Condition condition{.where = field.where()};
    words >> condition.flag;
    if (condition.flag == "not") {
        condition.wanted = false;
        words >> condition.flag;
    }
    std::string more;
    if (condition.flag.size() < 2 || !condition.flag.starts_with('$') || words >> more)
        field.report(
            RK_PHRASE("Rooms", "'%1' must be \"$flag\" or \"not $flag\"").arg(field.key()));
    return condition;
}

world::Destination readDestination(Fields& fields)
{
    return {readReference(fields.required("to")), readReference(fields.required("at"))};
}

world::Exit::Recession readRecession(Fields& fields)
{
    const bool west = fields.required("toward").oneOf({"east", "west"}) == 1;
    return {west ? world::Direction::West : world::Direction::East,
            fields.required("cells").integer(1, limits::roomSide)};
}

world::Role readExit(Fields& fields)
{
    world::Exit exit;
    if (!fields.optional("onward").boolean())
        exit.to = readDestination(fields);
    fields.optional("instead").table([&](Fields& detour) {
        exit.instead = {readCondition(detour.required("when")).value_or(world::Condition{}),
                        readDestination(detour)};
    });
    fields.optional("recedes").table([&](Fields& slide) { exit.recedes = readRecession(slide); });
    const Field needs = fields.optional("needs");
    const Field locked = fields.optional("locked");
    exit.key = readReference(fields.optional("key"));
    if (locked && !needs && !exit.key)
        locked.report(RK_PHRASE("Rooms", "'locked' never runs, because the exit has no 'needs'"));
    exit.needs = readCondition(needs);
    exit.locked = readNode(locked);
    return exit;
}

std::optional<world::Patrol> readPatrol(Fields& fields)
{
    constexpr int usualSight = 4;
    constexpr int keenestSight = 12;
    const Field written = fields.optional("patrol");
    if (!written)
        return std::nullopt;

    world::Patrol patrol{
        .route = written.text(), .sight = usualSight, .where = written.whereExactly()};
    ++patrol.where.column; // Past the quote.
    if (const Field facing = fields.optional("facing"))
        patrol.facing = facing.choice<world::Direction>();
    if (const Field sight = fields.optional("sight"))
        patrol.sight = sight.integer(1, keenestSight);
    return patrol;
}

std::optional<world::Role> readRole(Fields& fields)
{
    const std::vector<std::string> kinds{"entrance", "exit",  "rest",    "person",   "thing",
                                         "scenery",  "enemy", "trigger", "trapdoor", "key",
                                         "door",     "cache", "station", "mark",     "swap"};
    const std::optional<std::size_t> chosen = fields.required("kind").oneOf(kinds);
    if (!chosen)
        return std::nullopt;

    const auto reference = [&](const char* key) { return readReference(fields.required(key)); };
    const auto talk = [&] { return readNode(fields.required("talk")); };
    const auto anyNode = [&](const char* key) { return readNode(fields.optional(key)); };
    const std::string& kind = kinds[*chosen];
    if (kind == "exit")
        return readExit(fields);
    if (kind == "rest")
        return world::Rest{anyNode("talk")};
    if (kind == "person")
        return world::Person{reference("puppet"), talk(), fields.optional("thread").boolean()};
    if (kind == "thing")
        return world::Thing{reference("prop"), talk()};
    if (kind == "scenery")
        return world::Scenery{reference("prop")};
    if (kind == "enemy")
        return world::Enemy{reference("puppet"), reference("encounter"), anyNode("before"),
                            anyNode("after"), readPatrol(fields)};
    if (kind == "trigger")
        return world::Trigger{talk(), fields.optional("repeats").boolean()};
    if (kind == "trapdoor")
        return world::Trapdoor{anyNode("talk")};
    if (kind == "key")
        return world::Key{reference("key"), anyNode("talk")};
    if (kind == "door")
        return world::Door{reference("key"), anyNode("locked")};
    if (kind == "cache")
        return world::Cache{readReference(fields.optional("prop")), anyNode("talk")};
    if (kind == "station")
        return world::Station{reference("prop")};
    if (kind == "mark")
        return world::Mark{};
    if (kind == "swap")
        return world::Swap{reference("to")};
    return world::Entrance{};
}

void readSize(const Field& size, LegendEntry& entry)
{
    const std::vector<Field> sides = size.items();
    if (sides.size() == 2) {
        entry.width = sides[0].integer(1, limits::roomSide);
        entry.depth = sides[1].integer(1, limits::roomSide);
    } else if (size) {
        size.report(RK_PHRASE("Rooms", "'size' must be [wide, deep], such as [2, 1]"));
    }
}

} // namespace

LegendEntry readLegendEntry(const Field& entry, const std::string& roomId, TextTable& texts)
{
    LegendEntry read{entry.key(), entry.where()};
    entry.table([&](Fields& fields) {
        std::optional<world::Role> role = readRole(fields);
        if (!role) {
            // Which keys belong depends on the kind, so none of them can be called unknown.
            for (const Field& field : entry.entries())
                fields.optional(field.key());
            return;
        }
        world::Piece piece{.role = std::move(*role)};
        piece.when = readCondition(fields.optional("when"));
        piece.optional = fields.optional("optional").boolean() || piece.is<world::Cache>();
        if (piece.is<world::Scenery>())
            readSize(fields.optional("size"), read);
        else if (!piece.is<world::Trapdoor>())
            piece.id = fields.required("id").id();
        if (piece.isUsable())
            fields.optional("name").storeText(texts, "room." + roomId + "." + piece.id + ".name");
        read.piece = std::move(piece);
    });
    return read;
}

world::Reference readNode(const Field& field)
{
    world::Reference node{field.text(), field.where()};
    if (field.isText() && !node)
        field.report(RK_PHRASE("Rooms", "'%1' must name a node").arg(field.key()));
    return node;
}

world::Reference readReference(const Field& field)
{
    return {field.id(), field.whereExactly()};
}

} // namespace ratking::content
