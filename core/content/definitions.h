#pragma once

#include "core/content/fields.h"

namespace ratking::content {

/// A file of tables by id, such as moves or enemies, less those that a mod has replaced.
struct Definitions {
    using Read = std::function<void(const std::string& id, Fields&)>;

    const SourceFile* file = nullptr;
    std::function<bool(const std::string& id)> isReplaced;

    void forEach(Diagnostics& problems, const Read& read) const;
    /// Reports nothing: reading the definitions will.
    std::vector<std::string> ids() const;
};

} // namespace ratking::content
