#pragma once

#include "core/story/instruction.h"

#include <optional>
#include <variant>
#include <vector>

namespace ratking::story {

/// Lays a node's statements out as flat code, keeping track of which <<if>>s and groups of options
/// are open. They are a stack, not a recursion, so no depth of nesting can overflow.
class NodeBuilder {
public:
    enum class LineKind : std::uint8_t { Blank, Comment, Option, Statement };

    explicit NodeBuilder(Diagnostics& problems) : m_problems(problems) {}

    /// Ends the option bodies and groups that a new line of the source is no longer part of.
    void beginLine(const Location& where, int indent, LineKind kind);
    /// Whether the last line was among options, where the next one's indent says what it is part
    /// of.
    bool indentMatters() const;

    void add(code::Action action);
    void addOption(code::Say option);
    /// The line of dialogue that an option added now would directly follow.
    std::optional<std::size_t> lineBeforeOption() const { return m_lastLine; }

    void openIf(Expression condition);
    /// <<elseif>>, or <<else>> if there is no condition. This and closeIf() throw a Mistake when
    /// they are out of place.
    void addClause(std::optional<Expression> condition);
    void closeIf();

    std::vector<code::Instruction> finish();

private:
    struct Conditional {
        /// The Branch of the clause being read; none in the <<else>>.
        std::optional<std::size_t> branch;
    };
    struct Group {
        int optionIndent = 0;
        bool atFirstLine = false;
        /// None between options.
        std::optional<int> bodyIndent;
    };
    struct Block {
        std::variant<Conditional, Group> state;
        /// Its first instruction.
        std::size_t start = 0;
        /// The indent of the option body that it is in.
        int margin = 0;
        /// The Skips that lead past its end.
        std::vector<std::size_t> exits;
    };

    template <typename State>
    State* innermost();
    bool continuesBlock(LineKind kind);
    void open(std::variant<Conditional, Group> state);
    void addExit();
    void close();
    void closeUnfinished();

    Diagnostics& m_problems;
    std::vector<code::Instruction> m_code;
    std::vector<Block> m_blocks;
    std::optional<std::size_t> m_lastLine;
    /// Since the last line with anything on it, those that could end a block, with their indents.
    std::vector<std::pair<Location, int>> m_blankLines;
    Location m_where;
    int m_indent = 0;
};

} // namespace ratking::story
