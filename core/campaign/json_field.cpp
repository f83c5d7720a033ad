#include "core/campaign/json_field.h"

#include "core/base/input_limits.h"
#include "core/base/spelling.h"

#include <sstream>

namespace ratking::campaign {
namespace {

/// Follows the parser through the text, and notes the line at which one path begins.
class LineTracker {
public:
    LineTracker(const JsonDocument& document, std::optional<std::string> sought)
        : m_document(document),
          m_sought(std::move(sought)),
          m_stream(document.text)
    {
    }

    Json parse()
    {
        try {
            return Json::parse(m_stream, std::ref(*this));
        } catch (const Json::exception&) {
            const bool cutOff = m_stream.rdbuf()->in_avail() <= 0;
            throw BadJson{{{m_document.file, line()},
                           m_document.text.empty() ? RK_PHRASE("Save", "the file is empty")
                           : cutOff                ? RK_PHRASE("Save", "the file ends too soon")
                                                   : RK_PHRASE("Save", "this is not valid JSON")}};
        }
    }

    int lineFound() const { return m_found; }

    bool operator()(int depth, Json::parse_event_t event, const Json& parsed)
    {
        if (depth > limits::nesting)
            throw BadJson{
                {{m_document.file, line()}, RK_PHRASE("Save", "this is nested too deeply")}};
        if (m_sought)
            follow(event, parsed);
        return true;
    }

private:
    struct Container {
        std::string path;
        std::optional<int> items; ///< So far, if it is an array.
    };

    void follow(Json::parse_event_t event, const Json& parsed)
    {
        using enum Json::parse_event_t;
        if (event == object_end || event == array_end) {
            m_open.pop_back();
        } else if (event == key) {
            enter(parsed.get<std::string>());
        } else {
            if (!m_open.empty() && m_open.back().items)
                enter(std::to_string((*m_open.back().items)++));
            if (event != value)
                m_open.push_back({m_path, event == array_start ? std::optional(0) : std::nullopt});
        }
    }

    void enter(const std::string& step)
    {
        m_path = m_open.back().path + '/' + step;
        if (m_path == m_sought)
            m_found = line();
    }

    int line()
    {
        const auto read = m_stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        for (; m_counted + 1 < static_cast<std::size_t>(read); ++m_counted)
            m_line += m_document.text[m_counted] == '\n' ? 1 : 0;
        return m_line;
    }

    const JsonDocument& m_document;
    std::optional<std::string> m_sought;
    std::istringstream m_stream;
    std::vector<Container> m_open;
    std::string m_path;
    std::size_t m_counted = 0;
    int m_line = 1;
    int m_found = 1;
};

} // namespace

JsonDocument::JsonDocument(std::string fileName, std::string source)
    : file(std::move(fileName)),
      text(std::move(source))
{
    root = LineTracker(*this, std::nullopt).parse();
}

int JsonDocument::lineOf(const std::string& path) const
{
    LineTracker tracker(*this, path);
    tracker.parse();
    return tracker.lineFound();
}

JsonField::JsonField(const JsonDocument& document, const Json& value, std::string path)
    : m_document(&document),
      m_value(&value),
      m_path(std::move(path))
{
}

JsonField JsonField::child(const Json& value, const std::string& step) const
{
    return {*m_document, value, m_path + '/' + step};
}

void JsonField::refuse(const Phrase& cause, const std::string& suggestion) const
{
    throw BadJson{{{m_document->file, m_document->lineOf(m_path)}, cause, suggestion}};
}

void JsonField::expect(bool holds, const Phrase& cause) const
{
    if (!holds)
        refuse(cause.arg(m_path));
}

JsonField JsonField::operator[](const std::string& key) const
{
    if (!m_value->contains(key))
        refuse(RK_PHRASE("Save", "%1 is missing").arg(m_path + '/' + key));
    return child(m_value->at(key), key);
}

std::optional<JsonField> JsonField::optional(const std::string& key) const
{
    if (!raw().contains(key) || raw()[key].is_null())
        return std::nullopt;
    return (*this)[key];
}

std::vector<JsonField> JsonField::items(std::size_t most) const
{
    if (m_value->is_array() && m_value->size() > most)
        refuse(RK_PHRASE("Replay", "this list may hold %1 at most").arg(most));
    return items();
}

std::vector<JsonField> JsonField::items() const
{
    expect(m_value->is_array(), RK_PHRASE("Save", "%1 must be a list"));
    std::vector<JsonField> all;
    for (const Json& item : *m_value)
        all.push_back(child(item, std::to_string(all.size())));
    return all;
}

std::vector<std::pair<std::string, JsonField>> JsonField::entries() const
{
    expect(m_value->is_object(), RK_PHRASE("Save", "%1 must be an object"));
    std::vector<std::pair<std::string, JsonField>> all;
    for (const auto& entry : m_value->items())
        all.emplace_back(entry.key(), child(entry.value(), entry.key()));
    return all;
}

std::string JsonField::text() const
{
    expect(m_value->is_string(), RK_PHRASE("Save", "%1 must be text"));
    return m_value->get<std::string>();
}

int JsonField::count() const
{
    expect(m_value->is_number_unsigned() && m_value->get<std::uint64_t>() <= 1'000'000'000,
           RK_PHRASE("Save", "%1 must be a whole number from 0 to a billion"));
    return m_value->get<int>();
}

std::map<std::string, int, std::less<>> JsonField::counts() const
{
    std::map<std::string, int, std::less<>> all;
    for (const auto& [key, value] : entries())
        all[key] = value.count();
    return all;
}

bool JsonField::boolean() const
{
    expect(raw().is_boolean(), RK_PHRASE("Save", "%1 must be true or false"));
    return raw().get<bool>();
}

std::string JsonField::oneOf(const std::vector<std::string>& known) const
{
    std::string word = text();
    if (std::ranges::find(known, word) == known.end())
        refuse(RK_PHRASE("Save", "%1 is '%2', which this game does not have").arg(m_path).arg(word),
               nearestName(word, known));
    return word;
}

std::set<std::string, std::less<>> readNames(const std::optional<JsonField>& list)
{
    std::set<std::string, std::less<>> all;
    for (const JsonField& name : list ? list->items() : std::vector<JsonField>{})
        all.insert(name.text());
    return all;
}

} // namespace ratking::campaign
