#include "core/content/fields.h"

#include "core/base/input_limits.h"
#include "core/base/spelling.h"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

namespace ratking::content {

struct Field::Document {
    std::string file;
    Diagnostics& problems;
    std::size_t mostProblems;
};

namespace {

const toml::node* asNode(const void* node)
{
    return static_cast<const toml::node*>(node);
}

int lineOf(const toml::source_region& region)
{
    return static_cast<int>(region.begin.line);
}

std::string decimalText(Hundredths value)
{
    std::string text = std::to_string(value / 100);
    if (const int rest = std::abs(value % 100); rest != 0)
        text.append(rest < 10 ? ".0" : ".").append(std::to_string(rest));
    return text;
}

std::string listed(const std::vector<std::string>& words)
{
    std::string list;
    for (const std::string& word : words)
        list.append(list.empty() ? "" : ", ").append(word);
    return list;
}

/// toml++ limits how deeply values nest, but a key such as a.b.c.d... can overflow its stack.
std::optional<int> lineWithEndlessKey(std::string_view text)
{
    int line = 1;
    int parts = 0;
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[i - 1] == '\n') {
            ++line;
            parts = 0;
        }
        if (text[i] == '.' && text[i - 1] != '.' && ++parts > limits::nesting)
            return line;
    }
    return std::nullopt;
}

std::optional<int> lineNestedTooDeeply(const toml::node& node, int depth)
{
    if (depth > limits::nesting)
        return lineOf(node.source());
    std::optional<int> line;
    const auto look = [&](const toml::node& inner) {
        line = line ? line : lineNestedTooDeeply(inner, depth + 1);
    };
    if (const toml::array* list = node.as_array()) {
        for (const toml::node& item : *list)
            look(item);
    } else if (const toml::table* table = node.as_table()) {
        for (const auto& [key, value] : *table)
            look(value);
    }
    return line;
}

/// Thrown out of a loader, so that a file of nothing but mistakes is refused as fast as any other.
struct TooManyProblems {};

} // namespace

Phrase nestedTooDeeply()
{
    return RK_PHRASE("Fields", "this is nested more than %1 deep").arg(limits::nesting);
}

Phrase notAnId(const std::string& word)
{
    return RK_PHRASE("Fields", "'%1' is not an id: use only a-z, 0-9 and _").arg(word);
}

Field::Field(Document& document, const void* node, std::string key, int line)
    : m_document(&document),
      m_node(node),
      m_key(std::move(key)),
      m_line(line)
{
}

bool Field::isText() const
{
    return present() && asNode(m_node)->is_string();
}

bool Field::isList() const
{
    return present() && asNode(m_node)->is_array();
}

bool Field::isTable() const
{
    return present() && asNode(m_node)->is_table();
}

Location Field::where() const
{
    return {m_document->file, m_line};
}

Location Field::whereExactly() const
{
    return {m_document->file, m_line,
            present() ? static_cast<int>(asNode(m_node)->source().begin.column) : 0};
}

void Field::report(const Phrase& cause, const std::string& suggestion) const
{
    m_document->problems.push_back({where(), cause, suggestion});
    if (m_document->problems.size() >= m_document->mostProblems)
        throw TooManyProblems{};
}

std::string Field::text() const
{
    if (isText())
        return asNode(m_node)->as_string()->get();
    if (present())
        report(RK_PHRASE("Fields", "'%1' must be text in quotes").arg(m_key));
    return {};
}

std::string Field::id() const
{
    std::string word = text();
    if (isText() && !isContentId(word)) {
        report(notAnId(word));
        return {};
    }
    return word;
}

bool Field::boolean() const
{
    if (!present())
        return false;
    if (const auto* value = asNode(m_node)->as_boolean())
        return value->get();
    report(RK_PHRASE("Fields", "'%1' must be true or false").arg(m_key));
    return false;
}

int Field::integer(int least, int most) const
{
    return static_cast<int>(wideInteger(least, most));
}

std::int64_t Field::wideInteger(std::int64_t least, std::int64_t most) const
{
    if (present()) {
        const auto* value = asNode(m_node)->as_integer();
        if (value && value->get() >= least && value->get() <= most)
            return value->get();
        report(RK_PHRASE("Fields", "'%1' must be a whole number from %2 to %3")
                   .arg(m_key)
                   .arg(least)
                   .arg(most));
    }
    return std::clamp<std::int64_t>(0, least, most);
}

Hundredths Field::factor(Hundredths least, Hundredths most) const
{
    if (present()) {
        const double scaled = asNode(m_node)->value<double>().value_or(NAN) * 100;
        const double whole = std::round(scaled);
        if (std::abs(scaled - whole) < 1e-6 && whole >= least && whole <= most)
            return static_cast<Hundredths>(whole);
        report(RK_PHRASE("Fields", "'%1' must be a number from %2 to %3, with two decimals at most")
                   .arg(m_key)
                   .arg(decimalText(least))
                   .arg(decimalText(most)));
    }
    return std::clamp(0, least, most);
}

