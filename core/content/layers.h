#pragma once

#include "core/content/content_files.h"
#include "core/content/definitions.h"

namespace ratking::content {

/// The game's files with the mods' laid over them. It settles whose file, room or definition
/// stands, and notes which files were asked for.
class Layers {
public:
    struct File {
        std::string path;
        const SourceFile* source = nullptr;
        std::size_t layer = 0; ///< The game's is 0, and the first mod's 1.

        /// The file's name without its ending, which is a room's id.
        std::string stem() const;
    };

    /// `files` must outlive this.
    explicit Layers(const ContentFiles& files);

    /// The topmost file at this path, or null.
    const SourceFile* take(const std::string& path);
    /// Every file whose path begins so, by path and then by layer. Replaced rooms are left out.
    std::vector<File> takeAll(std::string_view start, std::string_view ending = ".toml");
    /// The same files, as definitions that must not outlive this.
    std::vector<Definitions> takeDefinitions(std::string_view start);

    std::vector<const SourceFile*> neverTaken() const;

private:
    void noteIdsOf(const File& file);
    bool isReplaced(const File& file, const std::string& id) const;

    std::multimap<std::string, File, std::less<>> m_files;
    /// By kind and id, the last mod that defines it.
    std::map<std::pair<std::string_view, std::string>, std::size_t> m_lastWord;
    std::set<std::string> m_taken;
};

} // namespace ratking::content
