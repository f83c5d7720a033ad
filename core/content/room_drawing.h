#pragma once

#include "core/content/fields.h"
#include "core/world/cell.h"

namespace ratking::content {

/// The `grid` of a room file as rows of characters, each with its place in the file.
class RoomDrawing {
public:
    /// `lines` are those of the whole file. Reports a grid that is empty, ragged or too big.
    static std::optional<RoomDrawing> read(const Field& grid, const std::vector<std::string>& lines,
                                           Diagnostics& problems);

    int width() const { return static_cast<int>(m_rows.front().letters.size()); }
    int height() const { return static_cast<int>(m_rows.size()); }
    const std::string& letterAt(world::Cell cell) const { return m_rows[cell.y].letters[cell.x]; }
    Location where(world::Cell cell) const;

private:
    struct Row {
        std::vector<std::string> letters;
        Location start;
    };

    bool isRectangle(Diagnostics& problems) const;

    std::vector<Row> m_rows;
};

std::vector<std::string> linesOf(std::string_view text);

/// The characters of UTF-8 text, which is how editors count columns.
std::vector<std::string> lettersOf(std::string_view text);

} // namespace ratking::content
