#include "core/lab/simulation.h"
#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::battle;
using campaign::Fight;
using lab::BotKind;
using test::enemy;
using test::member;

class BotsTest : public QObject {
    Q_OBJECT

private slots:
    void mashTakesTheMostDamageNow()
    {
        QCOMPARE(opening(BotKind::Mash,
                         member("a", "moves = ['stamp', 'swipe', 'special_delivery']"), 3),
                 "swipe swipe swipe");
    }

    void thePlannerCombos_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("expected");
        QTest::newRow("prime, detonate") << "'stamp', 'shovel'"
                                         << "stamp shovel";
        QTest::newRow("soak, shock") << "'wet_haddock', 'eel'"
                                     << "wet_haddock eel";
        QTest::newRow("charge") << "'special_delivery'"
                                << "special_delivery";
    }

    void thePlannerCombos()
    {
        QFETCH(QString, moves);
        QFETCH(QString, expected);
        const std::string party =
            member("a", "moves = ['drop_the_trunk', " + moves.toStdString() + "]");
        QCOMPARE(opening(BotKind::Planner, party, 2), expected);
    }

    void thePlannerHealsWhoeverNeedsIt()
    {
        QCOMPARE(
            opening(BotKind::Planner,
                    member("a", "moves = ['swipe', 'strong_tea']") + member("b", "start_hp = 40"),
                    1),
            "strong_tea");
    }

    void theStallerPoisonsAndThenGuards()
    {
        QCOMPARE(opening(BotKind::Stall, member("a", "moves = ['swipe', 'yesterdays_prawns']"), 3),
                 "yesterdays_prawns guard guard");
    }

    void hiddenNumbersAndUnseenMovesChangeNoBotsPicks()
    {
        const std::string party = member("a", "moves = ['swipe', 'chain_lightning', 'lit_matches']")
                                  + member("b", "moves = ['ember', 'cheer_on', 'recover_ap']");
        const Fight even = fightOf(party + enemy("x") + enemy("y"));
        const Fight odd =
            fightOf(party + enemy("x", "hp = 9\ndefense = 5\nattack = 900\nmoves = ['swipe']")
                    + enemy("y", "hp = 9000"));
        for (const BotKind bot : allOf<BotKind>()) {
            for (Seed seed = 0; seed < 10; ++seed) {
                Dice first(seed);
                Dice second(seed);
                QVERIFY(lab::pickTurn(bot, even.observation(), even.intents(), first)
                        == lab::pickTurn(bot, odd.observation(), odd.intents(), second));
            }
        }
    }

    /// The mind holds the same moves, so this tries every move in its hands too.
    void everyMoveCanBePlayedToTheEndOfABattle()
    {
        std::vector<MoveId> moves = rules().movesWith(Access::Orb);
        std::ranges::copy(rules().movesWith(Access::Enemy), std::back_inserter(moves));
        std::ranges::copy(rules().movesWith(Access::Granted), std::back_inserter(moves));
        for (std::size_t first = 0; first < moves.size(); first += 6) {
            const auto kit = [&](std::size_t from) {
                std::string list = "hp = 250\nmoves = ['swipe'";
                for (std::size_t i = from; i < from + 3; ++i)
                    list += ", '" + rules()[moves[i % moves.size()]].id + "'";
                return list + "]";
            };
            for (const BotKind bot : allOf<BotKind>()) {
                Fight fight = fightOf(member("a", kit(first)) + member("b", kit(first + 3))
                                      + enemy("x", kit(first)) + enemy("y", kit(first + 3)));
                Dice dice(first);
                lab::playOut(fight, [&](const Fight& now) {
                    return lab::pickTurn(bot, now.observation(), now.intents(), dice);
                });
                QVERIFY(fight.result() == Result::Victory || fight.result() == Result::Defeat);
            }
        }
    }

private:
    static const Rulebook& rules() { return test::shipped().rules; }

    static Fight fightOf(const std::string& toml)
    {
        return {
            rules(), campaign::Lineup::of(test::scenarioFrom(toml)), {}, campaign::Audience::None};
    }

    /// The moves that 'a' makes in the first turns against one sturdy enemy who swipes.
    static QString opening(BotKind bot, const std::string& party, int turns)
    {
        std::string toml = "luck = 'never'\n" + party + enemy("x", "hp = 4000\nmoves = ['swipe']");
        for (int turn = 0; turn < turns; ++turn)
            toml += "[[turns]]\nx = 'swipe a'\n";
        Fight fight(rules(), campaign::Lineup::of(test::scenarioFrom(toml)),
                    {.handicap = {.enemyHpShown = true}});
        Dice dice(1);
        for (int turn = 0; turn < turns; ++turn) {
            fight.proceed();
            lab::enterPicks(fight, lab::pickTurn(bot, fight.observation(), {}, dice));
        }
        QStringList made;
        for (const Entry& entry : fight.ledger()) {
            if (const auto* used = entry.as<event::MoveUsed>(); used && used->who == Slot{0})
                made << QString::fromStdString(rules()[used->move].id);
        }
        return made.join(' ');
    }
};

RATKING_TEST(BotsTest)
#include "bots_test.moc"
