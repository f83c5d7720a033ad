#pragma once

#include <QJsonObject>

namespace ratking::cli {

/// The report of `simulate` for all the battles in `parts`, which are such reports.
QJsonObject sumOfSimulations(const QList<QJsonObject>& parts);

void printSimulation(const QJsonObject& report, bool asJson);

} // namespace ratking::cli
