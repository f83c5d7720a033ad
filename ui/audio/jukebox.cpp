#include "ui/audio/jukebox.h"

#include "ui/audio/ogg_recording.h"
#include "ui/storage/files.h"

namespace ratking::ui {

Jukebox::Jukebox(QString folder) : m_folder(std::move(folder)) {}

void Jukebox::playMusic(const QString& id)
{
    if (id == m_music)
        return;
    m_music = id;
    m_mixer.playMusic(id.isEmpty() ? nullptr : open("music/" + id));
}

void Jukebox::playEffect(const QString& id)
{
    m_mixer.playEffect(open("effects/" + id));
}

std::unique_ptr<Recording> Jukebox::open(const QString& name)
{
    const QString modded = modPath("audio/" + name + ".ogg");
    const QString path = modded.isEmpty() ? m_folder + '/' + name + ".ogg" : modded;
    auto recording = openOgg(path);
    // Warn once: a footstep is asked for several times a second.
    if (!recording && !m_unplayable.contains(name)) {
        m_unplayable.insert(name);
        qWarning("%s: missing, or not 44.1 kHz stereo Ogg Vorbis", qUtf8Printable(path));
    }
    return recording;
}

} // namespace ratking::ui
