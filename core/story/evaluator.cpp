#include "core/story/evaluator.h"

#include "core/base/input_limits.h"
#include "core/story/mistake.h"
#include "core/story/standard_functions.h"

#include <algorithm>
#include <cmath>

namespace ratking::story {
namespace {

/// A string that doubles itself in a loop would fill the memory long before the steps ran out.
Value withinLength(Value value)
{
    if (const auto* const text = std::get_if<std::string>(&value);
        text && text->size() > limits::stringBytes) {
        throw Mistake{
            RK_PHRASE("Story", "a string may not grow past %1 bytes").arg(limits::stringBytes)};
    }
    return value;
}

/// Yarn Spinner rounds both sides to whole numbers first.
float remainderOf(float dividend, float divisor)
{
    if (std::nearbyint(divisor) == 0)
        throw Mistake{RK_PHRASE("Story", "there is no remainder after dividing by zero")};
    return std::fmod(std::nearbyint(dividend), std::nearbyint(divisor));
}

Value applyUnary(Operator operation, const Value& operand)
{
    if (operation == Operator::Not)
        return !std::get<bool>(operand);
    return -std::get<float>(operand);
}

/// The type checker has seen to it that the operands suit the operator.
Value applyBinary(Operator operation, const Value& left, const Value& right)
{
    using enum Operator;
    const auto number = [](const Value& value) { return std::get<float>(value); };
    switch (operation) {
    case Add:
        if (typeOf(left) == Type::String)
            return withinLength(std::get<std::string>(left) + std::get<std::string>(right));
        return number(left) + number(right);
    case Subtract: return number(left) - number(right);
    case Multiply: return number(left) * number(right);
    case Divide: return number(left) / number(right);
    case Modulo: return remainderOf(number(left), number(right));
    case Less: return left < right;
    case LessOrEqual: return left <= right;
    case Greater: return left > right;
    case GreaterOrEqual: return left >= right;
    case And: return std::get<bool>(left) && std::get<bool>(right);
    case Or: return std::get<bool>(left) || std::get<bool>(right);
    case Xor:
    case NotEqual: return left != right;
    default: return left == right;
    }
}

} // namespace

Evaluator::Evaluator(const Program& program, const Memory& memory, Host& host, Dice& dice)
    : m_program(program),
      m_memory(memory),
      m_host(host),
      m_dice(dice)
{
}

void Evaluator::spendStep()
{
    if (++m_steps > limits::silentSteps)
        throw Mistake{RK_PHRASE("Story", "the script loops here without ever saying anything")};
}

Value Evaluator::valueOf(const Expression& expression)
{
    spendStep();
    switch (expression.kind) {
    case Expression::Kind::Literal: return expression.literal;
    case Expression::Kind::Variable: return m_program.valueOf(expression.name, m_memory).value();
    case Expression::Kind::Call: return resultOf(expression);
    case Expression::Kind::Operation: break;
    }
    // Left to right, and both sides even of `and` and `or`, as in Yarn Spinner.
    const Value left = valueOf(expression.operands.front());
    if (expression.operands.size() == 1)
        return applyUnary(expression.operation, left);
    return applyBinary(expression.operation, left, valueOf(expression.operands.back()));
}

std::vector<std::string> Evaluator::textsOf(const std::vector<Expression>& expressions)
{
    std::vector<std::string> texts;
    texts.reserve(expressions.size());
    for (const Expression& expression : expressions)
        texts.push_back(textOf(valueOf(expression)));
    return texts;
}

Value Evaluator::resultOf(const Expression& call)
{
    std::vector<Value> arguments;
    arguments.reserve(call.operands.size());
    for (const Expression& operand : call.operands)
        arguments.push_back(valueOf(operand));

    const std::span<const StandardFunction> standard = standardFunctions();
    const auto function = std::ranges::find(standard, call.name, &StandardFunction::name);
    if (function != standard.end())
        return withinLength(function->run({arguments, m_memory, m_dice}));

    const Answer answer = m_host.call(call.name, arguments);
    if (const auto* const refusal = std::get_if<Phrase>(&answer))
        throw Mistake{*refusal};
    const auto& result = std::get<Value>(answer);
    if (call.result && *call.result != typeOf(result)) {
        throw Mistake{RK_PHRASE("Story", "'%1' gave a %2 where a %3 is needed")
                          .arg(call.name)
                          .arg(nameOf(typeOf(result)))
                          .arg(nameOf(*call.result))};
    }
    return result;
}

} // namespace ratking::story
