#include "ui/window/save_keeper.h"

#include "ui/menus/pause_page.h"
#include "ui/storage/files.h"
#include "ui/text/diagnostic_text.h"

#include <QBuffer>
#include <QGuiApplication>

namespace ratking::ui {

SaveKeeper::SaveKeeper(Stage& stage, const QString& folder, const content::Content& content)
    : m_stage(stage),
      m_shelf(folder, content)
{
    // A save in passing is made as one scene gives way to the next, which is no picture of either.
    constexpr std::chrono::milliseconds sceneChange{1200};
    m_shutter.setSingleShot(true);
    m_shutter.setInterval(sceneChange);
    connect(&m_shutter, &QTimer::timeout, this, [this] { takeThumbnail(m_awaitingThumbnail); });
    connect(&stage, &Stage::frontChanged, this, &SaveKeeper::followAttention);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &SaveKeeper::followAttention);
}

void SaveKeeper::follow(const campaign::Playthrough* game, Autosaving autosaving, int secondsPlayed)
{
    m_shutter.stop();
    m_game = game;
    m_autosaving = game ? autosaving : Autosaving::Off;
    m_clock = PlayClock(secondsPlayed);
    followAttention();
    if (Diagnostics problems; m_autosaving == Autosaving::On && !m_shelf.claim(problems))
        m_stage.toast().warn(tr("You can play, but not save"), describe(problems));
}

bool SaveKeeper::autosave(Diagnostics& problems)
{
    if (m_autosaving == Autosaving::Off)
        return true;
    const std::optional<QString> path = m_shelf.autosave(moment(), problems);
    if (path)
        takeThumbnail(*path);
    return path.has_value();
}

bool SaveKeeper::saveInto(int slot, Diagnostics& problems)
{
    const std::optional<QString> path = m_shelf.save(slot, moment(), problems);
    if (path)
        takeThumbnail(*path);
    return path.has_value();
}

void SaveKeeper::autosaveInPassing()
{
    if (m_autosaving == Autosaving::Off)
        return;
    Diagnostics problems;
    if (const std::optional<QString> path = m_shelf.autosave(moment(), problems)) {
        m_awaitingThumbnail = *path;
        m_shutter.start();
        m_stage.toast().tell(tr("Saved"));
    } else {
        m_stage.toast().warn(tr("The autosave failed"), describe(problems));
    }
}

void SaveKeeper::keepCrossroads()
{
    if (m_autosaving == Autosaving::Off || m_game->state().crossroads.empty())
        return;
    if (Diagnostics problems; !m_shelf.keepCrossroads(moment(), problems))
        m_stage.toast().warn(tr("The save from before your choice failed"), describe(problems));
}

void SaveKeeper::quickSave()
{
    Diagnostics problems;
    if (!m_game) {
        m_stage.toast().tell(tr("Only the story can be saved"));
    } else if (const std::optional<QString> path = m_shelf.quickSave(moment(), problems)) {
        takeThumbnail(*path);
        m_stage.toast().tell(tr("Quick save made"));
        emit cue("save");
    } else {
        m_stage.toast().warn(tr("The quick save failed"), describe(problems));
    }
}

std::optional<QString> SaveKeeper::quickSavePath() const
{
    for (const SaveSlot& slot : m_shelf.usedSlots()) {
        if (slot.kind == SaveSlot::Kind::Quick && slot.summary
            && (!m_game || slot.summary->game == m_game->state().seed))
            return slot.path;
    }
    return std::nullopt;
}

void SaveKeeper::takeThumbnail(const QString& savePath)
{
    constexpr int width = 336; // As it is shown at 4K.
    QBuffer png;
    Diagnostics unmissed; // A save with no picture shows its room's backdrop.
    if (m_stage.picture().scaledToWidth(width, Qt::SmoothTransformation).save(&png, "PNG"))
        writeFile(thumbnailPathOf(savePath), png.data(), unmissed);
}

void SaveKeeper::followAttention()
{
    m_clock.setRunning(QGuiApplication::applicationState() == Qt::ApplicationActive
                       && !qobject_cast<PausePage*>(m_stage.pages().value(0)));
}

} // namespace ratking::ui
