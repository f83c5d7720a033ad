#include "core/lab/dead_ends.h"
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
};

RATKING_TEST(DeadEndsTest)
#include "dead_ends_test.moc"
