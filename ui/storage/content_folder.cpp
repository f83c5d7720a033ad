#include "ui/storage/content_folder.h"

#include "core/content/scenario_loader.h"
#include "ui/storage/files.h"
#include "ui/storage/mod_folder.h"

#include <QDirIterator>

namespace ratking::ui {

void readContentFolder(const QString& folder, content::ContentFiles& files, Diagnostics& problems)
{
    const QDir root(folder);
    if (!root.exists()) {
        problems.push_back({{folder.toStdString()}, RK_PHRASE("Files", "there is no such folder")});
        return;
    }
    files.folder = root.path().toStdString();
    for (QDirIterator each(root.path(), QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QString path = each.next();
        const std::string relative =
            root.relativeFilePath(each.fileInfo().absoluteFilePath()).toStdString();
        if (!content::isSourcePath(relative))
            files.assets.insert(relative);
        else if (std::optional<SourceFile> file = readFile(path, problems))
            files.sources[relative] = std::move(*file);
    }
}

content::ContentFiles readShippedFiles(Diagnostics& problems)
{
    content::ContentFiles files;
    readContentFolder(resourcePath(), files, problems);
    for (const QString& mod : modsInUse())
        readMod(mod, files, problems);
    return files;
}

std::optional<content::Content> loadShippedContent(Diagnostics& problems)
{
    const std::size_t known = problems.size();
    const content::ContentFiles files = readShippedFiles(problems);
    if (problems.size() != known)
        return std::nullopt;
    return content::loadContent(files, problems);
}

std::optional<battle::Scenario>
loadShippedScenario(const QString& name, const battle::Rulebook& rules, Diagnostics& problems)
{
    const std::optional<SourceFile> file =
        readFile(resourcePath("scenarios/" + name + ".toml"), problems);
    return file ? content::loadScenario(*file, rules, problems) : std::nullopt;
}

} // namespace ratking::ui
