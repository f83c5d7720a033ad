#include "ui/mods/mod_shelf.h"

#include "ui/artwork/art_check.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"

#include <algorithm>

namespace ratking::ui {
namespace {

/// Adds the mod to `files` and `game`, or else says in the mod why not.
void layOn(Mod& mod, content::ContentFiles& files, ModdedGame& game)
{
    content::ContentFiles withIt = files;
    if (mod.problems.empty())
        readMod(mod.folder, withIt, mod.problems);
    if (!mod.problems.empty())
        return;
    std::optional<content::Content> content = content::loadContent(withIt, mod.problems);
    checkArt(QStringList{resourcePath()} + game.folders << mod.folder, mod.problems,
             ArtChecked::LastFolder);
    if (!mod.problems.empty())
        return;
    files = std::move(withIt);
    game.content = std::move(content);
    game.folders << mod.folder;
}

} // namespace

ModShelf::ModShelf(const QString& dataFolder, QStringList givenFolders)
    : m_folder(QDir(dataFolder).filePath("mods")),
      m_givenFolders(std::move(givenFolders))
{
}

QList<Mod> ModShelf::given() const
{
    QList<Mod> mods;
    std::ranges::transform(m_givenFolders, std::back_inserter(mods), modAt);
    return mods;
}

QList<Mod> ModShelf::installed() const
{
    const QList<Mod> standIns = given();
    QList<Mod> mods;
    for (const QFileInfo& entry :
         m_folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString id = entry.fileName();
        if (std::ranges::count(standIns, id, &Mod::id) > 0)
            continue;
        // A link may have come out of an archive, and could lead anywhere.
        const Diagnostic isLink{
            {entry.filePath().toStdString()},
            RK_PHRASE("Mods", "a mod holds only plain files and folders, and no links")};
        mods << (entry.isSymLink() ? Mod{id, entry.filePath(), id, {}, {isLink}}
                                   : modAt(entry.filePath()));
    }
    return mods;
}

ModdedGame ModShelf::load(const QStringList& ids, Diagnostics& problems) const
{
    QList<Mod> wanted = installed();
    wanted.removeIf([&](const Mod& mod) { return !ids.contains(mod.id); });
    std::ranges::sort(wanted, {}, [&](const Mod& mod) { return ids.indexOf(mod.id); });
    wanted << given();

    ModdedGame game;
    const std::size_t known = problems.size();
    content::ContentFiles files;
    readContentFolder(resourcePath(), files, problems);
    if (problems.size() != known)
        return game;
    for (Mod& mod : wanted) {
        layOn(mod, files, game);
        if (!mod.problems.empty())
            game.leftOff << mod;
    }
    if (!game.content)
        game.content = content::loadContent(files, problems);
    return game;
}

} // namespace ratking::ui
