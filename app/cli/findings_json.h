#pragma once

#include "core/lab/balance.h"

#include <QJsonObject>

namespace ratking::cli {

/// One chapter of `balance`'s report, with all that its page shows.
QJsonObject findingsJson(const content::Content& content, const std::string& chapter,
                         const lab::Ground& ground, const lab::Findings& findings);

} // namespace ratking::cli
