#include "ui/storage/read_lines.h"

#include "ui/storage/files.h"

#include <QDir>
#include <QFile>

namespace ratking::ui {

ReadLines::ReadLines(QString path) : m_path(std::move(path))
{
    Diagnostics problems; // Without the file nothing has been read, which needs no report.
    const std::optional<SourceFile> file = readFile(m_path, problems);
    const std::optional<std::string> text = file ? decodeText(*file, problems) : std::nullopt;
    for (const QString& id : QString::fromStdString(text.value_or("")).split('\n'))
        m_ids.insert(id.trimmed().toStdString());
}

void ReadLines::add(const std::string& id)
{
    if (!m_ids.insert(id).second)
        return;
    QDir().mkpath(QFileInfo(m_path).path());
    // The break comes first, so that an id is never joined to the torn end of another.
    if (QFile file(m_path); file.open(QIODevice::Append))
        file.write(QByteArray::fromStdString('\n' + id));
}

} // namespace ratking::ui
