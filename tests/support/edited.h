#pragma once

#include "core/content/content_loader.h"

namespace ratking::test {

/// The shipped files with some changes, as an author or a later release might make them.
class Edited {
public:
    Edited();

    /// Replaces the first `from` in a file. The test program stops if there is none.
    Edited& replace(const std::string& path, const std::string& from, const std::string& to);
    Edited& write(const std::string& path, const std::string& text);
    Edited& remove(const std::string& path);
    /// Makes a new game open with this script, from its node "Test".
    Edited& open(const std::string& yarn);
    /// Makes a new game open in the room "junction", with a rest and a signpost that offers the
    /// ending "coda". That epilogue is one line long.
    Edited& offerAnEnding();

    /// The test program stops if it does not load.
    content::Content load() const;
    /// What `ratking-cli check` would say, one problem a line.
    std::string problems() const;

private:
    content::ContentFiles m_files;
};

} // namespace ratking::test
