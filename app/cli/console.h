#pragma once

#include "core/base/diagnostic.h"

#include <QJsonObject>
#include <QString>

#include <string_view>

namespace ratking::cli {

enum class Exit { Success = 0, CheckFailed = 1, BadInput = 2 };

/// A line on stdout.
void print(const QString& text);
void print(const QJsonObject& document);

/// A line on stderr, about how things are going.
void remark(const QString& text);

/// Writes the problems to stderr, one a line.
Exit refuse(const Diagnostics& problems);
/// For a fault of the command line, which has no file to name.
Exit refuse(const QString& cause);
/// The same for a name that is not known, with the nearest that is, if any.
Exit refuseUnknown(const QString& cause, const std::string& nearest);

/// The processor time that this program has used, on all of its threads.
double cpuSeconds();

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace ratking::cli
