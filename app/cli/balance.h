#pragma once

#include "app/cli/console.h"

namespace ratking::cli {

/// The report of `balance` for all the chapters in `parts`, which are such reports.
QJsonObject sumOfBalances(const QList<QJsonObject>& parts);

/// Prints the report, and writes it as a page unless `page` is empty.
Exit printBalance(const QJsonObject& report, bool asJson, const QString& page);

} // namespace ratking::cli
