#pragma once

#include "core/base/enum_names.h"
#include "core/base/text_encoding.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace ratking::campaign {

using Json = nlohmann::ordered_json;

/// Thrown by the two classes below at the first fault: a damaged save has no second to find.
struct BadJson {
    Diagnostic problem;
};

/// Parsed JSON that can find the line of any key or item, which nlohmann-json cannot.
struct JsonDocument {
    JsonDocument(std::string fileName, std::string source);

    /// Of a path such as "/party/0/id". It parses the text again, so it is for faults only.
    int lineOf(const std::string& path) const;

    std::string file;
    std::string text;
    Json root;
};

/// One value of a JsonDocument, read strictly.
class JsonField {
public:
    explicit JsonField(const JsonDocument& document) : JsonField(document, document.root, "") {}

    const Json& raw() const { return *m_value; }
    [[noreturn]] void refuse(const Phrase& cause, const std::string& suggestion = {}) const;

    JsonField operator[](const std::string& key) const;
    /// Nothing if the key is missing or null.
    std::optional<JsonField> optional(const std::string& key) const;
    std::vector<JsonField> items() const;
    std::vector<JsonField> items(std::size_t most) const;
    std::vector<std::pair<std::string, JsonField>> entries() const;

    std::string text() const;
    /// A whole number from 0 to a billion.
    int count() const;
    /// An object of such numbers.
    std::map<std::string, int, std::less<>> counts() const;
    bool boolean() const;
    /// Text that is one of `known`.
    std::string oneOf(const std::vector<std::string>& known) const;

    template <typename Enum>
    Enum choice() const
    {
        return *enumNamed<Enum>(oneOf(namesOf<Enum>()));
    }

private:
    JsonField(const JsonDocument& document, const Json& value, std::string path);
    JsonField child(const Json& value, const std::string& step) const;
    void expect(bool holds, const Phrase& cause) const;

    const JsonDocument* m_document;
    const Json* m_value;
    std::string m_path;
};

/// A list of ids; empty if there is none.
std::set<std::string, std::less<>> readNames(const std::optional<JsonField>& list);

} // namespace ratking::campaign
