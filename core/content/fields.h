#pragma once

#include "core/base/enum_names.h"
#include "core/base/fraction.h"
#include "core/base/text_encoding.h"
#include "core/content/text_table.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ratking::content {

class Fields;

/// One value of a TOML file. A value that is absent or wrong is reported once, with its line, and
/// reads as a harmless default, so a loader is written as if the file were right.
class Field {
public:
    bool present() const { return m_node != nullptr; }
    explicit operator bool() const { return present(); }
    bool isText() const;
    bool isList() const;
    bool isTable() const;

    const std::string& key() const { return m_key; }
    Location where() const;
    /// With the column of the value too, for lines that hold many.
    Location whereExactly() const;
    void report(const Phrase& cause, const std::string& suggestion = {}) const;

    std::string text() const;
    /// Text that must be a content id: see isContentId().
    std::string id() const;
    bool boolean() const;
    int integer(int least, int most) const;
    std::int64_t wideInteger(std::int64_t least, std::int64_t most) const;
    /// A number with at most two decimals: 1.1 reads as 110.
    Hundredths factor(Hundredths least, Hundredths most) const;
    /// The position of this text among `choices`.
    std::optional<std::size_t> oneOf(const std::vector<std::string>& choices) const;

    template <typename Enum>
    Enum choice() const
    {
        return static_cast<Enum>(oneOf(namesOf<Enum>()).value_or(0));
    }

    /// The items of an array; none if absent.
    std::vector<Field> items() const;
    /// The values of a table whose keys the author chooses, in the file's order; none if absent.
    std::vector<Field> entries() const;
    /// Reads a table with fixed keys, if present, then reports each key that `read` never asked
    /// for.
    void table(const std::function<void(Fields&)>& read) const;

    /// Files this text, if present, under `textKey` for display and translation.
    void storeText(TextTable& texts, const std::string& textKey) const;

private:
    friend class Fields;
    friend bool readToml(const SourceFile&, Diagnostics&, const std::function<void(Fields&)>&);
    struct Document;

    Field(Document& document, const void* node, std::string key, int line);

    Document* m_document;
    const void* m_node; // A toml::node: only fields.cpp pays for including toml++.
    std::string m_key;
    int m_line;
};

/// A table with fixed keys.
class Fields {
public:
    Field optional(const std::string& key);
    /// As optional(), and reports the key if it is missing.
    Field required(const std::string& key);

    /// Reads a table whose keys are ids that the author chooses, each with a table of its own.
    void eachById(const std::function<void(const std::string& id, Fields&)>& read);
    /// For when a fault makes it impossible to say which other keys belong here.
    void ignoreTheRest();

    /// The table itself, for its place and for faults of the whole.
    const Field& self() const { return m_table; }

private:
    friend class Field;
    explicit Fields(Field table) : m_table(std::move(table)) {}
    void reportUnknownKeys() const;

    Field m_table;
    std::vector<std::string> m_askedFor;
    bool m_takesAnyKey = false;
};

Phrase nestedTooDeeply();
Phrase notAnId(const std::string& word);

/// Parses `file` and hands its top table to `read`. False if anything was reported.
bool readToml(const SourceFile& file, Diagnostics& problems,
              const std::function<void(Fields&)>& read);

} // namespace ratking::content
