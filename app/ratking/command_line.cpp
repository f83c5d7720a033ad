#include "app/ratking/command_line.h"

#include "core/base/spelling.h"
#include "ui/text/diagnostic_text.h"
#include "ui/text/language.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <span>

namespace ratking::app {
namespace {

QSize sizeFrom(const QString& text)
{
    const QRegularExpressionMatch match =
        QRegularExpression("^([0-9]{4})x([0-9]{3,4})$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (!text.isEmpty() && size != size.expandedTo({1024, 576}).boundedTo({7680, 4320}))
        throw Refusal{
            "ratking: "
            + CommandLine::tr("the size is from 1024x576 to 7680x4320, not '%1'").arg(text)};
    return size;
}

QStringList foldersFrom(const QStringList& paths)
{
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir())
            throw Refusal{path
                          + ":1: " + ui::translated(RK_PHRASE("Files", "there is no such folder"))};
    }
    return paths;
}

} // namespace

bool CommandLine::onlyPrints(int argc, char** argv)
{
    const QByteArrayList flags{"-h", "--help", "--help-all", "-v", "--version", "--list-scenes"};
    return std::ranges::any_of(std::span(argv, argc).subspan(std::min(argc, 1)),
                               [&](const char* word) { return flags.contains(word); });
}

Request CommandLine::read()
{
    ui::installLanguage({});
    QCommandLineParser parser;
    parser.setApplicationDescription(tr("Ratking, a story RPG."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"data-dir", tr("Keep the saves and settings in this folder."), "DIR"},
        {"difficulty", tr("easy or intended: for a new game, a save, a scene or a scenario."), "D"},
        {"lang", tr("The language, such as en or de. Default: as in the settings."), "CODE"},
        {"load", tr("Go on from a save."), "FILE"},
        {"mod", tr("Lay this mod over the game. It may be given more than once."), "DIR"},
        {"replay", tr("Watch a recorded battle."), "FILE"},
        {"scenario", tr("Play the battle in a scenario file."), "FILE"},
        {"scene", tr("Jump to a menu, chapter, room, dialogue node or encounter."), "NAME"},
        {"list-scenes", tr("Print the names that --scene takes.")},
        {"screenshot", tr("Save a picture of the settled window, and quit."), "FILE.png"},
        {"screenshots",
         tr("Save a picture of each scene named after the options, or of every scene, and quit."),
         "DIR"},
        {"size", tr("The size of the window, from 1024x576 to 7680x4320."), "WxH"},
        {"bench-frames", tr("Time the heaviest scenes at 1920x1080, and print JSON.")},
    });
    if (!parser.parse(QCoreApplication::arguments()))
        throw Refusal{"ratking: " + parser.errorText()};
    parser.process(QCoreApplication::arguments());

    const auto value = [&](const QString& option) {
        if (parser.isSet(option) && parser.value(option).isEmpty())
            throw Refusal{"ratking: " + tr("--%1 needs a value").arg(option)};
        return parser.value(option);
    };
    if (const QString code = value("lang"); !code.isEmpty() && !ui::installLanguage(code))
        throw Refusal{"ratking: " + tr("there is no translation into '%1'").arg(code)};
    if (const QStringList extra = parser.positionalArguments();
        !extra.isEmpty() && !parser.isSet("screenshots"))
        throw Refusal{"ratking: " + tr("unexpected '%1'; see --help").arg(extra.first())};
    if (parser.isSet("load") + parser.isSet("scenario") + parser.isSet("replay")
            + parser.isSet("scene")
        > 1)
        throw Refusal{"ratking: "
                      + tr("give only one of --load, --replay, --scenario and --scene")};

    Request request{.dataFolder = value("data-dir"),
                    .difficulty = enumNamed<battle::Difficulty>(value("difficulty").toStdString()),
                    .language = value("lang"),
                    .save = value("load"),
                    .scenario = value("scenario"),
                    .replay = value("replay"),
                    .scene = value("scene"),
                    .screenshot = value("screenshot"),
                    .listScenes = parser.isSet("list-scenes"),
                    .gallery = value("screenshots"),
                    .galleryScenes = parser.positionalArguments(),
                    .size = sizeFrom(value("size")),
                    .benchFrames = parser.isSet("bench-frames"),
                    .mods = foldersFrom(parser.values("mod"))};
    if ((request.benchFrames || !request.gallery.isEmpty())
        && !(request.save + request.scenario + request.replay + request.scene + request.screenshot)
                .isEmpty())
        throw Refusal{"ratking: " + tr("--bench-frames and --screenshots choose their own scenes")};
    if (const QString word = value("difficulty"); !word.isEmpty() && !request.difficulty)
        throw unknown(tr("the difficulty is easy or intended, not '%1'").arg(word), word,
                      {"easy", "intended"});
    if (request.dataFolder.isEmpty())
        request.dataFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    else if (const QFileInfo folder(request.dataFolder); folder.exists() && !folder.isDir())
        throw Refusal{request.dataFolder + ":1: " + tr("this is a file, not a folder")};
    return request;
}

Refusal CommandLine::unknown(const QString& cause, const QString& word, const QStringList& known)
{
    std::vector<std::string> names;
    for (const QString& name : known)
        names.push_back(name.toStdString());
    const std::string nearest = nearestName(word.toStdString(), names);
    return {"ratking: " + cause
            + (nearest.empty() ? QString() : ' ' + ui::translated(didYouMean(nearest)))};
}

} // namespace ratking::app
