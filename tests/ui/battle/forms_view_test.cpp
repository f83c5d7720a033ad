#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"
#include "tests/ui/battle/bout.h"
#include "ui/text/glossary.h"

#include <QListView>

using namespace ratking;
using battle::Slot;
using test::Bout;
using test::enemy;
using test::member;

/// Splitting and tempo, played on the real screen.
class FormsViewTest : public QObject {
    Q_OBJECT

private slots:
    void eachFacetHasAPageAndHerOrbsKeepTheirs()
    {
        Bout bout(splitter());
        QCOMPARE(rowsShown(bout), "Swipe, Guard, Link, Help Up");
        bout.press({Qt::Key_Right});
        QCOMPARE(rowsShown(bout), "Start Something, Split off Fight, Fight’s Form");
        bout.press({Qt::Key_Left, Qt::Key_Left});
        QCOMPARE(rowsShown(bout), "Cold Feet, Split off Freeze, Freeze’s Form");
        bout.press({Qt::Key_3, Qt::Key_E});
        bout.watch();
        bout.clickRow("pages", 3);
        QCOMPARE(rowsShown(bout),
                 "Cold Feet, Not a Muscle, In the Headlights, Long Stare, Split off Freeze");
        QCOMPARE(bout.presenter().entities().cards()[0].form->first, "Freeze");
    }

    void whatIsExpectedShowsInTheMenuOnTheStageAndInTheLog()
    {
        Bout bout(
            test::scenarioFrom(member("a", "moves = ['swipe']")
                               + enemy("x", "threadless = true\npassives = ['only_watching']")));
        bout.confirmTurn();
        bout.watch();
        const QAbstractItemModel& moves = *bout.list("moves").model();
        QVERIFY(ui::cardAt<ui::MoveCard>(moves.index(0, 0)).expected);
        QVERIFY(!ui::cardAt<ui::MoveCard>(moves.index(1, 0)).expected);
        QCOMPARE(bout.presenter().entities().cards()[0].expected, QStringList{"Swipe"});
        QVERIFY(!bout.presenter().entities().cards()[1].threaded);
        QVERIFY(bout.log().join('\n').contains("x expects Swipe of a."));
    }

    void theMouseSplitsPicksForAFacetAndRecombines()
    {
        Bout bout(splitter());
        bout.clickRow("pages", 1);
        bout.clickRow("moves", 5);
        bout.clickButton("goButton");
        bout.watch();
        QVERIFY(bout.log().contains(
            "  Fight splits off from a, with 120 HP. “Stand aside. Point me at it.”"));
        QCOMPARE(bout.list("party").model()->rowCount(), 2);

        bout.clickRow("pages", 1);
        QCOMPARE(rowsShown(bout), "Recombine Fight");
        bout.clickRow("moves", 4);
        QCOMPARE(bout.fight.menu().actor(), Slot{2});
        QVERIFY(!bout.list("pages").isVisible());
        bout.clickRow("moves", 2);
        bout.clickButton("goButton");
        bout.watch();
        QVERIFY(bout.log().join('\n').contains("“You always stop me.”"));
        QCOMPARE(bout.list("party").model()->rowCount(), 1);
        QCOMPARE(bout.list("order").model()->rowCount(), 2);
    }

    void anEnemysFirstTurnIsWatchedAndThePartyIsAskedInItsOwn()
    {
        Bout bout(dream());
        QCOMPARE(bout.presenter().entities().cards()[0].hp->now, 400);
        bout.watch();
        QCOMPARE(bout.presenter().entities().cards()[0].hp->now, 290);
        QCOMPARE(bout.presenter().state(), ui::Presenter::State::Choosing);
        bout.press({Qt::Key_E, Qt::Key_E});
        bout.watch();
        QVERIFY(bout.log().contains("Turn 1: a") && bout.log().contains(" a uses Swipe on x."));
    }

    void theQueueShowsWhatThePickUnderTheCursorWouldChange()
    {
        Bout bout(dream());
        bout.watch();
        QCOMPARE(queue(bout), "a x a x x a x a x");
        bout.press({Qt::Key_Down});
        const QString foreseen = queue(bout);
        QVERIFY(foreseen.contains("a/x"));
        bout.press({Qt::Key_Up});
        QCOMPARE(queue(bout), "a x a x x a x a x");
    }

    void givingUpIsConfirmedFirst()
    {
        Bout bout(dream());
        bout.watch();
        bout.press({Qt::Key_Up, Qt::Key_E, Qt::Key_Escape});
        QCOMPARE(bout.fight.result(), battle::Result::Ongoing);
        bout.press({Qt::Key_E});
        bout.clickButton("goButton");
        bout.watch();
        QCOMPARE(bout.fight.result(), battle::Result::Defeat);
        QCOMPARE(bout.presenter().state(), ui::Presenter::State::Over);
    }

    void theGlossaryExplainsBoth()
    {
        const Bout bout(dream());
        const ui::Glossary glossary(bout.presenter().moment()->words);
        const auto meaning = [&](const battle::Event& event) {
            return glossary.entriesFor(event).last().meaning.plainText();
        };
        QVERIFY(meaning(battle::event::TurnBegan{1, Slot{0}}).contains("1/3"));
        QVERIFY(meaning(battle::event::SplitOff{}).contains("30%"));
        QVERIFY(meaning(battle::event::Recombined{}).contains("×1.5"));
    }

private:
    static battle::Scenario splitter()
    {
        return test::scenarioFrom(member("a", "splits = true\nmoves = ['swipe']") + enemy("x"));
    }

    static battle::Scenario dream()
    {
        return test::scenarioFrom("tempo = true" + member("a", "moves = ['swipe', 'cold_feet']")
                                  + enemy("x", "speed = 150\nmoves = ['swipe']")
                                  + "[[turns]]\nx = 'swipe a'");
    }

    static QString rowsShown(const Bout& bout)
    {
        const auto& list = static_cast<const QListView&>(bout.list("moves"));
        QStringList names;
        for (int row = 0; row < list.model()->rowCount(); ++row) {
            if (!list.isRowHidden(row))
                names << list.model()->index(row, 0).data().toString();
        }
        return names.join(", ");
    }

    /// "a/x" is a turn of a's that would have been the enemy's.
    static QString queue(const Bout& bout)
    {
        QStringList names;
        for (const ui::PlaceCard& card : bout.presenter().order().cards()) {
            const bool ours = card.ousted && card.ousted->side == battle::Side::Party;
            names << card.name + (card.ousted ? (ours ? "/a" : "/x") : "");
        }
        return names.join(' ');
    }
};

RATKING_TEST(FormsViewTest)
#include "forms_view_test.moc"
