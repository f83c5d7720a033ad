#include "core/content/definitions.h"

namespace ratking::content {

void Definitions::forEach(Diagnostics& problems, const Read& read) const
{
    readToml(*file, problems, [&](Fields& top) {
        top.eachById([&](const std::string& id, Fields& fields) {
            if (isReplaced && isReplaced(id))
                fields.ignoreTheRest();
            else
                read(id, fields);
        });
    });
}

std::vector<std::string> Definitions::ids() const
{
    std::vector<std::string> found;
    Diagnostics ignored;
    forEach(ignored, [&](const std::string& id, Fields& fields) {
        found.push_back(id);
        fields.ignoreTheRest();
    });
    return found;
}

} // namespace ratking::content
