#pragma once

#include "ui/audio/jukebox.h"

#include <QAudioDevice>
#include <QObject>
#include <QTimer>

class QAudioSink;
class QIODevice;

namespace ratking::ui {

/// Keeps the default sound device fed from a jukebox, whenever there is such a device.
/// Any of its calls may wait on the sound server, so Sound gives it a thread.
class Loudspeaker : public QObject {
    Q_OBJECT

public:
    explicit Loudspeaker(const QString& folder);
    ~Loudspeaker() override;

    /// Does nothing if it is on. After a second of silence it lets go of the device and stops its
    /// timers, so call this before every request.
    void switchOn();
    /// Dropped unless it can be heard now: a late effect is worse than none.
    void playEffect(const QString& id);

    Jukebox& jukebox() { return m_jukebox; }

private:
    void switchOff();
    void followDefaultDevice();
    void feed();
    bool isSounding() const;

    Jukebox m_jukebox;
    QAudioDevice m_device;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_input = nullptr; ///< Belongs to the sink.
    std::vector<AudioFrame> m_frames;
    qsizetype m_silentFrames = 0;
    // Children, so that they follow this object to its thread.
    QTimer m_deviceTimer{this};
    QTimer m_feedTimer{this};
};

} // namespace ratking::ui
