#include "ui/stage/rig_loader.h"

#include "core/base/spelling.h"
#include "ui/artwork/rig_reader.h"

#include <QDir>

namespace ratking::ui {

std::shared_ptr<const Figure> loadFigure(const QString& folder, const QString& id,
                                         Diagnostics& problems)
{
    if (!isContentId(id.toStdString())) {
        problems.push_back(
            {{folder.toStdString()},
             RK_PHRASE("Rig", "'%1' is not the id of a puppet").arg(id.toStdString())});
        return nullptr;
    }

    const QDir files(folder);
    auto figure = std::make_shared<Figure>();
    if (!figure->cutouts.load(files.filePath(id + ".svg"), problems))
        return nullptr;
    std::vector<std::string> drawn = figure->cutouts.names();
    std::erase_if(drawn, [&](const std::string& name) { return !figure->cutouts.contains(name); });
    std::optional<Rig> rig =
        readRig(files.filePath(id + ".toml"), drawn, {files.filePath("poses")}, problems);
    if (!rig)
        return nullptr;
    figure->rig = std::move(*rig);
    return figure;
}

} // namespace ratking::ui
