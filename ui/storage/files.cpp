#include "ui/storage/files.h"
#include "core/base/input_limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <ranges>

namespace ratking::ui {
namespace {

QStringList& modFolders()
{
    static QStringList folders;
    return folders;
}

/// Names come from content. Hidden files are barred as well as "..", as they are never checked.
bool leadsAstray(const QString& relativePath)
{
    return relativePath.startsWith(u'.') || relativePath.contains(u"/.")
           || relativePath.contains(u'\\');
}

} // namespace

QString sharedDataPath(const QString& relativePath)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/ratking/"
                           + relativePath);
}

void useMods(const QStringList& folders)
{
    modFolders() = folders;
}

const QStringList& modsInUse()
{
    return modFolders();
}

QString modPath(const QString& relativePath)
{
    for (const QString& mod : std::views::reverse(modsInUse())) {
        if (QString path = mod + '/' + relativePath;
            !leadsAstray(relativePath) && QFileInfo(path).isFile())
            return path;
    }
    return {};
}

QString resourcePath(const QString& relativePath)
{
    if (leadsAstray(relativePath))
        return {};
    const QString modded = modPath(relativePath);
    return modded.isEmpty() ? sharedDataPath("resources/" + relativePath) : modded;
}

std::optional<SourceFile> readFile(const QString& path, Diagnostics& problems)
{
    const auto refuse = [&](const Phrase& cause) {
        problems.push_back({{path.toStdString()}, cause});
        return std::nullopt;
    };
    if (QFileInfo(path).isDir())
        return refuse(RK_PHRASE("Files", "this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refuse(
            RK_PHRASE("Files", "cannot read the file: %1").arg(file.errorString().toStdString()));

    // A pipe has no size to ask for, so the limit is kept while reading.
    constexpr qint64 chunkSize = 1 << 16;
    SourceFile source{path.toStdString(), {}};
    for (QByteArray chunk; !(chunk = file.read(chunkSize)).isEmpty();) {
        source.bytes.append(chunk.constData(), chunk.size());
        if (std::ssize(source.bytes) > limits::fileMiB << 20)
            return refuse(
                RK_PHRASE("Files", "the file is larger than %1 MiB").arg(limits::fileMiB));
    }
    return source;
}

bool writeFile(const QString& path, QByteArrayView bytes, Diagnostics& problems)
{
    // Qt 6.4's commit() overlooks a failure to write what was still in the buffer.
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size()
        && file.flush() && file.commit())
        return true;
    problems.push_back(
        {{path.toStdString()},
         RK_PHRASE("Files", "cannot write the file: %1").arg(file.errorString().toStdString())});
    return false;
}

QString writeNumberedFile(const QString& folder, const QString& pattern, QByteArrayView bytes,
                          Diagnostics& problems)
{
    const QDir place(folder);
    place.mkpath(".");
    int number = 1;
    while (place.exists(pattern.arg(number)))
        ++number;
    const QString path = place.filePath(pattern.arg(number));
    return writeFile(path, bytes, problems) ? path : QString();
}

} // namespace ratking::ui
