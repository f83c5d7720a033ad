#include "core/battle/forecast.h"
#include "core/battle/tempo.h"
#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::battle;
using test::enemy;
using test::member;
using test::Sparring;

class TempoTest : public QObject {
    Q_OBJECT

private slots:
    void turnsComeAsOnPaper_data()
    {
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("x");
        QTest::addColumn<QString>("actors");
        QTest::addRow("three to two") << "speed = 150"
                                      << ""
                                      << "axaaxaxaax";
        QTest::addRow("the party wins ties") << ""
                                             << ""
                                             << "axaxax";
        QTest::addRow("the highest buffer first") << ""
                                                  << "speed = 150"
                                                  << "xaxaxxaxax";
        QTest::addRow("a third at least") << "speed = 10"
                                          << "speed = 300"
                                          << "xxaxxxax";
        QTest::addRow("frozen") << "statuses = ['frozen']"
                                << ""
                                << "xxaxxxax";
        QTest::addRow("1 at least") << "statuses = ['frozen']"
                                    << "speed = 2"
                                    << "xaxxax";
        QTest::addRow("all frozen") << "statuses = ['frozen']"
                                    << "statuses = ['frozen']"
                                    << "axax";
    }

    void turnsComeAsOnPaper()
    {
        QFETCH(QString, a);
        QFETCH(QString, x);
        QFETCH(QString, actors);
        Sparring fight(byTempo(a.toStdString(), x.toStdString()));
        QCOMPARE(waitOut(fight, actors.size()), actors);
    }

    void theEightShownAreTheEightThatCome()
    {
        Sparring fight(byTempo("speed = 120", "speed = 175") + enemy("y", "speed = 47"));
        waitOut(fight, 3);
        QString shown;
        for (const Slot slot : comingActors(rules(), fight.board()))
            shown += "axy"[indexOf(slot)];
        QCOMPARE(shown.size(), 8);
        QCOMPARE(waitOut(fight, 8), shown);
    }

    void aNewcomerStartsWithAnEmptyBuffer()
    {
        Sparring fight(byTempo("splits = true", ""));
        fight.play("a split_flight");
        QCOMPARE(waitOut(fight, 4), "xflightax");
    }

    void timersCountTheBearersOwnTurns()
    {
        Sparring fight(
            byTempo("speed = 300\nmoves = ['cold_feet', 'long_stare']", "statuses = ['poisoned']"));
        fight.play("a cold_feet x");
        fight.play("a long_stare x");
        QCOMPARE(waitOut(fight, 1), "a");
        QVERIFY(fight["x"].statuses[Status::Stunned]);
        QCOMPARE(fight["x"].hp, 400);
        QCOMPARE(waitOut(fight, 1), "x");
        QVERIFY(!fight["x"].statuses[Status::Stunned]);
        QCOMPARE(fight["x"].hp, 350);
    }

    void whatOneGivesOneselfLastsThroughOnesNextTurn()
    {
        Sparring fight(byTempo("moves = ['run_up']", ""));
        fight.play("a run_up");
        waitOut(fight, 1);
        QVERIFY(fight["a"].prime);
        waitOut(fight, 1);
        QVERIFY(!fight["a"].prime);
    }

    void theFieldAndTheLimitCountTheFirstMembersTurns()
    {
        Sparring fight(byTempo("moves = ['tin_tacks']", "speed = 300"));
        waitOut(fight, 2);
        fight.play("a tin_tacks");
        QCOMPARE(waitOut(fight, 11), "xxxaxxxaxxx");
        QCOMPARE(fight.board().turn, 4);
        QVERIFY(!fight.board().field.hazards[Side::Enemies].empty());
        waitOut(fight, 1);
        QVERIFY(fight.board().field.hazards[Side::Enemies].empty());
        while (fight.board().result == Result::Ongoing)
            fight.play();
        QCOMPARE(fight.board().turnOf(Slot{0}), rules().lastTurn);
    }

    void guardAndLinkShieldUntilTheNextTurnAndMoveNobody_data()
    {
        QTest::addColumn<QString>("pick");
        QTest::addRow("guard") << "a guard";
        QTest::addRow("link") << "a link x";
    }

    void guardAndLinkShieldUntilTheNextTurnAndMoveNobody()
    {
        QFETCH(QString, pick);
        Sparring fight(byTempo("", "speed = 200\nmoves = ['swipe']"));
        fight.play();
        for (const QString& each : {pick, QString("x swipe a"), QString("x swipe a")})
            fight.play(each);
        QCOMPARE(fight["a"].hp, 400 - 55 - 55);
        fight.play();
        fight.play("x swipe a");
        QCOMPARE(fight["a"].hp, 400 - 55 - 55 - 110);
    }

    void whoeverFeignsDeathRisesInTheirOwnTurn()
    {
        Sparring fight(byTempo("start_hp = 100\nmoves = ['fake_death']", "moves = ['swipe']"));
        fight.play("a fake_death a");
        fight.play("x swipe a");
        QCOMPARE(fight["a"].life, Life::Down);
        fight.play("a guard");
        QCOMPARE(fight["a"].hp, 4);
    }

    void theMenuAsksTheActorAloneAndAsksTwiceBeforeGivingUp()
    {
        const Battle battle = begun("tempo = true" + member("a") + member("b") + enemy("x"));
        Menu menu({rules(), battle.board(), Side::Party});
        Menu quitter = menu;
        menu.apply({MenuInput::Kind::Confirm});
        QCOMPARE(menu.stage(), Menu::Stage::Confirmed);

        quitter.apply({MenuInput::Kind::Previous});
        quitter.apply({MenuInput::Kind::Confirm});
        QCOMPARE(rules()[quitter.picks()[Slot{0}]->move].id, "give_up");
        QCOMPARE(quitter.stage(), Menu::Stage::Review);
    }

    void theForecastIsOfOneTurnAndItsQueueComesTrue()
    {
        Battle battle = begun(byTempo("speed = 120\nmoves = ['cold_feet']", "speed = 110"));
        const Observation seen(rules(), battle.board(), Side::Party);
        const Picks picks = picksWithCursor(Menu(seen));
        QCOMPARE(forecast(seen, picks).acts.size(), 1);
        const std::vector<Slot> foreseen = comingActors(rules(), boardAfter(seen, picks));
        QVERIFY(foreseen != comingActors(rules(), battle.board()));
        battle.resolveTurn(picks);
        QVERIFY(foreseen == comingActors(rules(), battle.board()));
    }

private:
    static const Rulebook& rules() { return test::shipped().rules; }

    static std::string byTempo(const std::string& a, const std::string& x)
    {
        return "tempo = true" + member("a", a) + enemy("x", x);
    }

    static Battle begun(const std::string& toml)
    {
        Battle battle(rules(), openingBoard(rules(), test::scenarioFrom(toml).setup),
                      Luck::never());
        battle.beginTurn();
        return battle;
    }

    /// Lets turns pass, and gives whose they were.
    static QString waitOut(Sparring& fight, qsizetype turns)
    {
        QString actors;
        for (qsizetype i = 0; i < turns; ++i) {
            fight.play();
            actors += fight.actor();
        }
        return actors;
    }
};

RATKING_TEST(TempoTest)
#include "tempo_test.moc"
