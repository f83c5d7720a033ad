#pragma once

#include "core/base/diagnostic.h"
#include "ui/battle/battle_speed.h"

#include <QObject>

namespace ratking::ui {

enum class TextSpeed { Slow, Normal, Fast, Instant };

/// What the player has chosen in the settings menu. Volumes are from 0 to 100.
struct Preferences {
    int musicVolume = 80;
    int effectsVolume = 80;
    TextSpeed textSpeed = TextSpeed::Normal;
    BattleSpeed battleSpeed = BattleSpeed::Normal;
    bool holdToCast = true; ///< Otherwise one press begins a cast, and another cancels it.
    bool fullScreen = false;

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

signals:
    void changed();
    void writeFailed(const ratking::Diagnostics& problems);

private:
    QString m_path;
    Preferences m_current;
};

} // namespace ratking::ui

template <>
inline constexpr auto ratking::enumNames<ratking::ui::TextSpeed> =
    names("slow", "normal", "fast", "instant");
