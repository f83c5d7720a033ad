#pragma once

#include "core/base/text_encoding.h"

#include <QByteArrayView>
#include <QStringList>

namespace ratking::ui {

/// Something that was built or installed with the programs, such as "audio".
QString sharedDataPath(const QString& relativePath);

/// Lays these mods' folders over the shipped campaign, for the whole program. The last has the last
/// word. Call it while no window or sound is running: they keep what they have read.
void useMods(const QStringList& folders);
const QStringList& modsInUse();

/// The file at this place in the last mod that has one, or an empty path.
QString modPath(const QString& relativePath);

/// A file of the campaign, such as "art/backdrops/hall.svg": a mod's, or else the shipped one. The
/// path is empty if the name would lead out of its folder.
QString resourcePath(const QString& relativePath = {});

/// The whole file, or nothing and a report of why not.
std::optional<SourceFile> readFile(const QString& path, Diagnostics& problems);

/// Replaces the file all at once or not at all, and reports why not.
bool writeFile(const QString& path, QByteArrayView bytes, Diagnostics& problems);

/// Writes a new file in `folder`, with the first free number in `pattern`, such as "lab-%1.toml".
/// Gives its path, or nothing and a report of why not.
QString writeNumberedFile(const QString& folder, const QString& pattern, QByteArrayView bytes,
                          Diagnostics& problems);

} // namespace ratking::ui
