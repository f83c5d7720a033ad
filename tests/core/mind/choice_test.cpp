#include "core/mind/weighted_choice.h"
#include "tests/core/mind/watching.h"

using namespace ratking;
using namespace ratking::mind;

class ChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void ninetyAgainstFortyIsPickedSixtyNineTimesInAHundred()
    {
        QCOMPARE(oddsOf(std::array<Score, 2>{90, 40}, 0), 692);
        QVERIFY(std::abs(timesPicked({90, 40}, 0) - 6923) < 150);
    }

    void whatScoresUnderAQuarterOfTheBestIsDropped()
    {
        QCOMPARE(timesPicked({100, 24, -5}, 0), 10'000);
        QVERIFY(std::abs(timesPicked({100, 25}, 1) - 2000) < 150);
    }

    void ifNothingIsGoodTheLeastBadAreEven()
    {
        QCOMPARE(timesPicked({-9, -2, -2}, 0), 0);
        QVERIFY(std::abs(timesPicked({-9, -2, -2}, 1) - 5000) < 150);
    }

    void aClearBestAnswerIsAlwaysTaken()
    {
        const test::Watching battle(test::member("a") + test::member("b", "start_hp = 50")
                                    + test::enemy("x", "moves = ['swipe']"));
        QCOMPARE(battle.percentPicking("x swipe b"), 100);
    }

    void theWorkStaysWithinItsBudgetAtFourAgainstSixteen()
    {
        std::string toml;
        for (const char* id : {"a", "b", "c", "d"})
            toml += test::member(id, "moves = ['ember', 'lit_matches']\nhp = 4000");
        for (int i = 0; i < 16; ++i)
            toml += test::enemy("x" + std::to_string(i),
                                "moves = ['wake_up_slap', 'recover_ap', 'cheer_on', 'transform', "
                                "'chain_lightning', 'lit_matches']");
        test::Watching battle(toml);
        battle.play("a ember x0, b ember x1, c guard, d link a", 3);
        for (Seed seed = 0; seed < 3; ++seed) {
            const Plan plan = battle.plan(seed);
            QVERIFY(plan.turnsImagined > workBudget / 4);
            QVERIFY(plan.turnsImagined <= workBudget);
            QCOMPARE(std::ranges::count_if(plan.picks.values,
                                           [](const auto& pick) { return pick.has_value(); }),
                     16);
        }
    }

private:
    static int timesPicked(const std::vector<Score>& scores, std::size_t index)
    {
        Dice dice(1);
        int times = 0;
        for (int roll = 0; roll < 10'000; ++roll)
            times += chooseWeighted(scores, dice) == index ? 1 : 0;
        return times;
    }
};

RATKING_TEST(ChoiceTest)
#include "choice_test.moc"
