#include "core/story/node_builder.h"

#include "core/story/mistake.h"

#include <tuple>
#include <utility>

namespace ratking::story {

template <typename State>
State* NodeBuilder::innermost()
{
    return m_blocks.empty() ? nullptr : std::get_if<State>(&m_blocks.back().state);
}

void NodeBuilder::beginLine(const Location& where, int indent, LineKind kind)
{
    if (kind == LineKind::Blank) {
        if (m_blankLines.empty() || indent < m_blankLines.back().second)
            m_blankLines.emplace_back(where, indent);
        return;
    }
    // Only the line after a gap shows whether the gap is in the middle of an option's body.
    const auto bodyGoesOn = [&] {
        const auto* const group = innermost<Group>();
        return group && indent > group->optionIndent;
    };
    for (const auto& blank : std::exchange(m_blankLines, {})) {
        std::tie(m_where, m_indent) = blank;
        while (!m_blocks.empty() && !bodyGoesOn() && !continuesBlock(LineKind::Blank))
            closeUnfinished();
    }
    m_where = where;
    m_indent = indent;
    while (!m_blocks.empty() && !continuesBlock(kind))
        closeUnfinished();
}

bool NodeBuilder::indentMatters() const
{
    return !m_blocks.empty()
           && (m_blocks.back().margin > 0 || std::holds_alternative<Group>(m_blocks.back().state));
}

bool NodeBuilder::continuesBlock(LineKind kind)
{
    const bool withinMargin = m_indent >= m_blocks.back().margin;
    auto* const group = innermost<Group>();
    if (!group)
        return withinMargin || kind == LineKind::Blank || kind == LineKind::Comment;

    // As in Yarn Spinner, the very next line sets the indent of an option's body, and blank lines
    // and comments are measured like any other.
    if (std::exchange(group->atFirstLine, false) && m_indent > group->optionIndent) {
        group->bodyIndent = m_indent;
        if (kind == LineKind::Blank) {
            m_problems.push_back(
                {m_where, RK_PHRASE("Story", "this line is indented under an option, but has "
                                             "nothing on it")});
        }
    }
    if (group->bodyIndent && m_indent >= *group->bodyIndent)
        return true;
    group->bodyIndent.reset();
    m_lastLine.reset();
    return withinMargin && (kind == LineKind::Option || kind == LineKind::Comment);
}

void NodeBuilder::add(code::Action action)
{
    const auto* const say = std::get_if<code::Say>(&action);
    m_lastLine = say ? std::optional(say->line) : std::nullopt;
    m_code.push_back({std::move(action), m_where});
}

void NodeBuilder::addOption(code::Say option)
{
    if (const auto* const group = innermost<Group>(); group && !group->bodyIndent) {
        addExit();
    } else {
        open(Group{});
        add(code::Offer{});
    }
    Block& block = m_blocks.back();
    block.state = Group{.optionIndent = m_indent, .atFirstLine = true};
    std::get<code::Offer>(m_code[block.start].action).options.push_back(m_code.size());
    add(std::move(option));
    m_lastLine.reset();
}

void NodeBuilder::openIf(Expression condition)
{
    open(Conditional{m_code.size()});
    add(code::Branch{std::move(condition)});
}

void NodeBuilder::addClause(std::optional<Expression> condition)
{
    auto* const conditional = innermost<Conditional>();
    if (!conditional)
        throw Mistake{RK_PHRASE("Story", "there is no <<if>> for this to continue")};
    if (!conditional->branch)
        throw Mistake{RK_PHRASE("Story", "this <<if>> has already had its <<else>>")};
    addExit();
    std::get<code::Branch>(m_code[*conditional->branch].action).otherwise = m_code.size();
    conditional->branch.reset();
    if (condition) {
        conditional->branch = m_code.size();
        add(code::Branch{std::move(*condition)});
    }
}

void NodeBuilder::closeIf()
{
    if (!innermost<Conditional>())
        throw Mistake{RK_PHRASE("Story", "there is no <<if>> for this to end")};
    close();
}

std::vector<code::Instruction> NodeBuilder::finish()
{
    while (!m_blocks.empty())
        closeUnfinished();
    return std::move(m_code);
}

void NodeBuilder::open(std::variant<Conditional, Group> state)
{
    int margin = m_blocks.empty() ? 0 : m_blocks.back().margin;
    if (const auto* const group = innermost<Group>())
        margin = group->bodyIndent.value_or(margin);
    m_blocks.push_back({state, m_code.size(), margin});
}

void NodeBuilder::addExit()
{
    m_blocks.back().exits.push_back(m_code.size());
    add(code::Skip{});
}

void NodeBuilder::close()
{
    const Block& block = m_blocks.back();
    const std::size_t end = m_code.size();
    for (const std::size_t exit : block.exits)
        std::get<code::Skip>(m_code[exit].action).to = end;
    if (const auto* const conditional = innermost<Conditional>(); !conditional)
        std::get<code::Offer>(m_code[block.start].action).end = end;
    else if (conditional->branch)
        std::get<code::Branch>(m_code[*conditional->branch].action).otherwise = end;
    m_blocks.pop_back();
    m_lastLine.reset();
}

/// A group of options has no closing line, but an <<if>> needs one.
void NodeBuilder::closeUnfinished()
{
    if (innermost<Conditional>()) {
        m_problems.push_back({m_code[m_blocks.back().start].where,
                              RK_PHRASE("Story", "this <<if>> has no <<endif>>")});
    }
    close();
}

} // namespace ratking::story
