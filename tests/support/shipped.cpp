#include "tests/support/shipped.h"

#include "core/content/scenario_loader.h"
#include "tests/support/suite.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"

namespace ratking::test {
namespace {

template <typename Value>
Value orStop(std::optional<Value> value, const Diagnostics& problems)
{
    if (!value)
        qFatal("%s", qPrintable(english(problems)));
    return std::move(*value);
}

} // namespace

const content::ContentFiles& shippedFiles()
{
    static const content::ContentFiles files = [] {
        content::ContentFiles read;
        Diagnostics problems;
        ui::readContentFolder(ui::resourcePath(), read, problems);
        return orStop(problems.empty() ? std::optional(read) : std::nullopt, problems);
    }();
    return files;
}

const content::Content& shipped()
{
    static const content::Content campaign = [] {
        Diagnostics problems;
        return orStop(content::loadContent(shippedFiles(), problems), problems);
    }();
    return campaign;
}

const content::Content& firstChapter()
{
    static const content::Content campaign = [] {
        content::Content shortened = shipped();
        shortened.chapters.resize(1);
        return shortened;
    }();
    return campaign;
}

battle::Scenario scenarioFrom(const std::string& toml)
{
    Diagnostics problems;
    return orStop(content::loadScenario({"scenario", toml}, shipped().rules, problems), problems);
}

battle::Scenario shippedScenario(const QString& name)
{
    Diagnostics problems;
    const QString path = ui::resourcePath("scenarios/" + name + ".toml");
    return scenarioFrom(orStop(ui::readFile(path, problems), problems).bytes);
}

} // namespace ratking::test
