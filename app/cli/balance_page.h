#pragma once

#include <QJsonObject>
#include <QString>

namespace ratking::cli {

/// The report of `balance` as one HTML page, which needs no other file and runs no script.
QString balancePage(const QJsonObject& report);

/// What one of the report's `nerfs` asks for, as plain text.
QString nerfInWords(const QJsonObject& nerf);

} // namespace ratking::cli
