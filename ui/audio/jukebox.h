#pragma once

#include "ui/audio/mixer.h"

#include <QSet>
#include <QString>

namespace ratking::ui {

/// Finds music and effects by id and puts them on a mixer. What it cannot find is silent.
class Jukebox {
public:
    /// `folder` holds music/<id>.ogg and effects/<id>.ogg, for those that no mod in use has.
    explicit Jukebox(QString folder);

    void playMusic(const QString& id);
    void playEffect(const QString& id);

    Mixer& mixer() { return m_mixer; }

private:
    std::unique_ptr<Recording> open(const QString& name);

    QString m_folder;
    QString m_music;
    QSet<QString> m_unplayable;
    Mixer m_mixer;
};

} // namespace ratking::ui
