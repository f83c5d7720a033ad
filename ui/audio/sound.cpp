#include "ui/audio/sound.h"

#include "ui/audio/loudspeaker.h"
#include "ui/storage/files.h"

#include <QThread>

#include <cstdio>
#include <cstdlib>

namespace ratking::ui {
namespace {

/// Leaves a thread that is stuck on a frozen sound server to end with the process.
/// It may hold a lock that Qt Multimedia's static destructors want, so if it is still stuck after
/// main() has returned, the process ends without them. on_exit, unlike atexit, keeps the status.
void abandon(std::unique_ptr<QThread> thread)
{
    const auto leaveIfStuck = [](int status, void* abandoned) {
        if (static_cast<QThread*>(abandoned)->isRunning()) {
            std::fflush(nullptr);
            std::_Exit(status);
        }
    };
    on_exit(leaveIfStuck, thread.release());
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
        abandon(std::move(m_thread));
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
