#include "core/content/content_files.h"

#include <algorithm>

namespace ratking::content {

bool isSourcePath(std::string_view path)
{
    return (path.ends_with(".toml") || path.ends_with(".yarn")) && !path.starts_with("art/")
           && !path.starts_with("scenarios/") && path != "mod.toml";
}

std::set<std::string> filesUnderCampaign(const ContentFiles& files)
{
    auto mod = std::find_if(files.mods.rbegin(), files.mods.rend(), [](const ModFiles& one) {
        return one.sources.contains("campaign.toml");
    });
    std::set<std::string> names;
    if (mod == files.mods.rend())
        return names;
    const auto add = [&](const ById<SourceFile>& sources) {
        for (const auto& [path, file] : sources)
            names.insert(file.name);
    };
    add(files.sources);
    for (++mod; mod != files.mods.rend(); ++mod)
        add(mod->sources);
    return names;
}

} // namespace ratking::content
