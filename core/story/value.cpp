#include "core/story/value.h"

#include "core/base/overloaded.h"
#include "core/story/cursor.h"

#include <array>
#include <charconv>
#include <cmath>

namespace ratking::story {
namespace {

std::string numberText(float number)
{
    if (std::isnan(number))
        return "NaN";
    if (std::isinf(number))
        return number < 0 ? "-Infinity" : "Infinity";
    if (number == 0)
        return "0"; // Never "-0".
    std::array<char, 64> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                       std::chars_format::fixed);
    return {digits.data(), written.ptr};
}

std::optional<Value> numberFrom(std::string_view text)
{
    if (text.starts_with('+'))
        text.remove_prefix(1);
    float number = 0;
    const char* const end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    if (read.ec != std::errc() || read.ptr != end || !std::isfinite(number))
        return std::nullopt;
    return number;
}

} // namespace

Type typeOf(const Value& value)
{
    return static_cast<Type>(value.index());
}

Value zeroOf(Type type)
{
    switch (type) {
    case Type::Number: return 0.0F;
    case Type::String: return std::string();
    case Type::Bool: break;
    }
    return false;
}

std::string textOf(const Value& value)
{
    return std::visit(Overloaded{[](float number) { return numberText(number); },
                                 [](const std::string& text) { return text; },
                                 [](bool truth) { return std::string(truth ? "True" : "False"); }},
                      value);
}

std::optional<Value> valueFrom(std::string_view text, Type type)
{
    if (type == Type::String)
        return std::string(text);
    if (type == Type::Number)
        return numberFrom(trimmed(text));
    if (equalIgnoringCase(trimmed(text), "true"))
        return true;
    if (equalIgnoringCase(trimmed(text), "false"))
        return false;
    return std::nullopt;
}

} // namespace ratking::story
