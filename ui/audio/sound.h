#pragma once

#include <QObject>

#include <memory>

class QThread;

namespace ratking::ui {

class Loudspeaker;

/// The game's music and effects; a program has one. Every call returns at once, and whatever
/// cannot be played, for want of a device or a file, is silent.
class Sound : public QObject {
    Q_OBJECT

public:
    explicit Sound(QObject* parent = nullptr);
    ~Sound() override;

    /// For the end of main(). A thread that is still stuck on a frozen sound server may hold a lock
    /// that Qt Multimedia's static destructors want, so the process then ends without them.
    static void exitIfStuck(int status);

public slots:
    /// Crossfades to a looping piece, unless it is already playing. An empty id fades to silence.
    void playMusic(const QString& id);
    /// Held music fades out and keeps its place. Silence costs no processor time.
    void holdMusic(bool held);
    void playEffect(const QString& id);

    /// From 0 to 100. Both start at 100.
    void setMusicVolume(int percent);
    void setEffectsVolume(int percent);

private:
    template <typename Request>
    void post(Request request);

    std::unique_ptr<QThread> m_thread;
    Loudspeaker* m_loudspeaker; ///< Used on m_thread only, and deleted as that ends.
};

} // namespace ratking::ui
