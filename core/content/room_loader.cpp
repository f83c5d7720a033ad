#include "core/content/room_loader.h"

#include "core/content/room_drawing.h"
#include "core/content/room_fittings.h"
#include "core/content/room_legend.h"

#include <algorithm>

namespace ratking::content {
namespace {

using world::Cell;

std::optional<world::Tile> fixedTile(std::string_view letter)
{
    if (letter == "#")
        return world::Tile::Wall;
    if (letter == ".")
        return world::Tile::Floor;
    return letter == "," ? std::optional(world::Tile::Crumbs) : std::nullopt;
}

int columnOfKey(const std::string& line)
{
    return static_cast<int>(line.find_first_not_of(" \t")) + 1;
}

/// Takes a block of cells out of `cells`, from the first of them; nothing if part of it is missing.
std::optional<std::vector<Cell>> takeBlock(std::vector<Cell>& cells, int width, int depth)
{
    const Cell corner = cells.front();
    const auto isInside = [&](Cell cell) {
        return cell.x >= corner.x && cell.x < corner.x + width && cell.y < corner.y + depth;
    };
    std::vector<Cell> block;
    std::ranges::copy_if(cells, std::back_inserter(block), isInside);
    if (width < 1 || std::ssize(block) != std::ptrdiff_t{width} * depth)
        return std::nullopt;
    std::erase_if(cells, isInside);
    return block;
}

/// Puts a legend's pieces on a room's grid.
class Furnishing {
public:
    Furnishing(world::Room& room, const RoomDrawing& drawing, Diagnostics& problems)
        : m_room(room),
          m_drawing(drawing),
          m_problems(problems)
    {
    }

    void furnish(const std::vector<LegendEntry>& legend, bool loops)
    {
        m_room.tiles = {m_drawing.width(), m_drawing.height(), world::Tile::Wall};
        if (loops)
            m_room.tiles.loop();
        for (const Cell cell : m_room.tiles.cells()) {
            const std::optional<world::Tile> tile = fixedTile(m_drawing.letterAt(cell));
            m_room.tiles.set(cell, tile.value_or(world::Tile::Floor));
            if (!tile)
                m_unplaced[m_drawing.letterAt(cell)].push_back(cell);
        }
        for (const LegendEntry& entry : legend)
            place(entry);
        for (const auto& [letter, cells] : m_unplaced)
            report(cells.front(), RK_PHRASE("Rooms", "'%1' is not in the legend").arg(letter));
        for (const world::Piece& piece : m_room.pieces) {
            if (piece.is<world::Exit>())
                checkSetInWall(piece);
        }
    }

private:
    void place(const LegendEntry& entry)
    {
        auto drawn = m_unplaced.extract(entry.letter);
        if (drawn.empty()) {
            m_problems.push_back({entry.where, whyUnused(entry.letter)});
            return;
        }
        if (!entry.piece)
            return;
        if (m_room.piece(entry.piece->id)) {
            m_problems.push_back(
                {entry.where,
                 RK_PHRASE("Rooms", "another piece has the id '%1'").arg(entry.piece->id)});
        }
        if (entry.piece->is<world::Scenery, world::Trapdoor>())
            placeCopies(entry, drawn.mapped());
        else if (entry.piece->is<world::Trigger, world::Swap>())
            add(entry, drawn.mapped());
        else
            placeOne(entry, drawn.mapped());
    }

    static Phrase whyUnused(const std::string& letter)
    {
        if (fixedTile(letter))
            return RK_PHRASE("Rooms", "'%1' has a fixed meaning; choose another letter")
                .arg(letter);
        if (lettersOf(letter).size() != 1)
            return RK_PHRASE("Rooms", "'%1' must be a single character").arg(letter);
        return RK_PHRASE("Rooms", "'%1' is in the legend but not in the grid").arg(letter);
    }

    void placeCopies(const LegendEntry& entry, std::vector<Cell>& cells)
    {
        while (!cells.empty()) {
            const auto block = takeBlock(cells, entry.width, entry.depth);
            if (!block) {
                report(cells.front(), RK_PHRASE("Rooms", "'%1' must be drawn %2 wide and %3 deep")
                                          .arg(entry.letter)
                                          .arg(entry.width)
                                          .arg(entry.depth));
                return;
            }
            add(entry, *block);
        }
    }

