#include "core/campaign/save.h"
#include "tests/ui/window/sitting.h"
#include "ui/text/language.h"

#include <QAbstractButton>
#include <QListView>

namespace ratking::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static void switchTo(Sitting& sitting, const QString& code)
    {
        sitting.choose({"settings"});
        for (qsizetype step = 0; step <= ui::availableLanguages().indexOf(code); ++step) {
            sitting.choose({"language"});
            QCoreApplication::processEvents();
        }
    }

private slots:
    void cleanup() { ui::installLanguage("en"); }

    void switchesAtTheTitle()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        switchTo(sitting, "de");
        QCOMPARE(ui::currentLanguage(), "de_DE");
        QCOMPARE(sitting.front(), "settings");
        QCOMPARE(sitting.rows().currentIndex().data(ui::MenuPage::IdRole).toString(), "language");
        QCOMPARE(sitting.window.stage().front()->findChild<QAbstractButton*>("backButton")->text(),
                 "Zurück");
        QCOMPARE(ui::Settings(data.filePath("settings.ini")).current().language, "de");
    }

    void switchesInMidPlayAndChangesNothingElse_data()
    {
        QTest::addColumn<QString>("scene");
        for (const char* scene :
             {"room:hall", "node:Opening", "encounter:night_porter", "cave", "duel"})
            QTest::newRow(scene) << scene;
    }

    void switchesInMidPlayAndChangesNothingElse()
    {
        QFETCH(const QString, scene);
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo(scene));
        const QString screen = sitting.front();
        const auto labels = [&] {
            QStringList all;
            for (const auto* button :
                 sitting.window.director().play()->screen()->findChildren<QAbstractButton*>())
                all << button->text();
            return all;
        };
        const auto game = [&] {
            const campaign::Playthrough* played = sitting.window.director().play()->playthrough();
            return played ? campaign::saveGame(*played) : std::string();
        };
        sitting.press(Qt::Key_P);
        const QStringList english = labels();
        const std::string before = game();

        switchTo(sitting, "de");
        QVERIFY(labels() != english);
        QCOMPARE(game(), before);
        sitting.press(Qt::Key_Escape);
        sitting.press(Qt::Key_Escape);
        QCOMPARE(sitting.front(), screen);
    }
};

RATKING_TEST(LanguageTest)

} // namespace ratking::test

#include "language_test.moc"
