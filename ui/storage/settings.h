#pragma once

#include "core/base/diagnostic.h"
#include "ui/battle/battle_speed.h"

#include <QMap>
#include <QObject>
#include <QStringList>

namespace ratking::ui {

enum class TextSpeed { Slow, Normal, Fast, Instant };

inline constexpr int largestTextScale = 200;
inline constexpr int textScaleStep = 25;

/// What the player has chosen in the settings menu. Volumes are from 0 to 100.
struct Preferences {
    int musicVolume = 80;
    int effectsVolume = 80;
    TextSpeed textSpeed = TextSpeed::Normal;
    BattleSpeed battleSpeed = BattleSpeed::Normal;
    bool holdToCast = true; ///< Otherwise one press begins a cast, and another cancels it.
    bool fullScreen = false;
    QString language; ///< A code such as "de". Empty is the system's.

    bool autoAdvance = false;
    bool skipUnread = false;
    bool selfVoicing = false;
    bool captions = false;

    int textScale = 100; ///< In percent, up to largestTextScale.
    bool readableFace = false;
    bool highContrast = false;
    bool reducedMotion = false;
    bool noFlashes = false;

    QStringList mods; ///< The ids of those that are switched on, in the order of loading.
    /// By the name of an action, if it has been rebound.
    QMap<QString, QStringList> bindings;

    bool operator==(const Preferences&) const = default;
};

/// The preferences, kept in an INI file. A value that cannot be read there is the default.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(QString path, QObject* parent = nullptr);

    const Preferences& current() const { return m_current; }
    /// Takes hold at once, even if it cannot be written down.
    void change(const Preferences& preferences);
    /// If the file is damaged, moves it aside and writes down what could be read of it. Gives what
    /// was wrong, in the file where it now is.
    Diagnostics setAsideIfDamaged();

signals:
    void changed();
    void writeFailed(const ratking::Diagnostics& problems);

private:
    void write();

    QString m_path;
    Preferences m_current;
};

} // namespace ratking::ui

template <>
inline constexpr auto ratking::enumNames<ratking::ui::TextSpeed> =
    names("slow", "normal", "fast", "instant");
