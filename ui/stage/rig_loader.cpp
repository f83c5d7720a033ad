#include "ui/stage/rig_loader.h"

#include "core/base/spelling.h"
#include "ui/artwork/rig_reader.h"

#include <QDir>

#include <algorithm>

namespace ratking::ui {

std::shared_ptr<const Figure> loadFigure(const QStringList& folders, const QString& id,
                                         Diagnostics& problems)
{
    if (!isContentId(id.toStdString())) {
        problems.push_back(
            {{folders.last().toStdString()},
             RK_PHRASE("Rig", "'%1' is not the id of a puppet").arg(id.toStdString())});
        return nullptr;
    }

    const auto pathOf = [&](const QString& name) {
        const auto has = [&](const QString& folder) { return QDir(folder).exists(name); };
        return QDir(*std::find_if(folders.begin(), folders.end() - 1, has)).filePath(name);
    };
    QStringList poseFolders;
    for (const QString& folder : folders)
        poseFolders << folder + "/poses";

    auto figure = std::make_shared<Figure>();
    if (!figure->cutouts.load(pathOf(id + ".svg"), problems))
        return nullptr;
    std::vector<std::string> drawn = figure->cutouts.names();
    std::erase_if(drawn, [&](const std::string& name) { return !figure->cutouts.contains(name); });
    std::optional<Rig> rig = readRig(pathOf(id + ".toml"), drawn, poseFolders, problems);
    if (!rig)
        return nullptr;
    figure->rig = std::move(*rig);
    return figure;
}

} // namespace ratking::ui
