#include "app/ratking/command_line.h"
#include "app/ratking/frame_bench.h"
#include "core/content/scenario_loader.h"
#include "ui/audio/sound.h"
#include "ui/audio/voice.h"
#include "ui/mods/mod_shelf.h"
#include "ui/stage/art.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"
#include "ui/text/diagnostic_text.h"
#include "ui/text/language.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QBuffer>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTextStream>
#include <QTimer>

namespace ratking::app {
namespace {

constexpr int badInput = 2;
/// Not a status of the program: the event loop ends with it when other mods are wanted.
constexpr int reloading = -2;

/// Qt aborts where it finds no display, so that has to be known before Qt is asked.
bool lacksDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return std::ranges::all_of(std::array{"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

template <typename Value>
Value orRefuse(std::optional<Value> value, const Diagnostics& problems)
{
    if (!value)
        throw Refusal{ui::describe(problems)};
    return std::move(*value);
}

void jump(ui::Director& director, const QString& scene, const content::Content& content)
{
    if (!director.jumpTo(scene))
        throw CommandLine::unknown(CommandLine::tr("--list-scenes has no scene '%1'").arg(scene),
                                   scene, ui::Director::sceneNames(content));
}

/// Reads what is to be played before any window opens, and gives the way to start it.
std::function<void(ui::Director&)> openingFor(const Request& request,
                                              const content::Content& content)
{
    Diagnostics problems;
    if (!request.save.isEmpty()) {
        auto loaded = std::make_shared<campaign::LoadedGame>(
            orRefuse(ui::readSave(request.save, content, problems), problems));
        if (request.difficulty)
            loaded->game->apply(campaign::SetDifficulty{*request.difficulty});
        return [loaded](ui::Director& director) { director.resume(std::move(*loaded)); };
    }
    if (!request.replay.isEmpty()) {
        return [replay = orRefuse(ui::readReplay(request.replay, content.rules, problems),
                                  problems)](ui::Director& director) { director.watch(replay); };
    }
    if (!request.scenario.isEmpty()) {
        const SourceFile file = orRefuse(ui::readFile(request.scenario, problems), problems);
        return
            [scenario = orRefuse(content::loadScenario(file, content.rules, problems), problems)](
                ui::Director& director) { director.playScenario(scenario); };
    }
    return [&content, scene = request.scene.isEmpty() ? "title" : request.scene](
               ui::Director& director) { jump(director, scene, content); };
}

bool isInCutscene(const ui::Play* play)
{
    const campaign::Playthrough* game = play ? play->playthrough() : nullptr;
    return game && game->conversation() && game->conversation()->staging;
}

/// A room's first tick, or the end of a beat, can bring on a line. That is settled in its turn.
void settle(ui::Director& director, std::chrono::milliseconds wait)
{
    constexpr int mostPasses = 100; // A script may go round for ever.
    for (int pass = 0, calm = 0; calm < 2 && pass < mostPasses; ++pass) {
        if (ui::Play* play = director.play())
            play->settle();
        QEventLoop settling;
        QTimer::singleShot(wait / 2, &settling, &QEventLoop::quit);
        settling.exec();
        calm = isInCutscene(director.play()) ? 0 : calm + 1;
    }
}

void takeScreenshot(ui::MainWindow& window, const QString& path, std::chrono::milliseconds wait)
{
    settle(window.director(), wait);

    QBuffer png;
    constexpr int quickest = 85; // For a PNG, the quality is only how hard it is packed.
    window.grab().save(&png, "PNG", quickest);
    if (Diagnostics problems; !ui::writeFile(path, png.data(), problems))
        throw Refusal{ui::describe(problems)};
}

void fillGallery(ui::MainWindow& window, const Request& request, const content::Content& content)
{
    const QDir folder(request.gallery);
    folder.mkpath(".");
    const QStringList scenes =
        request.galleryScenes.isEmpty() ? ui::Director::sceneNames(content) : request.galleryScenes;
    for (const QString& scene : scenes) {
        jump(window.director(), scene, content);
        takeScreenshot(window, folder.filePath(QString(scene).replace(':', '-') + ".png"),
                       std::chrono::milliseconds(40));
    }
}

void connectSound(ui::MainWindow& window, ui::Sound& sound)
{
    const auto setVolumes = [&] {
        sound.setMusicVolume(window.settings().current().musicVolume);
        sound.setEffectsVolume(window.settings().current().effectsVolume);
    };
    setVolumes();
    QObject::connect(&window.settings(), &ui::Settings::changed, &sound, setVolumes);
    QObject::connect(&window.director(), &ui::Director::cue, &sound, &ui::Sound::playEffect);
    QObject::connect(&window.director(), &ui::Director::musicWanted, &sound, &ui::Sound::playMusic);
    QObject::connect(&window, &ui::MainWindow::musicHeld, &sound, &ui::Sound::holdMusic);

    auto* voice = new ui::Voice(&sound);
    QObject::connect(voice, &ui::Voice::failed, &window, &ui::MainWindow::tellOfNoVoice);
    QObject::connect(voice, &ui::Voice::speaking, &window.narrator(), &ui::Narrator::setSpeaking);
    QObject::connect(&window.narrator(), &ui::Narrator::spoken, voice,
                     [voice](const QString& text, ui::Narrator::Turn turn) {
                         if (turn == ui::Narrator::Turn::Interrupts)
                             voice->hush();
                         voice->say(text);
                     });
}

/// Loads the campaign under the mods that work, and names the others on stderr.
auto loadWithMods(const Request& request)
{
    const ui::Settings settings(QDir(request.dataFolder).filePath("settings.ini"));
    if (request.language.isEmpty() && !settings.current().language.isEmpty())
        ui::installLanguage(settings.current().language);
    Diagnostics problems;
    ui::ModdedGame game =
        ui::ModShelf(request.dataFolder, request.mods).load(settings.current().mods, problems);
    if (!game.content)
        throw Refusal{ui::describe(problems)};
    for (const ui::Mod& mod : std::as_const(game.leftOff)) {
        const QString verdict = CommandLine::tr("the mod '%1' is left off").arg(mod.id);
        QTextStream(stderr) << ui::describe(mod.problems) << "\nratking: " << verdict << '\n';
    }
    ui::useMods(game.folders);
    return game;
}

/// One window's life. `geometry` is handed from each window to the next.
int runWindow(const Request& request, bool headless, QRect& geometry)
{
    const ui::ModdedGame game = loadWithMods(request);
    const content::Content& content = *game.content;
    if (request.listScenes) {
        QTextStream(stdout) << ui::Director::sceneNames(content).join('\n') << '\n';
        return EXIT_SUCCESS;
    }

    const bool played = request.screenshot.isEmpty() && request.gallery.isEmpty();
    std::optional<QTemporaryDir> blankSettings; // The player's own would change what is timed.
    const auto open = openingFor(request, content);
    ui::MainWindow window(
        content,
        {.dataFolder = request.benchFrames ? blankSettings.emplace().path() : request.dataFolder,
         .difficulty = request.difficulty.value_or(battle::Difficulty::Intended),
         .autosaves = played,
         .mods = request.mods});
    std::optional<ui::Sound> sound;
    if (played && !headless)
        connectSound(window, sound.emplace());
    if (!request.size.isEmpty() || request.benchFrames)
        window.resize(request.size.isEmpty() ? QSize(1920, 1080) : request.size);
    if (geometry.isValid() && !window.isFullScreen())
        window.setGeometry(geometry);
    open(window.director());
    window.director().tellOfBroken(game.leftOff);
    window.show();

    if (request.benchFrames) {
        QTextStream(stdout) << QJsonDocument(benchFrames(window, content)).toJson();
        return EXIT_SUCCESS;
    }
    if (!played) {
        if (request.gallery.isEmpty())
            takeScreenshot(window, request.screenshot, std::chrono::milliseconds(400));
        else
            fillGallery(window, request, content);
        return EXIT_SUCCESS;
    }
    if (headless)
        throw Refusal{"ratking: " + CommandLine::tr("there is no display to play on")};
    QObject::connect(&window.director(), &ui::Director::reloadRequested, &window, [&] {
        geometry = window.geometry();
        QApplication::exit(reloading);
    });
    return QApplication::exec();
}

int run(bool headless)
{
    Request request = CommandLine::read();
    QRect geometry;
    int status = runWindow(request, headless, geometry);
    request.save = request.scenario = request.replay = request.scene = {};
    while (status == reloading) {
        ui::art::forget();
        status = runWindow(request, headless, geometry);
    }
    return status;
}

} // namespace
} // namespace ratking::app

int main(int argc, char** argv)
{
    using namespace ratking::app;
    const bool headless = lacksDisplay();
    if (headless)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const std::unique_ptr<QCoreApplication> application =
        CommandLine::onlyPrints(argc, argv) ? std::make_unique<QCoreApplication>(argc, argv)
                                            : std::make_unique<QApplication>(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("ratking"));
    QCoreApplication::setApplicationVersion(QStringLiteral(RATKING_VERSION));
    int status = badInput;
    try {
        status = run(headless);
    } catch (const Refusal& refusal) {
        QTextStream(stderr) << refusal.message << '\n';
    }
    ratking::ui::Sound::exitIfStuck(status);
    return status;
}
