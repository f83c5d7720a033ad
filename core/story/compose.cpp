#include "core/story/compose.h"

#include "core/story/mistake.h"
#include "core/story/pattern_reader.h"
#include "core/story/plural.h"

#include <algorithm>

namespace ratking::story {
namespace {

/// True of [select], [plural] and [ordinal], which turn into one of their own properties.
bool picksText(const Marker& marker)
{
    return marker.name == "select" || marker.name == "plural" || marker.name == "ordinal";
}

std::string caseFor(const Marker& marker, const std::string& value, std::string_view language)
{
    if (marker.name == "select")
        return value;
    const std::optional<Value> number = valueFrom(value, Type::Number);
    if (!number)
        throw Mistake{
            RK_PHRASE("Story", "[%1] needs a number, not '%2'").arg(marker.name).arg(value)};
    const float count = std::get<float>(*number);
    return std::string(marker.name == "plural" ? pluralCase(count) : ordinalCase(count, language));
}

/// Turns a pattern into text and spans, or throws a Mistake.
class Composer {
public:
    enum class Purpose : std::uint8_t {
        Show,
        /// Without the values, to find what is wrong whatever they may be.
        Proof,
        /// With the markup left unread, which cannot fail.
        Fallback,
    };

    Composer(const PatternReader& reader, std::string_view language, Purpose purpose)
        : m_reader(reader),
          m_language(language),
          m_purpose(purpose)
    {
    }

    Composed run()
    {
        while (!m_reader.atEnd()) {
            if (m_reader.at("[") && m_purpose != Purpose::Fallback)
                apply(m_reader.takeMarker());
            else
                addText();
        }
        dropUnclosedSpans();
        findSpeaker();
        return std::move(m_line);
    }

private:
    void addText()
    {
        if (!m_colon && m_reader.at(":"))
            m_colon = m_line.text.size();
        m_line.text += m_reader.takeText();
        m_afterBlank = !m_line.text.empty() && isBlank(m_line.text.back());
    }

    void apply(const Marker& marker)
    {
        const bool followsBlank = m_afterBlank || m_line.text.empty();
        m_afterBlank = false;
        if (marker.kind == Marker::Kind::Close) {
            close(marker.name);
            return;
        }
        Span span{.name = marker.name, .start = m_line.text.size()};
        for (const Marker::Property& property : marker.properties)
            span.properties.try_emplace(property.name, property.value());
        if (marker.kind == Marker::Kind::Open)
            m_open.push_back(m_line.spans.size());
        m_line.spans.push_back(std::move(span));

        const bool isReplaced = picksText(marker) || marker.name == "nomarkup";
        if (isReplaced)
            m_line.text += replacementFor(marker);
        if (trims(marker, marker.kind == Marker::Kind::SelfClosing && !isReplaced) && followsBlank)
            m_reader.skipOneBlank();
    }

    bool isUnknown(const Marker::Property& property) const
    {
        return property.varies && m_purpose == Purpose::Proof;
    }

    bool trims(const Marker& marker, bool byDefault) const
    {
        const Marker::Property* const property = marker.find("trimwhitespace");
        if (!property || isUnknown(*property))
            return byDefault;
        if (typeOf(property->value()) != Type::Bool)
            throw Mistake{RK_PHRASE("Story", "trimwhitespace must be true or false")};
        return std::get<bool>(property->value());
    }

    std::string replacementFor(const Marker& marker)
    {
        std::string contents =
            marker.kind == Marker::Kind::Open ? m_reader.takeRawText(marker.name) : "";
        if (!picksText(marker))
            return contents;
        const Marker::Property* const value = marker.find("value");
        if (!value)
            throw Mistake{RK_PHRASE("Story", "[%1] needs a value=").arg(marker.name)};
        if (isUnknown(*value))
            return {};
        const std::string wanted = caseFor(marker, value->text(), m_language);
        const Marker::Property* const picked = marker.find(wanted);
        if (!picked)
            throw Mistake{
                RK_PHRASE("Story", "[%1] has no text for '%2'").arg(marker.name).arg(wanted)};
        return picked->text(value->text());
    }

    /// Closes the latest span of that name, or all of them if there is no name.
    void close(const std::string& name)
    {
        for (std::size_t i = m_open.size(); i-- > 0;) {
            Span& span = m_line.spans[m_open[i]];
            if (!name.empty() && span.name != name)
                continue;
            span.length = m_line.text.size() - span.start;
            m_open.erase(m_open.begin() + static_cast<std::ptrdiff_t>(i));
            if (!name.empty())
                return;
        }
        if (!name.empty())
            throw Mistake{RK_PHRASE("Story", "[/%1] closes nothing").arg(name)};
    }

    void dropUnclosedSpans()
    {
        for (const std::size_t index : m_open) {
            std::string& name = m_line.spans[index].name;
            if (m_purpose == Purpose::Proof)
                throw Mistake{RK_PHRASE("Story", "[%1] is never closed").arg(name)};
            name.clear();
        }
        std::erase_if(m_line.spans, [](const Span& span) { return span.name.empty(); });
    }

    /// "Name: " is short for [character name="Name"]Name: [/character].
    void findSpeaker()
    {
        const std::string_view text = m_line.text;
        auto character = std::ranges::find(m_line.spans, "character", &Span::name);
        if (character == m_line.spans.end()) {
            const std::string name(trimmed(text.substr(0, m_colon.value_or(0))));
            if (name.empty())
                return;
            const std::size_t end =
                std::min(text.find_first_not_of(" \t", *m_colon + 1), text.size());
            character = m_line.spans.insert(m_line.spans.begin(),
                                            Span{"character", 0, end, {{"name", name}}});
        }
        if (const auto name = character->properties.find("name");
            name != character->properties.end())
            m_line.speaker = textOf(name->second);
        m_line.speechStart = character->start == 0 ? character->length : 0;
    }

    PatternReader m_reader;
    std::string_view m_language;
    Purpose m_purpose;
    Composed m_line;
    /// Indexes of the spans that are not closed yet.
    std::vector<std::size_t> m_open;
    std::optional<std::size_t> m_colon;
    bool m_afterBlank = false;
};

} // namespace

Composed compose(std::string_view pattern, std::span<const std::string> substitutions,
                 std::string_view language)
{
    const PatternReader reader(pattern, substitutions);
    try {
        return Composer(reader, language, Composer::Purpose::Show).run();
    } catch (const Mistake& mistake) {
        Composed unread = Composer(reader, language, Composer::Purpose::Fallback).run();
        unread.fault = mistake.cause;
        return unread;
    }
}

std::optional<Phrase> markupFault(std::string_view pattern)
{
    if (pattern.find('[') == std::string_view::npos)
        return std::nullopt;
    try {
        Composer({pattern, {}}, "en", Composer::Purpose::Proof).run();
        return std::nullopt;
    } catch (const Mistake& mistake) {
        return mistake.cause;
    }
}

} // namespace ratking::story
