#pragma once

#include "core/base/text_encoding.h"
#include "core/content/content.h"

namespace ratking::content {

/// What a mod lays over the files before it.
struct ModFiles {
    std::string id;
    ById<SourceFile> sources;
};

/// A content folder as it was read, by paths such as "chapters/mansion/rooms/hall.toml".
struct ContentFiles {
    std::string folder;                        ///< For messages about a file that is missing.
    ById<SourceFile> sources;                  ///< The rules, definitions, rooms and scripts.
    std::set<std::string, std::less<>> assets; ///< Pictures and sound, the mods' as well.
    std::vector<ModFiles> mods;                ///< The last has the last word.
};

/// Whether a file at this path is one of ContentFiles::sources.
bool isSourcePath(std::string_view path);

/// If a mod brings a campaign of its own, the names of the files that lie under that mod. The new
/// campaign is free to use as little of them as it likes.
std::set<std::string> filesUnderCampaign(const ContentFiles& files);

} // namespace ratking::content
