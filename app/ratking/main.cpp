#include "app/ratking/command_line.h"
#include "app/ratking/frame_bench.h"
#include "core/content/scenario_loader.h"
#include "ui/audio/sound.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"
#include "ui/text/diagnostic_text.h"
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
    if (!request.scenario.isEmpty()) {
        const SourceFile file = orRefuse(ui::readFile(request.scenario, problems), problems);
        return
            [scenario = orRefuse(content::loadScenario(file, content.rules, problems), problems)](
                ui::Director& director) { director.playScenario(scenario); };
    }
    return [&content, scene = request.scene.isEmpty() ? "title" : request.scene](
               ui::Director& director) { jump(director, scene, content); };
}

void takeScreenshot(ui::MainWindow& window, const QString& path, std::chrono::milliseconds wait)
{
    if (ui::Play* play = window.director().play())
        play->settle();
    QEventLoop settling;
    QTimer::singleShot(wait, &settling, &QEventLoop::quit);
    settling.exec();

    QBuffer png;
    window.grab().save(&png, "PNG");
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
                       std::chrono::milliseconds(20));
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
}

int run(bool headless)
{
    const Request request = CommandLine::read();
    Diagnostics problems;
    const content::Content content = orRefuse(ui::loadShippedContent(problems), problems);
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
         .autosaves = played});
    std::optional<ui::Sound> sound;
    if (played && !headless)
        connectSound(window, sound.emplace());
    if (!request.size.isEmpty() || request.benchFrames)
        window.resize(request.size.isEmpty() ? QSize(1920, 1080) : request.size);
    open(window.director());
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
    return QApplication::exec();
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
    try {
        return run(headless);
    } catch (const Refusal& refusal) {
        QTextStream(stderr) << refusal.message << '\n';
        return badInput;
    }
}
