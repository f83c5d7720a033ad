#pragma once

#include "core/story/cursor.h"
#include "core/story/node_builder.h"
#include "core/story/program.h"

#include <string>

namespace ratking::story {

/// Reads what stands between a node's "---" and its "===", a line at a time. The lines of dialogue
/// and the declarations that it meets go into the program.
class BodyParser {
public:
    BodyParser(std::string title, Program& program, Diagnostics& problems);

    /// Reads up to the end of the line or a "===". Throws a Mistake, after which the next line can
    /// still be read.
    void readLine(Cursor& cursor, const Location& where);

    std::vector<code::Instruction> finish() { return m_builder.finish(); }

private:
    code::Say readText(Cursor& cursor);
    void readOption(Cursor& cursor);
    void readCommand(Cursor& cursor);
    void readStatement(std::string_view keyword, Cursor& cursor);
    void readIf(Cursor& cursor);
    void readDeclaration(Cursor& cursor);

    std::string m_title;
    Program& m_program;
    NodeBuilder m_builder;
    Location m_where;
    std::string m_indent; ///< Of the last line that had anything to run.
    int m_linesOfText = 0;
};

/// Whether a character may be part of a node's title.
bool isTitleCharacter(char character);

} // namespace ratking::story
