#include "ui/storage/mod_folder.h"

#include "core/base/input_limits.h"
#include "core/content/fields.h"
#include "ui/storage/files.h"

#include <QDirIterator>
#include <QtEndian>

#include <algorithm>

namespace ratking::ui {
namespace {

void blame(const QString& path, const Phrase& cause, Diagnostics& problems)
{
    problems.push_back({{path.toStdString()}, cause});
}

/// Reads the first packet, which says what the mixer needs to know.
bool isPlayableOgg(const QString& path)
{
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(44) : QByteArray();
    return head.size() == 44 && head.startsWith("OggS") && head.sliced(29, 6) == "vorbis"
           && head[39] == 2 && qFromLittleEndian<quint32>(head.constData() + 40) == 44'100;
}

/// Every file in the folder, in order, if all of them are safe to open.
QStringList plainFilesIn(const QDir& root, Diagnostics& problems)
{
    const std::size_t known = problems.size();
    QStringList paths;
    int count = 0;
    for (QDirIterator each(root.path(), QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
         each.hasNext() && problems.size() == known;) {
        const QFileInfo entry = each.nextFileInfo();
        ++count;
        if (count > limits::modFiles)
            blame(root.path(),
                  RK_PHRASE("Mods", "a mod has %1 files at most").arg(limits::modFiles), problems);
        else if (entry.isSymLink() || (!entry.isFile() && !entry.isDir()))
            blame(entry.filePath(),
                  RK_PHRASE("Mods", "a mod holds only plain files and folders, and no links"),
                  problems);
        else if (entry.isFile())
            paths << entry.filePath();
    }
    paths.sort();
    return problems.size() == known ? paths : QStringList();
}

} // namespace

Mod modAt(const QString& folder)
{
    const QDir root(folder);
    const QString id = QFileInfo(QDir::cleanPath(root.absolutePath())).fileName();
    Mod mod{id, root.path(), id};
    const QFileInfo card(root.filePath("mod.toml"));
    if (!card.isFile() || card.isSymLink())
        return mod;
    if (const std::optional<SourceFile> file = readFile(card.filePath(), mod.problems)) {
        content::readToml(*file, mod.problems, [&](content::Fields& fields) {
            if (const std::string name = fields.optional("name").text(); !name.empty())
                mod.name = QString::fromStdString(name);
            mod.about = QString::fromStdString(fields.optional("about").text());
        });
    }
    return mod;
}

void readMod(const QString& folder, content::ContentFiles& files, Diagnostics& problems)
{
    const QDir root(folder);
    if (!QFileInfo(folder).isDir()) {
        blame(folder, RK_PHRASE("Files", "there is no such folder"), problems);
        return;
    }
    const Mod mod = modAt(folder);
    std::ranges::copy(mod.problems, std::back_inserter(problems));

    content::ModFiles& layer = files.mods.emplace_back(content::ModFiles{mod.id.toStdString()});
    qint64 textBytes = 0;
    for (const QString& path : plainFilesIn(root, problems)) {
        const std::string place =
            root.relativeFilePath(QFileInfo(path).absoluteFilePath()).toStdString();
        if (place.ends_with(".ogg") && !isPlayableOgg(path)) {
            blame(path, RK_PHRASE("Mods", "a sound must be Ogg Vorbis, in stereo, at 44.1 kHz"),
                  problems);
        } else if (!content::isSourcePath(place)) {
            // A score in a mod is never rendered, so it does not count as a sound.
            if (!place.starts_with("audio/") || place.ends_with(".ogg"))
                files.assets.insert(place);
        } else if (std::optional<SourceFile> file = readFile(path, problems)) {
            textBytes += std::ssize(file->bytes);
            layer.sources[place] = std::move(*file);
        }
        if (textBytes > qint64{limits::modTextMiB} << 20) {
            blame(folder,
                  RK_PHRASE("Mods", "a mod has %1 MiB of text at most").arg(limits::modTextMiB),
                  problems);
            return;
        }
    }
}

} // namespace ratking::ui
