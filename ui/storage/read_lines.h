#pragma once

#include <QString>

#include <set>
#include <string>

namespace ratking::ui {

/// The ids of the story's lines that the player has read, in any playthrough. They are kept in a
/// text file, one a line, which is only ever added to: a torn write loses one id at most.
class ReadLines {
public:
    explicit ReadLines(QString path);

    bool contains(const std::string& id) const { return m_ids.contains(id); }
    /// Takes hold even if it cannot be written down.
    void add(const std::string& id);

private:
    QString m_path;
    std::set<std::string> m_ids;
};

} // namespace ratking::ui