    void placeOne(const LegendEntry& entry, std::vector<Cell>& cells)
    {
        const Cell first = cells.front();
        const Cell last = cells.back();
        const auto block = takeBlock(cells, last.x - first.x + 1, last.y - first.y + 1);
        if (!cells.empty()) {
            report(block ? cells.front() : last,
                   RK_PHRASE("Rooms", "'%1' is one piece, so its cells must fill one rectangle")
                       .arg(entry.letter));
        }
        add(entry, block.value_or(std::vector{first}));
    }

    void add(const LegendEntry& entry, const std::vector<Cell>& cells)
    {
        world::Piece& piece = m_room.pieces.emplace_back(*entry.piece);
        piece.cells = cells;
        piece.where = m_drawing.where(cells.front());
        if (piece.is<world::Exit>()) {
            for (const Cell cell : cells)
                m_room.tiles.set(cell, world::Tile::Wall);
        }
    }

    void checkSetInWall(const world::Piece& exit)
    {
        const auto isAmiss = [&](Cell cell) {
            return std::ranges::any_of(allOf<world::Direction>(), [&](world::Direction side) {
                return m_room.isFloor(cell.toward(side)) != (side == m_room.inward(exit));
            });
        };
        if (const auto amiss = std::ranges::find_if(exit.cells, isAmiss); amiss != exit.cells.end())
            report(*amiss,
                   RK_PHRASE("Rooms", "an exit must lie in a wall, with floor on one side"));
    }

    void report(Cell cell, const Phrase& cause)
    {
        m_problems.push_back({m_drawing.where(cell), cause});
    }

    world::Room& m_room;
    const RoomDrawing& m_drawing;
    Diagnostics& m_problems;
    std::map<std::string, std::vector<Cell>> m_unplaced;
};

/// A letter given twice stops the TOML parser, whose words for it would not help an author.
void explainDoubledLetter(Diagnostic& syntaxError, const std::vector<std::string>& lines)
{
    const auto letterOn = [&](int line) {
        std::string key = lines[line - 1].substr(0, lines[line - 1].find('='));
        std::erase_if(key, [](char byte) { return byte == ' ' || byte == '\t' || byte == '"'; });
        return lettersOf(key).size() == 1 && lines[line - 1].find('=') != std::string::npos ? key
                                                                                            : "";
    };
    const int line = syntaxError.where.line;
    if (line < 1 || line > std::ssize(lines) || letterOn(line).empty())
        return;
    for (int earlier = 1; earlier < line; ++earlier) {
        if (letterOn(earlier) == letterOn(line)) {
            syntaxError.where.column = columnOfKey(lines[line - 1]);
            syntaxError.cause = RK_PHRASE("Rooms", "'%1' is in the legend already, on line %2")
                                    .arg(letterOn(line))
                                    .arg(earlier);
            return;
        }
    }
}

} // namespace

std::optional<world::Room> loadRoom(const std::string& id, const SourceFile& file, TextTable& texts,
                                    Diagnostics& problems)
{
    const std::optional<std::string> text = decodeText(file, problems);
    if (!text)
        return std::nullopt;
    const std::vector<std::string> lines = linesOf(*text);
    const std::size_t known = problems.size();

    std::optional<world::Room> room;
    const bool sound = readToml(file, problems, [&](Fields& fields) {
        room = {.id = id, .where = fields.self().where()};
        fields.required("name").storeText(texts, "room." + id + ".name");
        room->tileSet = readReference(fields.required("tiles"));
        room->backdrop = readReference(fields.required("backdrop"));
        room->onEnter = readNode(fields.optional("on_enter"));
        room->music = readReference(fields.optional("music"));
        room->mirror = fields.optional("mirror").boolean();
        room->firstPerson = fields.optional("first_person").boolean();
        const bool loops = fields.optional("loops").boolean();

        const Field grid = fields.required("grid");
        const std::optional<RoomDrawing> drawing = RoomDrawing::read(grid, lines, problems);
        std::vector<LegendEntry> legend;
        for (const Field& field : fields.required("legend").entries()) {
            LegendEntry& entry = legend.emplace_back(readLegendEntry(field, id, texts));
            entry.where.column = columnOfKey(lines[entry.where.line - 1]);
        }
        if (drawing)
            Furnishing(*room, *drawing, problems).furnish(legend, loops);
        if (problems.size() == known) {
            checkShape(*room, grid.where(), problems);
            fitMovingParts(*room, problems);
        }
        if (problems.size() == known && room->wayInIds().empty())
            grid.report(
                RK_PHRASE("Rooms", "the room has no way in: give it an exit or an entrance"));
    });
    if (!room)
        explainDoubledLetter(problems.back(), lines);
    return sound ? room : std::nullopt;
}

} // namespace ratking::content
