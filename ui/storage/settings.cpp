#include "ui/storage/settings.h"

#include <QSettings>

namespace ratking::ui {
namespace {

constexpr const char* musicKey = "sound/music";
constexpr const char* effectsKey = "sound/effects";
constexpr const char* textSpeedKey = "speed/text";
constexpr const char* battleSpeedKey = "speed/battle";
constexpr const char* holdToCastKey = "duel/hold_to_cast";
constexpr const char* fullScreenKey = "window/full_screen";

void readVolume(const QVariant& stored, int& volume)
{
    bool isNumber = false;
    if (const int percent = stored.toInt(&isNumber); isNumber)
        volume = std::clamp(percent, 0, 100);
}

template <typename Enum>
void readChoice(const QVariant& stored, Enum& choice)
{
    choice = enumNamed<Enum>(stored.toString().toLower().toStdString()).value_or(choice);
}

} // namespace

Settings::Settings(QString path, QObject* parent) : QObject(parent), m_path(std::move(path))
{
    const QSettings file(m_path, QSettings::IniFormat);
    readVolume(file.value(musicKey), m_current.musicVolume);
    readVolume(file.value(effectsKey), m_current.effectsVolume);
    readChoice(file.value(textSpeedKey), m_current.textSpeed);
    readChoice(file.value(battleSpeedKey), m_current.battleSpeed);
    m_current.holdToCast = file.value(holdToCastKey).toString().toLower() != "false";
    // QVariant would take any word but "false" for true.
    m_current.fullScreen = file.value(fullScreenKey).toString().toLower() == "true";
}

void Settings::change(const Preferences& preferences)
{
    if (preferences == std::exchange(m_current, preferences))
        return;
    emit changed();

    QSettings file(m_path, QSettings::IniFormat);
    file.setValue(musicKey, m_current.musicVolume);
    file.setValue(effectsKey, m_current.effectsVolume);
    file.setValue(textSpeedKey, QString::fromUtf8(nameOf(m_current.textSpeed)));
    file.setValue(battleSpeedKey, QString::fromUtf8(nameOf(m_current.battleSpeed)));
    file.setValue(holdToCastKey, m_current.holdToCast);
    file.setValue(fullScreenKey, m_current.fullScreen);
    file.sync();
    if (file.status() == QSettings::AccessError)
        emit writeFailed({{{m_path.toStdString()}, RK_PHRASE("Files", "cannot write the file")}});
}

} // namespace ratking::ui
