#include "tests/support/edited.h"
#include "tests/ui/window/sitting.h"
#include "ui/battle/battle_view.h"
#include "ui/stage/theme.h"
#include "ui/story/paragraph.h"
#include "ui/story/portrait.h"
#include "ui/story/portrait_seat.h"
#include "ui/text/script_words.h"

#include <QSignalSpy>

namespace ratking::test {

class StagingTest : public QObject {
    Q_OBJECT

private slots:
    void theWrongSpeakerKeepsTheRightVoice()
    {
        const ui::SpokenLine line = ui::ScriptWords(shipped()).line(
            {"", "Odile: You [struck]didn't[/struck] ask.", {}, {"as:wren", "torn"}});
        QCOMPARE(line.speakerName, "Wren");
        QCOMPARE(line.voice, "voice_odile");
        QVERIFY(line.torn && line.misremembered);
        QCOMPARE(legiblePart(line.text, line.spans), "You … ask.");
    }

    void struckWordsCannotBeRead()
    {
        // Two words of one width, which are told apart unless they are struck.
        const auto picture = [](const QString& text, const QList<ui::TextSpan>& spans) {
            QImage image(200, 40, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            ui::Paragraph(text, spans, ui::theme::figureFont(24), 200)
                .paint(painter, {}, Qt::black);
            painter.end();
            return image;
        };
        const QList<ui::TextSpan> struck{{0, 4, ui::TextSpan::Style::Struck}};
        QVERIFY(picture("nunu", {}) != picture("unun", {}));
        QCOMPARE(picture("nunu", struck), picture("unun", struck));
        QVERIFY(picture("nunu", struck) != picture("", {}));
    }

    void aTornFaceHasNoEye()
    {
        const ui::Portrait wren("wren");
        const QPoint eye(300, 225);
        QCOMPARE(qAlpha(wren.pixmap({}, {480, 720}).toImage().pixel(eye)), 255);
        QCOMPARE(qAlpha(wren.pixmap({.torn = true}, {480, 720}).toImage().pixel(eye)), 0);
    }

    void theMemoryIsFadedUntilItsMoodEnds()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo("memory"));
        QVERIFY(sitting.window.findChild<ui::PortraitSeat*>("rightPortrait")->isTorn());
        const auto corner = [&] { return sitting.window.grab().toImage().pixelColor(2, 2); };
        QCOMPARE(corner(), ui::theme::ink);
        for (int line = 0; line < 4; ++line) {
            sitting.window.director().play()->settle();
            sitting.press(Qt::Key_E);
        }
        QVERIFY(corner() != ui::theme::ink);
    }

    void mistakesInDressingAreReported_data()
    {
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* said, const Edited& edited) {
            QTest::newRow(said) << QString::fromStdString(edited.problems()) << QString(said);
        };
        const std::string script = "chapters/rehearsal/story/memory.yarn";
        row("did you mean 'memory'?", Edited().replace(script, "mood memory", "mood memry"));
        row("no speaker 'tall_men'", Edited().replace(script, "as:tall_man", "as:tall_men"));
        row("'teal' is not a colour",
            Edited().replace("chapters/mansion/chapter.toml", "#4f7f83", "teal"));
        row("art/portraits/ghost.svg",
            Edited().replace("cast.toml", "[speakers.wren]",
                             "[speakers.ghost]\nname = 'G'\n[speakers.wren]"));
        row("no effect 'voice_bras'", Edited().replace("cast.toml", "voice_brass", "voice_bras"));
        row("art/effects/cod.svg",
            Edited().replace("moves/fish_and_rats.toml", "\"haddock\"", "\"cod\""));
    }

    void mistakesInDressingAreReported()
    {
        QFETCH(const QString, problems);
        QFETCH(const QString, said);
        QVERIFY2(problems.contains(said), qPrintable(problems));
    }

    void aCardOpensEachChapter()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        sitting.choose({"new-game", "go-on", "easy"});
        QCOMPARE(sitting.front(), "chapter-card");
        sitting.choose({"begin"});
        QVERIFY(sitting.front() != "chapter-card");
    }

    void theSceneBeforeABattleIsRippedAway()
    {
        const content::Content content = Edited().open("Wren: Rats.\n<<battle drive_rats>>").load();
        const QTemporaryDir data;
        Sitting sitting(data, content);
        sitting.choose({"new-game", "go-on", "easy", "begin"});
        sitting.window.director().play()->settle();
        sitting.press(Qt::Key_E);
        const auto* overture = sitting.window.findChild<QWidget*>("overture");
        QVERIFY(overture->isVisible());
        QVERIFY(sitting.sounds.contains("battle_start"));
        sitting.frontAs<ui::BattleView>()->advance(1);
        QVERIFY(!overture->isVisible());
    }

    void theMusicWaitsInThePauseButNotInItsSettings()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        const QSignalSpy held(&sitting.window, &ui::MainWindow::musicHeld);
        QVERIFY(sitting.window.director().jumpTo("pause"));
        QCOMPARE(held.last().first(), true);
        sitting.choose({"settings"});
        QCOMPARE(held.last().first(), false);
        sitting.press(Qt::Key_Escape);
        sitting.press(Qt::Key_Escape);
        QCOMPARE(held.last().first(), false);
        sitting.window.showMinimized();
        QCOMPARE(held.last().first(), true);
    }
};

RATKING_TEST(StagingTest)

} // namespace ratking::test

#include "staging_test.moc"
