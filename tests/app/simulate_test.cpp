#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace ratking;

class SimulateTest : public QObject {
    Q_OBJECT

private slots:
    void itReportsTheFixedFields()
    {
        const QJsonObject report = run("simulate --encounter drive_rats --battles 3 --json").json();
        QCOMPARE(report["battles"].toInt(), 3);
        QCOMPARE(report["wins"].toInt(), 3);
        QVERIFY(report["turns"].toInt() >= 3);
        QVERIFY(report["actions"].toInt() > report["turns"].toInt());
        QVERIFY(report["cpu_seconds"].isDouble());
    }

    void duelsReportTheirsAndRepeat()
    {
        const QJsonObject report = run("duel --seed 4 --battles 3 --json").json();
        QCOMPARE(report["battles"].toInt(), 3);
        QCOMPARE(report["draws"].toInt(-1), 0);
        QVERIFY(report["median_seconds"].toDouble() > 60);
        QCOMPARE(run("duel --seed 4 --battles 3 --json").json(), report);
        QVERIFY(run("duel --seed 5 --battles 3 --json").json() != report);
    }

    void jobsChangeNoResultAndSeedsDo()
    {
        const QList<int> alone = totals("--encounter all --battles 2 --jobs 1");
        QCOMPARE(totals("--encounter all --battles 2 --jobs 3"), alone);
        QVERIFY(totals("--encounter all --battles 2 --seed 2") != alone);
    }

    void eachLessonNeedsWhatItTeaches_data()
    {
        QTest::addColumn<QString>("encounter");
        QTest::addColumn<QString>("idea");
        for (const auto& [encounter, idea] : {std::pair("hall_dusters", "lit_matches"),
                                              {"diggings_roller", "ring_and_run"},
                                              {"quiet_carriage", "wake_up_slap"},
                                              {"still_room_flare", "yesterdays_prawns"},
                                              {"passage_welcome", "psyche_up"},
                                              {"beds_escort", "next_dance"},
                                              {"drift_swarm", "sigil_stone"}})
            QTest::newRow(encounter) << encounter << idea;
    }

    void eachLessonNeedsWhatItTeaches()
    {
        QFETCH(QString, encounter);
        QFETCH(QString, idea);
        const auto wins = [&](const QString& more) {
            return run("simulate --json --battles 20 --encounter " + encounter + more)
                .json()["wins"]
                .toInt(-1);
        };
        QCOMPARE_GE(wins({}), 16);
        const int without = wins(" --without " + idea);
        QVERIFY2(without >= 0 && without <= 11, qPrintable(QString::number(without)));
    }

    /// The first boss stands for the rest, unless RATKING_ALL_BOSSES is set.
    void bossesAreWithinTheirRanges()
    {
        QString bosses = "night_porter";
        if (qEnvironmentVariableIsSet("RATKING_ALL_BOSSES"))
            bosses += ",the_surveyor,turndown_service,the_maitre_d,the_connoisseur,the_understudy,"
                      "the_rat_king,the_draft,the_source";
        constexpr int battles = 30;
        const auto fought = [&](const QString& how) {
            return run(QStringLiteral("simulate --json --battles %1 --encounter %2 --bot %3")
                           .arg(QString::number(battles), bosses, how))
                .json()
                .value("encounters");
        };
        const QJsonValue planner = fought("planner");
        const QJsonValue mash = fought("mash");
        const QJsonValue easy = fought("mash --difficulty easy");
        const QJsonValue stall = fought("stall");
        for (const QString& boss : bosses.split(',')) {
            const auto within = [&](const QJsonValue& bot, const char* sum, int least, int most) {
                return bot[boss][sum].toInt(-1) >= least && bot[boss][sum].toInt() <= most;
            };
            QVERIFY2(within(planner, "wins", battles / 2, battles * 9 / 10), qPrintable(boss));
            QVERIFY2(within(planner, "turns", battles * 8, battles * 20), qPrintable(boss));
            QVERIFY2(within(mash, "wins", 0, battles / 10 - 1), qPrintable(boss));
            QVERIFY2(within(easy, "wins", battles * 8 / 10, battles), qPrintable(boss));
            QVERIFY2(within(stall, "wins", 0, 0), qPrintable(boss));
        }
    }

    void shardsAddUpToTheWhole()
    {
        const QString words = "--encounter records_pair --battles 7";
        QList<int> sum(4);
        for (const char* shard : {"1/3", "2/3", "3/3"}) {
            const QList<int> part = totals(words + " --shard " + shard);
            std::ranges::transform(sum, part, sum.begin(), std::plus());
        }
        QCOMPARE(sum, totals(words));
        QCOMPARE(totals(words + " --shard 9/9"), QList<int>(4));
    }

    void difficultyAndMemoryReachTheBattle()
    {
        const QString words = "--encounter ward_shift --battles 8";
        QVERIFY(totals(words + " --difficulty easy") != totals(words));
        QVERIFY(totals(words + " --memory turn") != totals(words));
    }

    void badOptionsAreExitTwo_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("says");
        QTest::newRow("encounter") << "--encounter drive_rat"
                                   << "did you mean 'drive_rats'";
        for (const char* option : {"--shard 0/2", "--shard 3/2", "--shard 1", "--jobs 0",
                                   "--battles 0", "--memory long"})
            QTest::newRow(option) << QString("--encounter all ") + option
                                  << QString(option).section(' ', 0, 0);
    }

    void badOptionsAreExitTwo()
    {
        QFETCH(QString, words);
        QFETCH(QString, says);
        const test::Run refused = run("simulate --json " + words);
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.out, "");
        QVERIFY2(refused.err.contains(says), qPrintable(refused.err));
    }

    void theMeasuresOfTheMindRun()
    {
        QCOMPARE(run("habits --battles 1 --json").json()["habits"].toArray().size(), 3);
        const QJsonObject bench = run("bench-mind --battles 1 --json").json();
        QVERIFY(bench["decisions"].toInt() > 3);
        QVERIFY(bench["worst_ms"].isDouble());
    }

private:
    static test::Run run(const QString& words) { return test::runCli(words.split(' ')); }

    static QList<int> totals(const QString& words)
    {
        const QJsonObject report = run("simulate --bot mash --json " + words).json();
        return {report["battles"].toInt(-1), report["wins"].toInt(), report["turns"].toInt(),
                report["actions"].toInt()};
    }
};

RATKING_TEST(SimulateTest)
#include "simulate_test.moc"
