#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"
#include "tests/ui/battle/bout.h"
#include "ui/battle/log_notes.h"
#include "ui/text/post_mortem_words.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QGuiApplication>
#include <QSignalSpy>

using namespace ratking;
using test::Bout;
using test::enemy;
using test::member;

class LogReaderTest : public QObject {
    Q_OBJECT

    /// The reader is open on one turn in which `a` has swiped `x`, whose defense is hidden.
    struct Reading : Bout {
        Reading()
            : Bout(test::scenarioFrom(member("a", "moves = ['swipe']") + enemy("x", "defense = 137")
                                      + enemy("y")))
        {
            confirmTurn();
            press({Qt::Key_Tab, Qt::Key_L});
        }

        QString exported()
        {
            const QSignalSpy texts(&view, &ui::BattleView::exportRequested);
            press({Qt::Key_X});
            return texts.value(0).value(0).toString();
        }
        ui::LogNotes& notes() const { return *view.findChild<ui::LogNotes*>(); }
    };

private slots:
    void filtersKeepTheLinesThatLedToAMatch()
    {
        Reading reading;
        const QString whole = reading.exported();
        QVERIFY(whole.contains("Order: "));
        reading.press({Qt::Key_K, Qt::Key_K, Qt::Key_O});
        QVERIFY(reading.exported().startsWith("Turn 1\n  a uses Swipe on x.\n    x takes "));
        reading.press({Qt::Key_O, Qt::Key_O});
        QVERIFY(!reading.exported().contains("x takes"));
        reading.press({Qt::Key_Escape});
        QCOMPARE(reading.exported(), whole);
    }

    void typingSearches()
    {
        Reading reading;
        reading.press({Qt::Key_Slash});
        QTest::keyClicks(reading.view.focusWidget(), "A USES swipez");
        reading.press({Qt::Key_Backspace, Qt::Key_Return});
        QCOMPARE(reading.exported(), "Turn 1\n  a uses Swipe on x.\n");
    }

    void aLineOpensIntoArithmeticWithNoHiddenNumber()
    {
        Reading reading;
        reading.press(
            {Qt::Key_K, Qt::Key_K, Qt::Key_PageUp, Qt::Key_Down, Qt::Key_Down, Qt::Key_C});
        QVERIFY(ui::Sentence::join(reading.notes().arithmetic())
                    .plainText()
                    .contains("÷ ?, x’s defense"));
        QVERIFY(QGuiApplication::clipboard()->text().contains("÷ ?"));
        QVERIFY(!reading.exported().contains("137"));
        reading.press({Qt::Key_Right});
        QCOMPARE(reading.notes().openWord()->name, "hidden");
    }

    void theMouseAloneLooksAWordUpAndFindsIt()
    {
        Reading reading;
        reading.clickRow("logLines", 0);
        QCOMPARE(reading.notes().openWord()->name, "turn");
        reading.clickButton("glossaryButton");
        for (int word = 0; word < 24 && reading.notes().openWord()->name != "order"; ++word)
            QTest::mouseClick(reading.notes().viewport(), Qt::LeftButton, {},
                              reading.notes().pixelOf(word));
        reading.clickButton("findButton");
        QCOMPARE(reading.exported().count('\n'), 2);
        QVERIFY(reading.exported().contains("Order: "));
    }

    void aDefeatComesWithThreeLines()
    {
        Bout bout(test::scenarioFrom(member("a", "hp = 1\nspeed = 1")
                                     + enemy("x", "moves = ['swipe']")
                                     + "[[turns]]\nx = 'swipe a'\n"));
        bout.confirmTurn();
        const QStringList lines =
            whatDecidedIt(bout.fight.ledger(), bout.presenter().moment()->words);
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].startsWith("The worst harm was x’s Swipe"));
        QVERIFY(lines[1].startsWith("a fell first, in turn 1"));
        QCOMPARE(lines[2], "The party never detonated a prime.");
    }
};

RATKING_TEST(LogReaderTest)
#include "log_reader_test.moc"
