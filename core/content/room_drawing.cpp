#include "core/content/room_drawing.h"
#include "core/base/input_limits.h"
#include "core/story/cursor.h"

#include <algorithm>
#include <map>

namespace ratking::content {
namespace {

constexpr std::string_view blanks = " \t";

bool beginsLetter(char byte)
{
    return (byte & 0xC0) != 0x80;
}

/// Where a text value begins. TOML drops a line end that directly follows the opening quotes.
Location startOfText(const Field& field, const std::vector<std::string>& lines)
{
    Location start = field.where();
    const std::string& line = lines[start.line - 1];
    const std::size_t first =
        line.find_first_not_of("'\"", line.find_first_of("'\"", line.find('=')));
    if (first == std::string::npos)
        return {start.file, start.line + 1, 1};
    start.column = static_cast<int>(first) + 1;
    return start;
}

/// Asked before the rows are cut into letters, which would take long for a huge grid.
bool isSmallEnough(std::string_view text, const Field& grid)
{
    std::ptrdiff_t width = 0;
    std::ptrdiff_t height = 0;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (const std::string_view row = story::trimmed(line); !row.empty()) {
            width = std::max(width, std::ranges::count_if(row, beginsLetter));
            ++height;
        }
    }
    if (std::max(width, height) <= limits::roomSide)
        return true;
    grid.report(RK_PHRASE("Rooms", "the grid is %1 by %2 cells; the most is %3 by %3")
                    .arg(width)
                    .arg(height)
                    .arg(limits::roomSide));
    return false;
}

} // namespace

std::optional<RoomDrawing>
RoomDrawing::read(const Field& grid, const std::vector<std::string>& lines, Diagnostics& problems)
{
    const std::string text = grid.text();
    if (!grid.isText() || !isSmallEnough(text, grid))
        return std::nullopt;

    RoomDrawing drawing;
    Location start = startOfText(grid, lines);
    for (const std::string& line : linesOf(text)) {
        if (const std::size_t first = line.find_first_not_of(blanks); first != std::string::npos) {
            const std::size_t length = line.find_last_not_of(blanks) + 1 - first;
            drawing.m_rows.push_back(
                {lettersOf(line.substr(first, length)),
                 {start.file, start.line, start.column + static_cast<int>(first)}});
        }
        start = {start.file, start.line + 1, 1};
    }

    if (drawing.m_rows.empty()) {
        grid.report(RK_PHRASE("Rooms", "the grid is empty"));
        return std::nullopt;
    }
    if (!drawing.isRectangle(problems))
        return std::nullopt;
    return drawing;
}

Location RoomDrawing::where(world::Cell cell) const
{
    Location place = m_rows[cell.y].start;
    place.column += cell.x;
    return place;
}

/// Measures rows against the commonest width, so that a slip in the first row blames only that row.
bool RoomDrawing::isRectangle(Diagnostics& problems) const
{
    std::map<std::size_t, int> rowsOfWidth;
    std::size_t usual = m_rows.front().letters.size();
    for (const Row& row : m_rows) {
        const int seen = ++rowsOfWidth[row.letters.size()];
        if (seen > rowsOfWidth[usual])
            usual = row.letters.size();
    }
    for (int y = 0; y < height(); ++y) {
        if (const std::size_t length = m_rows[y].letters.size(); length != usual) {
            problems.push_back({where({static_cast<int>(std::min(length, usual)), y}),
                                RK_PHRASE("Rooms", "this row has %1 cells, and the others have %2")
                                    .arg(length)
                                    .arg(usual)});
        }
    }
    return rowsOfWidth.size() == 1;
}

std::vector<std::string> linesOf(std::string_view text)
{
    std::vector<std::string> lines(1);
    for (const char byte : text) {
        if (byte == '\n')
            lines.emplace_back();
        else
            lines.back() += byte;
    }
    return lines;
}

std::vector<std::string> lettersOf(std::string_view text)
{
    std::vector<std::string> letters;
    for (const char byte : text) {
        if (letters.empty() || beginsLetter(byte))
            letters.emplace_back();
        letters.back() += byte;
    }
    return letters;
}

} // namespace ratking::content
