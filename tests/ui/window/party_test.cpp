#include "core/campaign/loadout.h"
#include "tests/support/shipped.h"
#include "tests/ui/window/sitting.h"
#include "ui/party/party_page.h"

#include <QWindow>

using namespace ratking;
using campaign::Activity;

class PartyTest : public QObject {
    Q_OBJECT

private slots:
    void theKeyboardAloneMovesOrbsGearAndTheBench()
    {
        const QTemporaryDir data;
        test::Sitting sitting(data, m_five);
        sitting.window.director().jumpTo("party-full");
        const campaign::State& state = sitting.game().state();
        const campaign::State before = state;
        const auto press = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                sitting.press(key);
        };

        press({Qt::Key_Return, Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(state.party[0].orbs[0], before.party[1].orbs[0]);
        QCOMPARE(state.party[1].orbs[0], before.party[0].orbs[0]);

        press(
            {Qt::Key_Up, Qt::Key_Return, Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Return});
        QVERIFY(state.party[1].benched && !state.party[4].benched);

        press({Qt::Key_Up, Qt::Key_Return, Qt::Key_Right});
        for (int page = 0; page < 3; ++page)
            sitting.press(Qt::Key_PageDown);
        const std::string last = sitting.rowIds().last().toStdString();
        sitting.press(Qt::Key_Return);
        QCOMPARE(state.party[4].gear[1], last);

        press({Qt::Key_Return, Qt::Key_Escape});
        QCOMPARE(sitting.front(), "party");
        press({Qt::Key_Escape, Qt::Key_I});
        QCOMPARE(sitting.front(), "party");
    }

    void theMouseAloneDoesTheSameAndKeepsALoadout()
    {
        const QTemporaryDir data;
        test::Sitting sitting(data, m_five);
        sitting.window.director().jumpTo("party-full");
        const campaign::State& state = sitting.game().state();
        const campaign::Loadout before = loadoutOf(state);
        sitting.clickButton("backButton");
        sitting.clickButton("roomParty");
        sitting.clickButton("loadoutsTab");
        sitting.clickRow(sitting.rows(), 0);
        sitting.clickRow(sitting.rows(), sitting.row("keep").row());

        sitting.clickRow(outfit(sitting, "pell"), 5);
        const std::string far = sitting.rowIds()[25].toStdString();
        sitting.clickRow(sitting.rows(), 25);
        QCOMPARE(state.companion("pell")->orbs[4].move, far);
        sitting.clickRow(outfit(sitting, "wren"), 6);
        sitting.clickRow(sitting.rows(), 0);
        QCOMPARE(state.companion("wren")->gear.size(), 1);
        sitting.clickRow(outfit(sitting, "sable"), 0);
        sitting.clickRow(outfit(sitting, "bram"), 0);
        QVERIFY(state.companion("bram")->benched);

        sitting.clickButton("loadoutsTab");
        for (const char* answer : {"wear", "forget"}) {
            sitting.clickRow(sitting.rows(), sitting.row("Loadout 1").row());
            sitting.clickRow(sitting.rows(), sitting.row(answer).row());
            QCOMPARE(loadoutOf(state), before);
        }
        QVERIFY(state.loadouts.empty());
    }

    void aTypedNameStaysText()
    {
        const QTemporaryDir data;
        test::Sitting sitting(data);
        sitting.window.director().jumpTo("party");
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Left, Qt::Key_Return})
            sitting.press(key);
        const QString name = "<b>wasd qe</b> & %1";
        for (const char letter : name.toLatin1())
            QTest::keyClick(sitting.window.windowHandle(), letter);
        sitting.press(Qt::Key_Return);
        sitting.press(Qt::Key_Down);
        QCOMPARE(sitting.frontAs<ui::PartyPage>()->detail().title, name);
        QVERIFY(sitting.game().state().loadouts.contains(name.toStdString()));
    }

    void itDescribesWhatIsPointedAtAndSaysWhyNot()
    {
        const QTemporaryDir data;
        test::Sitting sitting(data, m_five);
        sitting.window.director().jumpTo("party-full");
        const ui::PartyPage& page = *sitting.frontAs<ui::PartyPage>();
        const QListView& odile = outfit(sitting, "odile");
        sitting.hover(*odile.viewport(), sitting.wheelTo(odile, 2));
        QCOMPARE(page.detail().title, odile.model()->index(2, 0).data().toString());
        QVERIFY(!page.detail().text.isEmpty());

        sitting.clickRow(odile, 0);
        sitting.clickRow(outfit(sitting, "wren"), 0);
        QVERIFY(page.prompt().contains("bench"));
        QCOMPARE(sitting.sounds.last(), "refuse");
    }

    void theCombosAreThoseOfTheFighters()
    {
        campaign::State state = campaign::Playthrough::newGame(m_five, 1, battle::Difficulty::Easy);
        state.party = {{"wren", {{"lit_matches"}}}, {"odile", {{"chain_lightning"}}}};
        const ui::KitCards cards(m_five, state);
        const int together = cards.combos().count;
        QCOMPARE(cards.combos().detonations[battle::PrimeType::Offense].primers,
                 QStringList{"Chain Lightning"});
        QVERIFY(cards.detailOf(cards.of(state.party[0])[1])
                    .text.plainText()
                    .contains("Goes with Chain Lightning"));
        state.party[1].benched = true;
        QVERIFY(cards.combos().count < together);
    }

    void aDefeatLeadsToTheOrbsAndToTheRestAndBack()
    {
        const QTemporaryDir data;
        test::Sitting sitting(data);
        sitting.window.director().jumpTo("defeat");
        const campaign::State& state = sitting.game().state();
        const std::string battleRoom = state.room;
        sitting.choose({"party"});
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Right, Qt::Key_Return, Qt::Key_Escape})
            sitting.press(key);
        QCOMPARE(state.companion("odile")->orbs[0].move, "swipe");
        QCOMPARE(sitting.front(), "defeat");

        sitting.choose({"rest"});
        QVERIFY(state.room == state.lastRest->room && state.room != battleRoom);
        readOn(sitting);
        sitting.press(Qt::Key_P);
        sitting.choose({"way-back"});
        QCOMPARE(state.room, battleRoom);
        sitting.press(Qt::Key_E);
        QCOMPARE(sitting.game().activity(), Activity::Fighting);
    }

    void talkAndRetreatLeaveTheBattleScreenAndTalkComesBack()
    {
        const QTemporaryDir data;
        test::Sitting sitting(data);
        sitting.window.director().jumpTo("encounter:night_porter");
        const ui::Screen* battle = sitting.window.stage().front();
        everyoneTakesTheLastMove(sitting);
        QCOMPARE(sitting.game().node(), "PorterTalk");
        QVERIFY(sitting.window.stage().front() != battle);
        readOn(sitting);
        QCOMPARE(sitting.window.stage().front(), battle);
        QCOMPARE(sitting.game().fight()->phase(), campaign::Fight::Phase::Choosing);

        sitting.window.director().jumpTo("encounter:drive_rats");
        everyoneTakesTheLastMove(sitting);
        QCOMPARE(sitting.game().activity(), Activity::Exploring);
        QVERIFY(sitting.window.stage().front()->findChild<QWidget*>("roomParty"));
    }

private:
    static const QListView& outfit(const test::Sitting& sitting, const QString& member)
    {
        return *sitting.window.stage().front()->findChild<QListView*>("outfit-" + member);
    }

    static void readOn(test::Sitting& sitting)
    {
        for (int i = 0; i < 40 && sitting.game().conversation(); ++i) {
            sitting.window.director().play()->settle();
            sitting.press(sitting.game().conversation()->options.empty() ? Qt::Key_Space
                                                                         : Qt::Key_1);
        }
    }

    static void everyoneTakesTheLastMove(test::Sitting& sitting)
    {
        for (int i = 0; i < 60 && sitting.game().fight(); ++i) {
            const battle::Menu& menu = sitting.game().fight()->menu();
            if (menu.stage() == battle::Menu::Stage::Confirmed)
                sitting.press(i % 2 == 0 ? Qt::Key_Tab : Qt::Key_Return);
            else if (menu.stage() == battle::Menu::Stage::Move
                     && menu.moveCursor() + 1 < std::ssize(menu.moves()))
                sitting.press(Qt::Key_Down);
            else
                sitting.press(Qt::Key_Return);
        }
    }

    const content::Content& m_five = test::shipped();
};

RATKING_TEST(PartyTest)
#include "party_test.moc"
