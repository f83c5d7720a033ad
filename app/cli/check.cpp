#include "app/cli/verbs.h"
#include "core/content/audit.h"
#include "core/lab/puzzles.h"
#include "ui/artwork/art_check.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"
#include "ui/storage/mod_folder.h"
#include "ui/text/diagnostic_text.h"
#include "ui/text/language.h"
#include "ui/text/translation_audit.h"

#include <QFileInfo>
#include <QJsonArray>

namespace ratking::cli {
namespace {

using GapsByLanguage = std::map<QString, ui::TranslationGaps>;

GapsByLanguage auditTranslations(const content::TextTable& texts, Diagnostics& problems)
{
    GapsByLanguage all;
    for (const QString& code : ui::availableLanguages().mid(1)) {
        if (const auto file =
                ui::readFile(ui::sharedDataPath("translations/ratking_" + code + ".ts"), problems))
            all[code] = ui::auditTranslation(*file, texts, problems);
    }
    return all;
}

QJsonObject gapsAsJson(const GapsByLanguage& all)
{
    const auto listed = [](const Diagnostics& lines) {
        QJsonArray list;
        for (const Diagnostic& line : lines)
            list.append(ui::describe(line));
        return list;
    };
    QJsonObject languages;
    for (const auto& [code, gaps] : all) {
        languages[code] = QJsonObject{{"missing", static_cast<int>(gaps.missing.size())},
                                      {"outdated", static_cast<int>(gaps.outdated.size())},
                                      {"missing_lines", listed(gaps.missing)},
                                      {"outdated_lines", listed(gaps.outdated)}};
    }
    return languages;
}

void printGaps(const GapsByLanguage& all)
{
    constexpr std::size_t mostListed = 10;
    for (const auto& [code, gaps] : all) {
        print(CheckVerb::tr("%1: %2 missing, %3 outdated")
                  .arg(ui::nameOfLanguage(code))
                  .arg(gaps.missing.size())
                  .arg(gaps.outdated.size()));
        for (const Diagnostics& lines : {gaps.outdated, gaps.missing}) {
            for (const Diagnostic& line :
                 std::span(lines).first(std::min(lines.size(), mostListed)))
                print("  " + ui::describe(line));
            if (lines.size() > mostListed)
                print("  " + CheckVerb::tr("--json lists the rest"));
        }
    }
}

/// A mod answers for its own puzzles only: it may well change the numbers that ours rest on.
void provePuzzles(const content::Content& content, bool modded, Diagnostics& problems)
{
    for (const content::Puzzle& puzzle : content.lab.puzzles) {
        if (!modded || !toQString(puzzle.where.file).startsWith(ui::resourcePath()))
            lab::prove(puzzle, content.rules, problems);
    }
}

} // namespace

Exit CheckVerb::run() const
{
    Diagnostics problems;
    content::ContentFiles files;
    ui::readContentFolder(ui::resourcePath(), files, problems);
    if (!problems.empty())
        return refuse(problems);
    QStringList mods = ui::modsInUse();
    if (!folder.empty())
        mods << toQString(folder);
    for (const QString& mod : std::as_const(mods)) {
        ui::readMod(mod, files, problems);
        if (!QFileInfo(mod).isDir())
            return refuse(problems);
    }

    content::Census census;
    GapsByLanguage gaps;
    // Nothing more is opened in a mod that could not be read safely.
    if (problems.empty()) {
        if (const std::optional<content::Content> content = content::loadContent(files, problems)) {
            census = content::audit(*content, files, problems);
            gaps = auditTranslations(content->texts, problems);
            provePuzzles(*content, !mods.isEmpty(), problems);
        }
        ui::checkArt(QStringList{ui::resourcePath()} + mods, problems);
    }

    const std::pair<const char*, int> counts[] = {
        {"chapters", census.chapters},     {"rooms", census.rooms},
        {"moves", census.moves},           {"gear", census.gear},
        {"enemies", census.enemies},       {"bosses", census.bosses},
        {"encounters", census.encounters}, {"story_words", census.storyWords},
        {"tracks", census.tracks}};
    if (json) {
        QJsonArray errors;
        for (const Diagnostic& problem : problems)
            errors.append(ui::describe(problem));
        QJsonObject numbers;
        for (const auto& [name, count] : counts)
            numbers[name] = count;
        print(QJsonObject{
            {"errors", errors}, {"counts", numbers}, {"translations", gapsAsJson(gaps)}});
    } else if (problems.empty()) {
        for (const auto& [name, count] : counts)
            print(QStringLiteral("%1 %2").arg(QLatin1String(name), -12).arg(count));
        printGaps(gaps);
        print(tr("Nothing is wrong."));
    }
    if (problems.empty())
        return Exit::Success;
    refuse(problems);
    return Exit::CheckFailed;
}

} // namespace ratking::cli
