#include "ui/storage/settings.h"

#include "ui/storage/files.h"

#include <QFile>
#include <QRegularExpression>
#include <QSettings>

namespace ratking::ui {
namespace {

constexpr const char* bindingsGroup = "controls";

/// Calls `visit(key, field)` for each preference that has a key of its own.
template <typename Visit>
void forEachField(Preferences& all, Visit visit)
{
    visit("sound/music", all.musicVolume);
    visit("sound/effects", all.effectsVolume);
    visit("sound/self_voicing", all.selfVoicing);
    visit("sound/captions", all.captions);
    visit("speed/text", all.textSpeed);
    visit("speed/battle", all.battleSpeed);
    visit("duel/hold_to_cast", all.holdToCast);
    visit("reading/language", all.language);
    visit("reading/auto_advance", all.autoAdvance);
    visit("reading/skip_unread", all.skipUnread);
    visit("window/full_screen", all.fullScreen);
    visit("window/text_scale", all.textScale);
    visit("window/readable_face", all.readableFace);
    visit("window/high_contrast", all.highContrast);
    visit("window/reduced_motion", all.reducedMotion);
    visit("window/no_flashes", all.noFlashes);
    visit("mods/enabled", all.mods);
}

/// Leaves `field` as it is if `stored` is not a value of its kind.
template <typename Field>
void readField(const QVariant& stored, Field& field)
{
    const QString word = stored.toString().toLower();
    if constexpr (std::is_enum_v<Field>) {
        field = enumNamed<Field>(word.toStdString()).value_or(field);
    } else if constexpr (std::is_same_v<Field, bool>) {
        // QVariant would take any word but "false" for true.
        if (word == "true" || word == "false")
            field = word == "true";
    } else if constexpr (std::is_same_v<Field, int>) {
        bool isNumber = false;
        if (const int number = stored.toInt(&isNumber); isNumber)
            field = number;
    } else {
        field = stored.value<Field>();
    }
}

template <typename Field>
void writeField(QSettings& file, const char* key, const Field& field)
{
    if constexpr (std::is_enum_v<Field>)
        file.setValue(key, QString::fromUtf8(nameOf(field)));
    else if (std::is_class_v<Field> && field == Field())
        file.remove(key); // QSettings would write an empty list as "@Invalid()".
    else
        file.setValue(key, field);
}

/// QSettings reports a line that is not INI only to whoever opens the file first, and never which.
std::optional<int> firstDamagedLine(const QString& text)
{
    static const QRegularExpression whole(R"(^\s*(|[;#].*|\[[^\]]*\]|[^=\x00]+=[^\x00]*)\s*$)");
    const QStringList lines = text.split('\n');
    for (int line = 0; line < lines.size(); ++line) {
        if (!whole.match(lines[line]).hasMatch())
            return line + 1;
    }
    return std::nullopt;
}

/// QSettings would leave an empty file on a full disk, and call that a success.
bool canBeRewritten(const QString& path)
{
    Diagnostics problems;
    const std::optional<SourceFile> file = readFile(path, problems);
    return !file || writeFile(path, file->bytes, problems);
}

} // namespace

Settings::Settings(QString path, QObject* parent) : QObject(parent), m_path(std::move(path))
{
    QSettings file(m_path, QSettings::IniFormat);
    forEachField(m_current,
                 [&](const char* key, auto& field) { readField(file.value(key), field); });
    m_current.musicVolume = std::clamp(m_current.musicVolume, 0, 100);
    m_current.effectsVolume = std::clamp(m_current.effectsVolume, 0, 100);
    m_current.textScale = std::clamp(m_current.textScale, 100, largestTextScale);

    file.beginGroup(bindingsGroup);
    for (const QString& action : file.childKeys())
        m_current.bindings[action] = file.value(action).toStringList();
}

void Settings::change(const Preferences& preferences)
{
    if (preferences == std::exchange(m_current, preferences))
        return;
    emit changed();
    write();
}

Diagnostics Settings::setAsideIfDamaged()
{
    QFile file(m_path);
    const std::optional<int> line = file.open(QIODevice::ReadOnly)
                                        ? firstDamagedLine(QString::fromUtf8(file.readAll()))
                                        : std::nullopt;
    if (!line)
        return {};
    const QString aside = m_path + ".damaged";
    QFile::remove(aside);
    if (file.rename(aside))
        write();
    return {{{file.fileName().toStdString(), *line}, RK_PHRASE("Files", "this is not a setting")}};
}

void Settings::write()
{
    const Diagnostics failure{
        {{m_path.toStdString()}, RK_PHRASE("Files", "cannot write the file")}};
    if (!canBeRewritten(m_path)) {
        emit writeFailed(failure);
        return;
    }
    QSettings file(m_path, QSettings::IniFormat);
    forEachField(m_current,
                 [&](const char* key, const auto& field) { writeField(file, key, field); });
    file.remove(bindingsGroup);
    file.beginGroup(bindingsGroup);
    for (const auto& [action, controls] : m_current.bindings.asKeyValueRange())
        file.setValue(action, controls);
    file.endGroup();
    file.sync();
    if (file.status() == QSettings::AccessError)
        emit writeFailed(failure);
}

} // namespace ratking::ui
