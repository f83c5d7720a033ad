#include "ui/artwork/art_check.h"

#include "ui/artwork/rig_reader.h"
#include "ui/artwork/svg_check.h"
#include "ui/storage/files.h"

#include <QDirIterator>

#include <map>

namespace ratking::ui {

void checkArt(const QStringList& folders, Diagnostics& problems, ArtChecked checked)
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

    // Shared poses are read as part of every rig that names them.
    const bool posed = QFileInfo::exists(folders.last() + "/art/puppets/poses");
    const auto isWanted = [&](const QString& place) {
        return checked == ArtChecked::All || (posed && place.startsWith("puppets/"))
               || QFileInfo::exists(folders.last() + "/art/" + place);
    };
    for (const auto& [place, path] : paths) {
        if (!place.endsWith(".svg") || (!isWanted(place) && !isWanted(place.chopped(4) + ".toml")))
            continue;
        const std::optional<SourceFile> drawing = readFile(path, problems);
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