std::optional<std::size_t> Field::oneOf(const std::vector<std::string>& choices) const
{
    const std::string word = text();
    if (!isText())
        return std::nullopt;
    if (const auto found = std::ranges::find(choices, word); found != choices.end())
        return found - choices.begin();
    constexpr std::size_t mostListed = 50;
    const Phrase cause = choices.size() > mostListed
                             ? RK_PHRASE("Fields", "'%1' cannot be '%2'; there is no such id")
                             : RK_PHRASE("Fields", "'%1' cannot be '%2'; it is one of: %3");
    report(cause.arg(m_key).arg(word).arg(listed(choices)), nearestName(word, choices));
    return std::nullopt;
}

std::vector<Field> Field::items() const
{
    std::vector<Field> found;
    if (!present())
        return found;
    if (const toml::array* array = asNode(m_node)->as_array()) {
        for (const toml::node& item : *array)
            found.push_back({*m_document, &item, m_key, lineOf(item.source())});
    } else {
        report(RK_PHRASE("Fields", "'%1' must be a list: %1 = [...] or [[%1]]").arg(m_key));
    }
    return found;
}

std::vector<Field> Field::entries() const
{
    std::vector<Field> found;
    if (isTable()) {
        for (const auto& [key, node] : *asNode(m_node)->as_table())
            found.push_back({*m_document, &node, std::string(key.str()), lineOf(key.source())});
    } else if (present()) {
        report(RK_PHRASE("Fields", "'%1' must be a table").arg(m_key));
    }
    std::ranges::sort(found, {}, [](const Field& field) {
        return std::pair(field.m_line, asNode(field.m_node)->source().begin.column);
    });
    return found;
}

void Field::table(const std::function<void(Fields&)>& read) const
{
    Fields fields(*this);
    if (isTable())
        read(fields);
    fields.reportUnknownKeys();
}

void Field::storeText(TextTable& texts, const std::string& textKey) const
{
    if (present())
        texts[textKey] = {text(), where()};
}

Field Fields::optional(const std::string& key)
{
    m_askedFor.push_back(key);
    const toml::node* node = asNode(m_table.m_node)->as_table()->get(key);
    return {*m_table.m_document, node, key, node ? lineOf(node->source()) : m_table.m_line};
}

Field Fields::required(const std::string& key)
{
    Field field = optional(key);
    if (!field)
        field.report(RK_PHRASE("Fields", "'%1' is missing").arg(key));
    return field;
}

void Fields::eachById(const std::function<void(const std::string&, Fields&)>& read)
{
    ignoreTheRest();
    for (const Field& entry : m_table.entries()) {
        if (isContentId(entry.key()))
            entry.table([&](Fields& fields) { read(entry.key(), fields); });
        else
            entry.report(notAnId(entry.key()));
    }
}

void Fields::ignoreTheRest()
{
    m_takesAnyKey = true;
}

void Fields::reportUnknownKeys() const
{
    if (m_takesAnyKey)
        return;
    for (const Field& field : m_table.entries()) {
        if (std::ranges::find(m_askedFor, field.key()) == m_askedFor.end())
            field.report(RK_PHRASE("Fields", "unknown key '%1'").arg(field.key()),
                         nearestName(field.key(), m_askedFor));
    }
}

bool readToml(const SourceFile& file, Diagnostics& problems,
              const std::function<void(Fields&)>& read)
{
    const std::size_t known = problems.size();
    const std::optional<std::string> text = decodeText(file, problems);
    if (!text)
        return false;
    if (const std::optional<int> line = lineWithEndlessKey(*text)) {
        problems.push_back({{file.name, *line},
                            RK_PHRASE("Fields", "this line has too many dotted parts; split it")});
        return false;
    }
    toml::table root;
    try {
        root = toml::parse(*text);
    } catch (const toml::parse_error& error) {
        problems.push_back(
            {{file.name, lineOf(error.source())},
             RK_PHRASE("Fields", "this is not valid TOML: %1").arg(error.description())});
        return false;
    }
    if (const std::optional<int> line = lineNestedTooDeeply(root, 0)) {
        problems.push_back({{file.name, *line}, nestedTooDeeply()});
        return false;
    }
    Field::Document document{file.name, problems, known + limits::problemsInAFile};
    try {
        Field(document, static_cast<const toml::node*>(&root), {}, 1).table(read);
    } catch (const TooManyProblems&) {
        problems.push_back(
            {problems.back().where, RK_PHRASE("Story", "too many mistakes; the rest is not read")});
    }
    return problems.size() == known;
}

} // namespace ratking::content
