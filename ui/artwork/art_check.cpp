#include "ui/artwork/art_check.h"

#include "ui/artwork/rig_reader.h"
#include "ui/artwork/svg_check.h"
#include "ui/storage/files.h"

#include <QDirIterator>

#include <map>

namespace ratking::ui {

void checkArt(const QStringList& folders, Diagnostics& problems)
{
    std::map<QString, QString> paths; // By their place under "art".
    QStringList poseFolders;
    for (const QString& folder : folders) {
        const QDir art(folder + "/art");
        poseFolders.prepend(art.filePath("puppets/poses"));
        for (QDirIterator each(art.path(), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QFileInfo file = each.nextFileInfo();
            paths[art.relativeFilePath(file.absoluteFilePath())] = file.filePath();
        }
    }

    for (const auto& [place, path] : paths) {
        const std::optional<SourceFile> drawing =
            place.endsWith(".svg") ? readFile(path, problems) : std::nullopt;
        if (!drawing)
            continue;
        const std::size_t known = problems.size();
        const std::vector<std::string> ids = checkSvg(*drawing, problems);
        if (problems.size() != known || !place.startsWith("puppets/"))
            continue;
        const auto rig = paths.find(place.chopped(4) + ".toml");
        readRig(rig == paths.end() ? path.chopped(4) + ".toml" : rig->second, ids, poseFolders,
                problems);
    }
}

} // namespace ratking::ui
