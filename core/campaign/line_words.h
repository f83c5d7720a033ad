#pragma once

#include "core/battle/event_fields.h"
#include "core/battle/rulebook.h"

#include <charconv>
#include <cmath>
#include <sstream>
#include <tuple>

/// A record as a line of words: its fields in order, with moves, passives and enumerators by id.
namespace ratking::campaign::line {

using battle::forEachField;

/// What one alternative of a variant is called.
template <typename Happening>
struct Kind {
    using Type = Happening;
    std::string_view id;
};

inline constexpr std::string_view absent = "-";
/// Fractions are only ever shown again, so they are kept as billionths.
inline constexpr std::int64_t billion = 1'000'000'000;

struct LineWriter {
    const battle::Rulebook& rules;
    std::string& text;

    void word(std::string_view word) const { text.append(" ").append(word); }

    /// Its kind's id, and then its fields.
    template <typename Variant, typename Kinds>
    void oneOf(const Variant& value, const Kinds& kinds) const
    {
        std::visit(
            [&]<typename Happening>(const Happening& held) {
                word(std::get<Kind<Happening>>(kinds).id);
                (*this)(held);
            },
            value);
    }

    template <typename Value>
    void operator()(const Value& value) const
    {
        if constexpr (std::is_same_v<Value, battle::MoveId>
                      || std::is_same_v<Value, battle::PassiveId>) {
            word(rules[value].id);
        } else if constexpr (std::is_same_v<Value, battle::Slot> || std::is_integral_v<Value>) {
            word(std::to_string(static_cast<std::int64_t>(value)));
        } else if constexpr (std::is_enum_v<Value>) {
            word(nameOf(value));
        } else if constexpr (std::is_same_v<Value, Fraction>) {
            (*this)(std::llround(value.approximately() * billion));
        } else if constexpr (requires { value.has_value(); }) {
            value ? (*this)(*value) : word(absent);
        } else if constexpr (requires { value.begin(); }) {
            (*this)(value.size());
            std::ranges::for_each(value, *this);
        } else {
            forEachField(value, *this);
        }
    }
};

/// Thrown by a LineReader at the first word that it cannot use.
struct SenselessLine {};

class LineReader {
public:
    LineReader(const std::string& line, const battle::Rulebook& rules, std::size_t entities)
        : m_rules(rules),
          m_entities(static_cast<std::int64_t>(entities))
    {
        std::istringstream words(line);
        for (std::string word; words >> word;)
            m_words.push_back(word);
    }

    /// Whichever of `kinds` the next word names, with its fields.
    template <typename Variant, typename Kinds>
    Variant oneOf(const Kinds& kinds)
    {
        const std::string id = word();
        std::optional<Variant> found;
        const auto tryKind = [&]<typename Happening>(Kind<Happening> kind) {
            if (kind.id == id)
                found = next<Happening>();
        };
        std::apply([&](auto... each) { (tryKind(each), ...); }, kinds);
        return present(found);
    }

    template <typename Value>
    Value next()
    {
        Value value{};
        if constexpr (std::is_same_v<Value, battle::MoveId>) {
            value = present(m_rules.findMove(word()));
        } else if constexpr (std::is_same_v<Value, battle::PassiveId>) {
            value = present(m_rules.findPassive(word()));
        } else if constexpr (std::is_same_v<Value, battle::Slot>) {
            value = static_cast<battle::Slot>(number(0, m_entities - 1));
        } else if constexpr (std::is_integral_v<Value>) {
            value = static_cast<Value>(number(-billion, billion));
        } else if constexpr (std::is_enum_v<Value>) {
            value = present(enumNamed<Value>(word()));
        } else if constexpr (std::is_same_v<Value, Fraction>) {
            value = {number(0, billion * billion), billion};
        } else if constexpr (requires { value.has_value(); }) {
            // An older line ends before the fields that have been added since.
            if (m_read < m_words.size() && !skip(absent))
                value = next<typename Value::value_type>();
        } else if constexpr (requires { value.begin(); }) {
            std::int64_t most = std::is_same_v<Value, battle::Slots> ? m_entities : billion;
            if constexpr (std::is_same_v<Value, battle::Sigils>)
                most = battle::maxDice;
            for (std::int64_t left = number(0, most); left > 0; --left)
                value.push_back(next<std::remove_cvref_t<decltype(*value.begin())>>());
        } else {
            forEachField(value,
                         [this]<typename Field>(Field& field) { field = this->next<Field>(); });
        }
        return value;
    }

private:
    template <typename Value>
    static Value present(const std::optional<Value>& value)
    {
        if (!value)
            throw SenselessLine();
        return *value;
    }

    const std::string& word()
    {
        if (m_read == m_words.size())
            throw SenselessLine();
        return m_words[m_read++];
    }

    bool skip(std::string_view wanted)
    {
        const bool there = m_read < m_words.size() && m_words[m_read] == wanted;
        m_read += there ? 1 : 0;
        return there;
    }

    std::int64_t number(std::int64_t least, std::int64_t most)
    {
        const std::string& digits = word();
        const char* end = digits.data() + digits.size();
        std::int64_t value = 0;
        const auto read = std::from_chars(digits.data(), end, value);
        if (read.ec != std::errc() || read.ptr != end || value < least || value > most)
            throw SenselessLine();
        return value;
    }

    const battle::Rulebook& m_rules;
    std::int64_t m_entities;
    std::vector<std::string> m_words;
    std::size_t m_read = 0;
};

} // namespace ratking::campaign::line
