#include "ui/audio/sound.h"

#include "ui/audio/loudspeaker.h"
#include "ui/storage/files.h"

#include <QThread>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace ratking::ui {
namespace {

/// Threads that were stuck on a frozen sound server, and are left to end with the process.
std::vector<QThread*>& abandonedThreads()
{
    static std::vector<QThread*> threads;
    return threads;
}

} // namespace

template <typename Request>
void Sound::post(Request request)
{
    // The request may outlive this object, so it must not capture it.
    QMetaObject::invokeMethod(
        m_loudspeaker,
        [request = std::move(request), loudspeaker = m_loudspeaker] {
            loudspeaker->switchOn();
            request(*loudspeaker);
        },
        Qt::QueuedConnection);
}

Sound::Sound(QObject* parent)
    : QObject(parent),
      m_thread(std::make_unique<QThread>()),
      m_loudspeaker(new Loudspeaker(sharedDataPath("audio")))
{
    m_thread->setObjectName("sound");
    m_loudspeaker->moveToThread(m_thread.get());
    connect(m_thread.get(), &QThread::finished, m_loudspeaker, &QObject::deleteLater);
    m_thread->start();
}

Sound::~Sound()
{
    constexpr std::chrono::milliseconds patience{300};
    m_thread->quit();
    if (!m_thread->wait(QDeadlineTimer(patience)))
        abandonedThreads().push_back(m_thread.release());
}

void Sound::exitIfStuck(int status)
{
    if (std::ranges::any_of(abandonedThreads(), &QThread::isRunning)) {
        std::fflush(nullptr);
        std::_Exit(status);
    }
}

void Sound::playMusic(const QString& id)
{
    post([id](Loudspeaker& loudspeaker) { loudspeaker.jukebox().playMusic(id); });
}

void Sound::holdMusic(bool held)
{
    post([held](Loudspeaker& loudspeaker) { loudspeaker.jukebox().mixer().holdMusic(held); });
}

void Sound::playEffect(const QString& id)
{
    post([id](Loudspeaker& loudspeaker) { loudspeaker.playEffect(id); });
}

void Sound::setMusicVolume(int percent)
{
    post([percent](Loudspeaker& loudspeaker) {
        loudspeaker.jukebox().mixer().setMusicVolume(percent);
    });
}

void Sound::setEffectsVolume(int percent)
{
    post([percent](Loudspeaker& loudspeaker) {
        loudspeaker.jukebox().mixer().setEffectsVolume(percent);
    });
}

} // namespace ratking::ui
