#include "ui/text/language.h"

#include "ui/storage/files.h"
#include "ui/text/pseudo_translator.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

namespace ratking::ui {
namespace {

const auto translatorName = QStringLiteral("ratkingLanguage");

QList<QTranslator*> installedTranslators()
{
    return QCoreApplication::instance()->findChildren<QTranslator*>(translatorName);
}

bool installTranslator(const QLocale& locale)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (!translator->load(locale, "ratking", "_", sharedDataPath("translations")))
        return false;
    QCoreApplication::installTranslator(translator.release());
    return true;
}

} // namespace

bool installLanguage(const QString& code)
{
    qDeleteAll(installedTranslators());
    // English has a file too, for its plurals, and lies under every other language.
    const bool hasEnglish = installTranslator(QLocale::English);
    if (code == PseudoTranslator::code) {
        auto* pseudo =
            new PseudoTranslator(installedTranslators().value(0), QCoreApplication::instance());
        pseudo->setObjectName(translatorName);
        return QCoreApplication::installTranslator(pseudo);
    }
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    const bool translated = locale.language() != QLocale::English && locale != QLocale::c()
                            && installTranslator(locale);
    // Lists and dates follow the words around them.
    if (translated || locale.language() == QLocale::English)
        QLocale::setDefault(locale);
    else
        QLocale::setDefault(QLocale::English);
    return locale.language() == QLocale::English ? hasEnglish : translated;
}

QString currentLanguage()
{
    const QList<QTranslator*> translators = installedTranslators();
    if (translators.isEmpty())
        return QStringLiteral("en");
    return dynamic_cast<PseudoTranslator*>(translators.last()) ? PseudoTranslator::code.toString()
                                                               : translators.last()->language();
}

QStringList availableLanguages()
{
    QStringList codes{QStringLiteral("en")};
    for (const QFileInfo& file :
         QDir(sharedDataPath("translations")).entryInfoList({"ratking_*.qm"}))
        codes << file.baseName().section('_', 1);
    codes.removeDuplicates();
    return codes;
}

QString provenanceOfLanguage()
{
    return QCoreApplication::translate("Language",
                                       "English is the original. German is model-translated.",
                                       "says who or what made this translation");
}

QString nameOfLanguage(const QString& code)
{
    // Qt would call it "American English".
    return code == "en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName();
}

} // namespace ratking::ui
