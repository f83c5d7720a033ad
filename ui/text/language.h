#pragma once

#include <QStringList>

namespace ratking::ui {

/// Switches every text to a language, by a code such as "de"; an empty code is the system's.
/// Whatever has no translation stays English. False, and English, if there is no such translation.
bool installLanguage(const QString& code);

/// The code of the language that is installed.
QString currentLanguage();

/// The codes of the languages that the game has, English first.
QStringList availableLanguages();
/// Who or what made the translation that is installed.
QString provenanceOfLanguage();
/// What a language calls itself.
QString nameOfLanguage(const QString& code);

} // namespace ratking::ui
