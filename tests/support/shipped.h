#pragma once

#include "core/battle/setup.h"
#include "core/content/content_loader.h"

#include <QString>

namespace ratking::test {

/// The files of the shipped campaign, to alter and load again.
const content::ContentFiles& shippedFiles();

/// The shipped campaign. The test program stops if it does not load.
const content::Content& shipped();

/// The same, but it ends with its first chapter.
const content::Content& firstChapter();

/// A scenario from its text, or from resources/scenarios by name. The same holds for these.
battle::Scenario scenarioFrom(const std::string& toml);
battle::Scenario shippedScenario(const QString& name);

} // namespace ratking::test
