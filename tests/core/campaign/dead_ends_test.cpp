#include "core/lab/dead_ends.h"
#include "core/lab/packing.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;

/// `ratking-cli dead-ends` makes the whole search, of which this is a sample.
class DeadEndsTest : public QObject {
    Q_OBJECT

    static QStringList deadEndsIn(const lab::DeadEndReport& report)
    {
        QStringList found;
        for (const lab::DeadEndReport::DeadEnd& deadEnd : report.deadEnds)
            found << QString::fromStdString((deadEnd.after ? deadEnd.after->id : "nothing") + " in "
                                            + deadEnd.room);
        return found;
    }

    /// Two chapters of one room each. The post in the second ends the story, if `$ticket` is set.
    static content::Content twoRooms(const std::string& question)
    {
        const auto room = [](const std::string& talk) {
            return "name = \"Somewhere\"\ntiles = \"parquet\"\nbackdrop = \"hall\"\n"
                   "grid = '''\n######\n#a..t#\n#....#\n######\n'''\n[legend]\n"
                   "a = { kind = \"entrance\", id = \"start\" }\n"
                   "t = { kind = \"thing\", id = \"post\", name = \"Post\", prop = \"signpost\", "
                   "talk = \""
                   + talk + "\" }\n";
        };
        content::Content content =
            test::Edited()
                .open("<<go test_platform start>>")
                .replace("campaign.toml", "\"mansion\", ", "\"mansion\", \"train\", ")
                .write("chapters/mansion/rooms/test_platform.toml", room("TestBooth"))
                .write("chapters/train/rooms/test_carriage.toml", room("TestGuard"))
                .write("chapters/train/chapter.toml",
                       "name = \"Train\"\nmusic = \"rest\"\nroom = \"test_carriage\"\nentrance = "
                       "\"start\"\nopening = \"TestOff\"\n")
                .write("chapters/train/story/train.yarn",
                       "title: TestBooth\n---\n<<declare $ticket = false>>\n" + question + R"(
<<end_chapter>>
===
title: TestOff
---
Off we go.
===
title: TestGuard
---
Tickets, please.
<<if $ticket>>
    <<end_chapter>>
<<endif>>
===
)")
                .load();
        content.chapters.resize(2);
        return content;
    }

private slots:
    void aSampleOfTheCampaignHasNone()
    {
        const lab::DeadEndReport report = lab::searchForDeadEnds(test::shipped(), 1, 120);
        QCOMPARE(deadEndsIn(report), QStringList());
        QVERIFY(report.taken.size() >= 3);
    }

    void answersThatTheSearchIsNotOfferedLeadToAnEnding_data()
    {
        QTest::addColumn<QString>("node");
        const auto add = [](const char* node, std::initializer_list<const char*> answers) {
            for (const char* answer : answers)
                QTest::newRow(answer) << node;
        };
        add("BandstandConcert", {"bandstand_120", "bandstand_140"});
        add("RangesPass", {"ranges_072"});
        add("MorningParcels",
            {"morning_gatehouse_160", "morning_gatehouse_180", "morning_gatehouse_200"});
    }

    void answersThatTheSearchIsNotOfferedLeadToAnEnding()
    {
        QFETCH(QString, node);
        campaign::State state =
            test::gameAt("node:" + node.toStdString(), battle::Difficulty::Easy)->checkpoint();
        state.memory.variables["$concert"] = std::string("threaded");
        state.memory.variables["$morning_bereaved"] = true;
        state.keys.insert("order_slip");
        campaign::Playthrough game(test::shipped(), state, campaign::Audience::None);
        test::answer(game, QTest::currentDataTag());
        QVERIFY(test::playUntil(game, campaign::Activity::Finished));
    }

    void whoLosesANightmareCanTakeAnOrbBackFromASleeper()
    {
        campaign::State state =
            test::gameAt("encounter:dream_three_guests", battle::Difficulty::Intended)
                ->checkpoint();
        QVERIFY(!lab::takeBack(state));
        std::swap(state.party[0].orbs, state.party[1].orbs);
        campaign::Playthrough game(test::shipped(), state, campaign::Audience::None);
        test::lose(game);
        QVERIFY(!game.apply(lab::takeBack(game.state()).value()).refusal);
        QCOMPARE(std::ranges::count(game.state().party[0].orbs, "swipe", &campaign::HeldOrb::move),
                 1);
    }

    /// Yarn does not count a visit that ends in <<stop>>.
    void walkingAwayFromTheForemanOpensTheHooter()
    {
        const test::Game game = test::gameAt("node:GlassForeman", battle::Difficulty::Easy);
        test::answer(*game, "glass_shop_250");
        QVERIFY(lab::take({lab::Detour::Kind::Use, "glass_shop/hooter"}, *game));
        test::answer(*game, "glass_shop_100");
        QVERIFY(test::playUntil(*game, campaign::Activity::Finished));
    }

    void anAnswerThatShutsALaterChapterIsFound()
    {
        const lab::DeadEndReport report = lab::searchForDeadEnds(twoRooms(R"(-> Buy. #line:buy
    <<set $ticket to true>>
-> Haggle. #line:haggle
    -> Pay. #line:pay
        <<set $ticket to true>>
    -> Walk off. #line:walk_off)"),
                                                                 1, 1);
        QCOMPARE(deadEndsIn(report), QStringList("line:walk_off in test_carriage"));
        QCOMPARE(report.taken.at(lab::Detour::Kind::Answer), 4);
    }

    void anAnswerThatOnlyTwoOthersTogetherLeadToIsFound()
    {
        const lab::DeadEndReport report =
            lab::searchForDeadEnds(twoRooms(R"(<<declare $late = false>>
<<declare $poor = false>>
<<set $ticket to true>>
-> Early. #line:early
-> Late. #line:late
    <<set $late to true>>
Which class?
-> First. #line:first
-> Third. #line:third
    <<set $poor to true>>
<<if $late and $poor>>
    -> Run for it. #line:run
    -> Sell the ticket. #line:sell
        <<set $ticket to false>>
<<endif>>)"),
                                   1, 1);
        QCOMPARE(deadEndsIn(report), QStringList("line:sell in test_carriage"));
    }
};

RATKING_TEST(DeadEndsTest)
#include "dead_ends_test.moc"
