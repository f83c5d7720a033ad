#include "ui/audio/loudspeaker.h"

#include <QAudioSink>
#include <QIODevice>
#include <QMediaDevices>

namespace ratking::ui {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype bytesPerFrame = sizeof(AudioFrame);
/// 50 ms: short enough for a blow to be heard as it is seen.
constexpr qsizetype bufferedFrames = framesPerSecond / 20;

QAudioFormat mixerFormat()
{
    QAudioFormat format;
    format.setSampleRate(framesPerSecond);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

} // namespace

Loudspeaker::Loudspeaker(const QString& folder) : m_jukebox(folder)
{
    // A timer notices a sink that has failed as well as a change of device.
    m_deviceTimer.setInterval(1s);
    connect(&m_deviceTimer, &QTimer::timeout, this, &Loudspeaker::followDefaultDevice);

    m_feedTimer.setInterval(10ms);
    m_feedTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_feedTimer, &QTimer::timeout, this, &Loudspeaker::feed);
}

Loudspeaker::~Loudspeaker() = default;

void Loudspeaker::switchOn()
{
    if (m_deviceTimer.isActive())
        return;
    m_silentFrames = 0;
    m_deviceTimer.start();
    followDefaultDevice();
}

void Loudspeaker::switchOff()
{
    m_deviceTimer.stop();
    m_feedTimer.stop();
    m_input = nullptr;
    m_sink.reset();
}

void Loudspeaker::playEffect(const QString& id)
{
    if (isSounding())
        m_jukebox.playEffect(id);
}

void Loudspeaker::followDefaultDevice()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (isSounding() && device == m_device)
        return;
    m_device = device;
    m_input = nullptr;
    m_sink.reset();
    if (device.isNull())
        return;

    m_sink = std::make_unique<QAudioSink>(device, mixerFormat());
    m_sink->setBufferSize(bufferedFrames * bytesPerFrame);
    // Push mode: with a buffer this small, Qt 6.4's pull mode stays silent.
    m_input = m_sink->start();
    m_feedTimer.start();
}

void Loudspeaker::feed()
{
    if (!isSounding()) {
        m_feedTimer.stop();
        return;
    }
    // A broken stream reports a negative amount of room.
    const qsizetype room =
        std::clamp(m_sink->bytesFree() / bytesPerFrame, qsizetype{0}, bufferedFrames);
    if (room == 0)
        return;
    m_frames.resize(room);
    m_jukebox.mixer().mix(m_frames);
    m_input->write(reinterpret_cast<const char*>(m_frames.data()), room * bytesPerFrame);

    m_silentFrames = m_jukebox.mixer().isSilent() ? m_silentFrames + room : 0;
    if (m_silentFrames > framesPerSecond)
        switchOff();
}

bool Loudspeaker::isSounding() const
{
    return m_input && m_sink->state() != QAudio::StoppedState;
}

} // namespace ratking::ui
