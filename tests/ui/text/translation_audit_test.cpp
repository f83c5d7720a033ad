#include "tests/support/shipped.h"
#include "tests/support/suite.h"
#include "ui/storage/files.h"
#include "ui/text/language.h"
#include "ui/text/translation_audit.h"
#include "ui/text/words.h"

#include <QScopeGuard>

namespace ratking::ui {

class TranslationAuditTest : public QObject {
    Q_OBJECT

    static std::string message(const std::string& source, const std::string& key,
                               const std::string& translation, const std::string& type = {})
    {
        return "<message><source>" + source + "</source><comment>" + key + "</comment><translation"
               + (type.empty() ? "" : " type='" + type + "'") + ">" + translation
               + "</translation></message>\n";
    }

    static SourceFile fileOf(const std::string& context, const std::string& messages)
    {
        return {"de.ts",
                "<TS><context><name>" + context + "</name>\n" + messages + "</context></TS>"};
    }

private slots:
    void tellsMissingLinesFromOutdatedOnes()
    {
        const content::TextTable texts{{"line:a", {"Yes.", {"a.yarn", 1}}},
                                       {"line:b", {"No, never.", {"a.yarn", 2}}},
                                       {"line:c", {"Perhaps.", {"a.yarn", 3}}},
                                       {"line:d", {"Why not?", {"a.yarn", 4}}},
                                       {"line:e", {"Yes.", {"a.yarn", 5}}}};
        Diagnostics problems;
        const TranslationGaps gaps = auditTranslation(
            fileOf("Content", message("Yes.", "line:a", "Ja.") + message("No.", "line:b", "Nein.")
                                  + message("Perhaps.", "line:c", "", "unfinished")
                                  + message("Why?", "line:d", "Warum?", "vanished")
                                  + message("Why not?", "line:d", "", "unfinished")),
            texts, problems);
        QCOMPARE(test::english(problems), "");
        QCOMPARE(test::english(gaps.missing).trimmed(),
                 "a.yarn:3: 'line:c' is not translated\na.yarn:5: 'line:e' is not translated");
        QCOMPARE(test::english(gaps.outdated).trimmed(),
                 "a.yarn:2: the translation of 'line:b' is outdated\na.yarn:4: the translation of "
                 "'line:d' is outdated");
    }

    void theInterfaceIsCountedByItsMarks()
    {
        Diagnostics problems;
        const TranslationGaps gaps = auditTranslation(
            fileOf("Menu", message("Back", "", "Zurück") + message("Quit", "", "", "unfinished")
                               + message("Save now", "", "Speichern", "unfinished")
                               + message("Gone", "", "Weg", "vanished")
                               + "<message numerus='yes'><source>%n "
                                 "rats</source><translation><numerusform>Eine "
                                 "Ratte</numerusform><numerusform/></translation></message>"),
            {}, problems);
        QCOMPARE(test::english(gaps.missing).trimmed(),
                 "de.ts:3: 'Quit' is not translated\nde.ts:6: '%n rats' is not translated");
        QCOMPARE(test::english(gaps.outdated).trimmed(),
                 "de.ts:4: the translation of 'Save now' is outdated");
    }

    void aLostPlaceholderOrOpenMarkupIsAProblem()
    {
        Diagnostics problems;
        auditTranslation(fileOf("Menu", message("%1 hits %2", "", "%1 trifft")
                                            + message("{0}", "", "{0} {1}")
                                            + message("[i]So[/i]", "", "[i]So")
                                            + message("[i]So[/i] %1 %2", "", "%2 %1 so")),
                         {}, problems);
        QCOMPARE(test::english(problems).trimmed(),
                 "de.ts:2: the translation lacks %2\nde.ts:3: the English has no {1}\nde.ts:4: the "
                 "translation lacks [/i]");
    }

    void brokenXmlIsNamed()
    {
        Diagnostics problems;
        auditTranslation({"de.ts", "<TS>\n<context></TS>"}, {}, problems);
        QVERIFY(test::english(problems).startsWith("de.ts:2: this is not valid XML"));
    }

    void germanIsComplete()
    {
        Diagnostics problems;
        const auto file = readFile(sharedDataPath("translations/ratking_de.ts"), problems);
        QVERIFY(file);
        const TranslationGaps gaps = auditTranslation(*file, test::shipped().texts, problems);
        QCOMPARE(test::english(problems), "");
        QCOMPARE(test::english(gaps.outdated), "");
        QCOMPARE(test::english(gaps.missing), "");
    }

    void aChangedLineFallsBackToEnglishAlone()
    {
        content::TextTable texts = test::shipped().texts;
        texts.at("move.swipe.name").text = "Wallop";
        const auto restore = qScopeGuard([] { installLanguage("en"); });
        QVERIFY(installLanguage("de"));
        QCOMPARE(Words(texts).name("move", "swipe"), "Wallop");
        QCOMPARE(Words(texts).name("move", "chain_lightning"), "Kettenblitz");
    }
};

RATKING_TEST(TranslationAuditTest)

} // namespace ratking::ui

#include "translation_audit_test.moc"
