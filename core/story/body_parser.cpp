#include "core/story/body_parser.h"

#include "core/base/spelling.h"
#include "core/story/expression_parser.h"
#include "core/story/mistake.h"
#include "core/story/text_parser.h"

#include <algorithm>
#include <utility>

namespace ratking::story {
namespace {

constexpr int tabWidth = 8;
constexpr auto keywords = names("if", "elseif", "else", "endif", "set", "declare", "call", "jump",
                                "enum", "case", "endenum", "local");

int widthOf(std::string_view blanks)
{
    return static_cast<int>(std::ssize(blanks) + std::ranges::count(blanks, '\t') * (tabWidth - 1));
}

NodeBuilder::LineKind kindOfLine(const Cursor& cursor)
{
    using enum NodeBuilder::LineKind;
    if (cursor.atEndOfCode())
        return cursor.atEnd() ? Blank : Comment;
    return cursor.at("->") ? Option : Statement;
}

/// Takes the first word of a command if it is the language's own: not in <<iffy>> or <<set-up>>.
std::optional<std::string_view> takeKeyword(Cursor& cursor)
{
    Cursor ahead = cursor;
    ahead.skipBlanks();
    const std::string_view word = ahead.takeName();
    const bool standsAlone =
        isBlank(ahead.peek()) || ahead.at(">>") || ahead.at("(") || ahead.atEnd();
    if (!standsAlone || std::ranges::find(keywords, word) == keywords.end())
        return std::nullopt;
    cursor = ahead;
    return word;
}

Expression parseCall(Cursor& cursor)
{
    Expression call = parseExpression(cursor);
    if (call.kind != Expression::Kind::Call)
        throw Mistake{RK_PHRASE("Story", "<<call>> takes a function and its arguments")};
    return call;
}

Expression parseDestination(Cursor& cursor)
{
    if (cursor.takeToken("{")) {
        Expression computed = parseExpression(cursor);
        cursor.expect("}");
        return computed;
    }
    const std::string title(cursor.takeWhile(isTitleCharacter));
    if (title.empty())
        throw Mistake{RK_PHRASE("Story", "<<jump>> takes a node's title or an {expression}")};
    return {.literal = title};
}

Value constantOf(const Expression& expression)
{
    if (expression.kind == Expression::Kind::Literal)
        return expression.literal;
    if (expression.kind == Expression::Kind::Operation
        && expression.operation == Operator::Negate) {
        const Value magnitude = constantOf(expression.operands.front());
        if (const auto* const number = std::get_if<float>(&magnitude))
            return -*number;
    }
    throw Mistake{RK_PHRASE("Story", "<<declare>> takes a plain number, string, true or false")};
}

Type parseType(Cursor& cursor)
{
    cursor.skipBlanks();
    const std::string_view name = cursor.takeName();
    if (const std::optional<Type> type = enumNamed<Type>(name))
        return *type;
    throw Mistake{RK_PHRASE("Story", "'%1' is not a type: use number, string or bool").arg(name),
                  nearestName(name, namesOf<Type>())};
}

} // namespace

bool isTitleCharacter(char character)
{
    return std::string_view("[]<>{}|:#$ \t").find(character) == std::string_view::npos;
}

BodyParser::BodyParser(std::string title, Program& program, Diagnostics& problems)
    : m_title(std::move(title)),
      m_program(program),
      m_builder(problems)
{
}

void BodyParser::readLine(Cursor& cursor, const Location& where)
{
    m_where = where;
    const std::string_view indent = cursor.takeWhile(isBlank);
    const bool amongOptions = m_builder.indentMatters();
    m_builder.beginLine(where, widthOf(indent), kindOfLine(cursor));
    if (!cursor.atEndOfCode()) {
        const std::string above = std::exchange(m_indent, indent);
        if (amongOptions && !above.starts_with(indent) && !indent.starts_with(above))
            throw Mistake{RK_PHRASE("Story", "this line and the one above mix tabs and spaces, so "
                                             "it is unclear which option it belongs to")};
    }
    while (!cursor.atEndOfCode() && !cursor.at("===")) {
        if (cursor.take("<<"))
            readCommand(cursor);
        else if (cursor.take("->"))
            readOption(cursor);
        else
            m_builder.add(readText(cursor));
        cursor.skipBlanks();
    }
}

code::Say BodyParser::readText(Cursor& cursor)
{
    ParsedLine parsed = parseLine(cursor);
    // No tag can hold a '#', so an implicit id never collides with one that somebody wrote.
    ScriptLine line{.id = "line:" + m_title + '#' + std::to_string(++m_linesOfText),
                    .hasImplicitId = true,
                    .pattern = std::move(parsed.pattern),
                    .where = m_where};
    for (std::string& tag : parsed.tags) {
        if (!tag.starts_with("line:")) {
            line.tags.push_back(std::move(tag));
        } else if (line.hasImplicitId) {
            line.id = std::move(tag);
            line.hasImplicitId = false;
        } else {
            throw Mistake{RK_PHRASE("Story", "this line has more than one #line: tag")};
        }
    }
    m_program.lines.push_back(std::move(line));
    return {m_program.lines.size() - 1, std::move(parsed.substitutions),
            std::move(parsed.condition)};
}

void BodyParser::readOption(Cursor& cursor)
{
    if (const std::optional<std::size_t> line = m_builder.lineBeforeOption())
        m_program.lines[*line].tags.emplace_back("lastline");
    m_builder.addOption(readText(cursor));
}

void BodyParser::readCommand(Cursor& cursor)
{
    if (const std::optional<std::string_view> keyword = takeKeyword(cursor))
        readStatement(*keyword, cursor);
    else if (code::Perform command = parseGameCommand(cursor); command.pattern == "stop")
        m_builder.add(code::Stop{});
    else
        m_builder.add(std::move(command));
    cursor.expect(">>");
    parseHashtags(cursor); // They are allowed here, and mean nothing.
}

void BodyParser::readStatement(std::string_view keyword, Cursor& cursor)
{
    if (keyword == "if") {
        readIf(cursor);
    } else if (keyword == "elseif") {
        m_builder.addClause(parseExpression(cursor));
    } else if (keyword == "else") {
        if (cursor.takeToken("if"))
            throw Mistake{RK_PHRASE("Story", "'else if' is written as one word"), "elseif"};
        m_builder.addClause(std::nullopt);
    } else if (keyword == "endif") {
        m_builder.closeIf();
    } else if (keyword == "set") {
        const std::string variable = parseVariableName(cursor);
        m_builder.add(code::Set{variable, parseAssignment(cursor, variable)});
    } else if (keyword == "declare") {
        readDeclaration(cursor);
    } else if (keyword == "call") {
        m_builder.add(code::Call{parseCall(cursor)});
    } else if (keyword == "jump") {
        m_builder.add(code::Jump{parseDestination(cursor)});
    } else {
        throw Mistake{
            RK_PHRASE("Story", "'%1' is reserved for later versions of Yarn").arg(keyword)};
    }
}

void BodyParser::readIf(Cursor& cursor)
{
    try {
        m_builder.openIf(parseExpression(cursor));
    } catch (const Mistake&) {
        // Open it all the same, or its <<else>> and <<endif>> would be reported too.
        m_builder.openIf({});
        throw;
    }
}

void BodyParser::readDeclaration(Cursor& cursor)
{
    const std::string name = parseVariableName(cursor);
    const Value initial = constantOf(parseAssignment(cursor, name));
    const Type type = cursor.takeToken("as") ? parseType(cursor) : typeOf(initial);
    if (type != typeOf(initial)) {
        throw Mistake{RK_PHRASE("Story", "%1 is declared as a %2, but its value is a %3")
                          .arg(name)
                          .arg(nameOf(type))
                          .arg(nameOf(typeOf(initial)))};
    }
    const auto [entry, isNew] =
        m_program.variables.try_emplace(name, Variable{initial, true, m_where});
    if (!isNew) {
        throw Mistake{RK_PHRASE("Story", "%1 is already declared at %2")
                          .arg(name)
                          .arg(entry->second.where.text())};
    }
}

} // namespace ratking::story
