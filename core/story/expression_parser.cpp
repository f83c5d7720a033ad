#include "core/story/expression_parser.h"

#include "core/base/input_limits.h"
#include "core/story/mistake.h"

#include <array>

namespace ratking::story {
namespace {

struct Infix {
    std::string_view spelling;
    Operator operation;
    int precedence;
};

// A spelling comes before any that it starts with.
constexpr auto infixes = std::to_array<Infix>({
    {"*", Operator::Multiply, 5},
    {"/", Operator::Divide, 5},
    {"%", Operator::Modulo, 5},
    {"+", Operator::Add, 4},
    {"-", Operator::Subtract, 4},
    {"<=", Operator::LessOrEqual, 3},
    {"lte", Operator::LessOrEqual, 3},
    {">=", Operator::GreaterOrEqual, 3},
    {"gte", Operator::GreaterOrEqual, 3},
    {"<", Operator::Less, 3},
    {"lt", Operator::Less, 3},
    {">", Operator::Greater, 3},
    {"gt", Operator::Greater, 3},
    {"==", Operator::Equal, 2},
    {"is", Operator::Equal, 2},
    {"eq", Operator::Equal, 2},
    {"!=", Operator::NotEqual, 2},
    {"neq", Operator::NotEqual, 2},
    {"&&", Operator::And, 1},
    {"and", Operator::And, 1},
    {"||", Operator::Or, 1},
    {"or", Operator::Or, 1},
    {"^", Operator::Xor, 1},
    {"xor", Operator::Xor, 1},
});

using Spelling = std::pair<std::string_view, Operator>;

constexpr auto prefixes = std::to_array<Spelling>({
    {"-", Operator::Negate},
    {"!", Operator::Not},
    {"not", Operator::Not},
});

constexpr auto compoundAssignments = std::to_array<Spelling>({
    {"+=", Operator::Add},
    {"-=", Operator::Subtract},
    {"*=", Operator::Multiply},
    {"/=", Operator::Divide},
    {"%=", Operator::Modulo},
});

template <typename... Operands>
Expression operationOn(std::string_view spelling, Operator operation, Operands... operands)
{
    Expression expression{
        .kind = Expression::Kind::Operation, .name = std::string(spelling), .operation = operation};
    (expression.operands.push_back(std::move(operands)), ...);
    return expression;
}

/// Precedence climbing.
class ExpressionParser {
public:
    explicit ExpressionParser(Cursor& cursor) : m_cursor(cursor) {}

    Expression chain(int abovePrecedence = 0)
    {
        Expression left = term();
        while (const Infix* infix = takeInfix(abovePrecedence)) {
            Expression right = chain(infix->precedence);
            left =
                operationOn(infix->spelling, infix->operation, std::move(left), std::move(right));
        }
        return left;
    }

private:
    const Infix* takeInfix(int abovePrecedence)
    {
        m_cursor.skipBlanks();
        if (m_cursor.at(">>"))
            return nullptr;
        for (const Infix& infix : infixes) {
            if (infix.precedence > abovePrecedence && m_cursor.takeToken(infix.spelling))
                return &infix;
        }
        return nullptr;
    }

    Expression term()
    {
        if (++m_terms > limits::expressionTerms) {
            throw Mistake{RK_PHRASE("Story", "this expression has more than %1 terms")
                              .arg(limits::expressionTerms)};
        }
        for (const auto& [spelling, operation] : prefixes) {
            if (m_cursor.takeToken(spelling))
                return operationOn(spelling, operation, term());
        }
        if (m_cursor.take("(")) {
            Expression inner = chain();
            m_cursor.expect(")");
            return inner;
        }
        if (m_cursor.take("\""))
            return {.literal = string()};
        if (m_cursor.at("$"))
            return {.kind = Expression::Kind::Variable, .name = parseVariableName(m_cursor)};
        if (isDigit(m_cursor.peek()))
            return {.literal = number()};
        if (isNameCharacter(m_cursor.peek()))
            return word(std::string(m_cursor.takeName()));
        if (m_cursor.atEnd())
            throw Mistake{RK_PHRASE("Story", "a value is missing at the end of the line")};
        throw Mistake{RK_PHRASE("Story", "expected a value before '%1'").arg(m_cursor.nextWord())};
    }

    std::string string()
    {
        std::string text;
        while (!m_cursor.take("\"")) {
            if (m_cursor.atEnd())
                throw Mistake{RK_PHRASE("Story", "this string has no closing quote")};
            if (m_cursor.take("\\") && !m_cursor.at("\"") && !m_cursor.at("\\")) {
                throw Mistake{RK_PHRASE(
                    "Story", "in a string, only a quote or a backslash may follow a backslash")};
            }
            text += m_cursor.takeCharacter();
        }
        return text;
    }

    Value number()
    {
        const std::string_view digits =
            m_cursor.takeWhile([](char c) { return isDigit(c) || c == '.'; });
        const std::optional<Value> value = valueFrom(digits, Type::Number);
        if (!value || digits.ends_with('.'))
            throw Mistake{RK_PHRASE("Story", "'%1' is not a number that can be used").arg(digits)};
        return *value;
    }

    Expression word(const std::string& name)
    {
        if (name == "true" || name == "false")
            return {.literal = name == "true"};
        if (!m_cursor.takeToken("(")) {
            throw Mistake{RK_PHRASE("Story", "'%1' is not a value: a variable starts with $, and "
                                             "a string is in quotes")
                              .arg(name)};
        }
        Expression call{.kind = Expression::Kind::Call, .name = name};
        if (m_cursor.takeToken(")"))
            return call;
        do {
            call.operands.push_back(chain());
        } while (m_cursor.takeToken(","));
        m_cursor.expect(")");
        return call;
    }

    Cursor& m_cursor;
    int m_terms = 0;
};

} // namespace

Expression parseExpression(Cursor& cursor)
{
    return ExpressionParser(cursor).chain();
}

std::string parseVariableName(Cursor& cursor)
{
    cursor.expect("$");
    const std::string name(cursor.takeName());
    if (name.empty() || isDigit(name.front()))
        throw Mistake{RK_PHRASE("Story", "a variable's name starts with a letter after the $")};
    return '$' + name;
}

Expression parseAssignment(Cursor& cursor, const std::string& variable)
{
    for (const auto& [spelling, operation] : compoundAssignments) {
        if (cursor.takeToken(spelling)) {
            return operationOn(spelling, operation,
                               Expression{.kind = Expression::Kind::Variable, .name = variable},
                               parseExpression(cursor));
        }
    }
    if (!cursor.takeToken("to"))
        cursor.expect("=");
    return parseExpression(cursor);
}

} // namespace ratking::story
