#include "core/lab/replays.h"

#include "core/campaign/party.h"
#include "core/lab/journey.h"
#include "core/lab/scenes.h"
#include "core/lab/screening.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

#include <QFile>

using namespace ratking;

class ReplayTest : public QObject {
    Q_OBJECT

    static const battle::Rulebook& rules() { return test::shipped().rules; }

    static QByteArray fixture(const QString& name)
    {
        QFile file(test::sourcePath("tests/core/lab/replays/" + name + ".v1.replay"));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static std::optional<campaign::Replay> read(const QByteArray& bytes, Diagnostics& problems,
                                                const battle::Rulebook& by = rules())
    {
        return campaign::loadReplay({"r", bytes.toStdString()}, by, problems);
    }

    static campaign::Replay throughAFile(const campaign::Recording& recording)
    {
        Diagnostics problems;
        const std::string text = campaign::saveReplay(lab::replayOf(rules(), recording), rules());
        std::optional<campaign::Replay> replay = read(QByteArray::fromStdString(text), problems);
        if (!replay)
            qFatal("%s", qPrintable(test::english(problems)));
        return std::move(*replay);
    }

    static QString flawOf(const campaign::Replay& replay)
    {
        const std::optional<Phrase> flaw = lab::whyUnverified(rules(), replay);
        return QString::fromStdString(flaw ? flaw->english() : "");
    }

private slots:
    void everyTryInTheStoryIsRecorded()
    {
        const content::Content& content = test::firstChapter();
        campaign::Playthrough game(
            content, campaign::Playthrough::newGame(content, 1, battle::Difficulty::Easy),
            campaign::Audience::None);
        lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
        const lab::Journey journey = lab::travel(game, bot);
        QVERIFY(journey.battles.size() > 3);
        QCOMPARE(journey.recordings.size(), game.state().journal.battles.size());
        QCOMPARE(journey.recordings.back().bill.encounter, journey.battles.back().encounter);
        for (const campaign::Recording& recording : journey.recordings)
            QCOMPARE(flawOf(throughAFile(recording)), "");
    }

    /// Tempo, counted inputs, summons, the stone and expectations are all among these.
    void everyEncounterPlaysTheSameAgain()
    {
        const content::Content& content = test::shipped();
        campaign::State state = lab::stockedState(content, battle::Difficulty::Easy);
        for (const auto& [id, encounter] : content.encounters) {
            campaign::Fight fight(rules(), campaign::lineUp(state, content, id),
                                  content.difficulties[state.difficulty], campaign::Audience::None);
            Dice dice(1);
            lab::MenuHand hand;
            for (int turn = 0; turn < 4; ++turn) {
                while (fight.phase() == campaign::Fight::Phase::Choosing)
                    QVERIFY(fight.apply(hand.next(lab::BotKind::Mash, fight, dice)));
                fight.proceed();
            }
            lab::Screening screening(rules(), throughAFile({{}, fight.record()}));
            QVERIFY2(!screening.flaw(), id.c_str());
            screening.goTo(screening.turns());
            QVERIFY2(screening.beats().back().after == fight.observation(), id.c_str());
        }
    }

    /// These files stay as they are, whatever becomes of the format or the rules.
    void theFirstReleasesReplaysAreRead()
    {
        Diagnostics problems;
        const auto founding = read(fixture("founding_moves"), problems);
        const auto porter = read(fixture("night_porter"), problems);
        QCOMPARE(test::english(problems), "");
        QCOMPARE(flawOf(*founding), "");
        lab::Screening screening(rules(), *porter);
        screening.goTo(screening.turns());
        QCOMPARE(screening.beats().back().after.estimate().result, battle::Result::Victory);
    }

    void otherRulesCanOnlyWatch()
    {
        Diagnostics problems;
        battle::Rulebook changed = rules();
        changed.statuses[battle::Status::Burned].damageDivisor = 3;
        changed.moves[static_cast<std::size_t>(*rules().findMove("swipe"))].apCost = 50;
        lab::Screening before(rules(), *read(fixture("founding_moves"), problems));
        lab::Screening after(changed, *read(fixture("founding_moves"), problems, changed));
        QVERIFY(after.flaw());
        QCOMPARE(after.turns(), 2);
        for (int position = 0; position <= 2; ++position) {
            before.goTo(position);
            after.goTo(position);
            QCOMPARE(after.beats().size(), before.beats().size());
            const battle::Board& shown = after.beats().back().after.estimate();
            const battle::Board& truth = before.beats().back().after.estimate();
            for (const battle::Slot member : truth.slotsOf(battle::Side::Party)) {
                QCOMPARE(shown[member].hp, truth[member].hp);
                QCOMPARE(shown[member].ap, truth[member].ap);
                QCOMPARE(shown[member].statuses, truth[member].statuses);
            }
        }
    }

    void aMoveThatIsGoneIsNamedAndNoLineIsLost()
    {
        Diagnostics problems;
        const auto replay = read(fixture("founding_moves").replace("ember", "cinder"), problems);
        QCOMPARE(flawOf(*replay), "it needs 'cinder', which this game does not have");
        lab::Screening screening(rules(), *replay);
        screening.goTo(screening.turns());
        QCOMPARE(std::ssize(screening.beats()), std::ranges::count(replay->ledger, '\n'));
    }

    void aForgeryDoesNotVerify_data()
    {
        QTest::addColumn<QByteArray>("was");
        QTest::addColumn<QByteArray>("is");
        QTest::newRow("a stat") << QByteArray("\"attack\": 100") << QByteArray("\"attack\": 101");
        QTest::newRow("a pick") << QByteArray("0 ember 3") << QByteArray("0 ember 2");
        QTest::newRow("a foul") << QByteArray("0 ember 3") << QByteArray("0 swipe 3");
        QTest::newRow("a turn") << QByteArray("\"begin 100 1 0 0\",") << QByteArray();
        QTest::newRow("an amount") << QByteArray(" 110 hit") << QByteArray(" 111 hit");
    }

    void aForgeryDoesNotVerify()
    {
        QFETCH(const QByteArray, was);
        QFETCH(const QByteArray, is);
        QVERIFY(fixture("founding_moves").contains(was));
        Diagnostics problems;
        const auto replay = read(fixture("founding_moves").replace(was, is), problems);
        QCOMPARE(test::english(problems), "");
        QVERIFY(lab::Screening(rules(), *replay).flaw());
    }

    void aBadFileIsRefusedAtItsLine_data()
    {
        QTest::addColumn<QByteArray>("was");
        QTest::addColumn<QByteArray>("is");
        QTest::newRow("newer") << QByteArray("\"version\": 1") << QByteArray("\"version\": 2");
        QTest::newRow("no HP") << QByteArray("\"hp\": 400") << QByteArray("\"hp\": 0");
        QTest::newRow("nobody") << QByteArray("0 ember 3") << QByteArray("0 ember 9");
        QTest::newRow("no event") << QByteArray("turn_began 2") << QByteArray("tea_began 2");
    }

    void aBadFileIsRefusedAtItsLine()
    {
        QFETCH(const QByteArray, was);
        QFETCH(const QByteArray, is);
        const QByteArray good = fixture("founding_moves");
        Diagnostics problems;
        QVERIFY(!read(QByteArray(good).replace(was, is), problems));
        QCOMPARE(problems.front().where.line, good.left(good.indexOf(was)).count('\n') + 1);
    }
};

RATKING_TEST(ReplayTest)
#include "replay_test.moc"
