#include "tests/app/program.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace ratking;
using test::runCli;

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void answersHelpAndVersion()
    {
        QVERIFY(runCli({"--help"}).out.contains("playthrough"));
        const test::Run version = runCli({"--version"});
        QCOMPARE(version.status, 0);
        QVERIFY(version.out.startsWith("ratking-cli 0."));
    }

    void listsTheSpells()
    {
        const QJsonArray spells = runCli({"sigils", "--json"}).json()["spells"].toArray();
        QCOMPARE(spells.size(), 160);
        const QJsonObject bite = spells[1].toObject();
        QCOMPARE(bite["sigils"], (QJsonArray{"fang", "fang"}));
        QCOMPARE(bite["name"], "Bite");
        QCOMPARE(bite["text"], "One enemy. Deals ×1.2 damage.");
        QCOMPARE(runCli({"sigils"}).out.count('\n'), 160);
    }

    void replayVerifiesWhatBattleRecords()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("combo.replay");
        const QString scenario = test::sourcePath("resources/scenarios/combo.toml");
        QJsonObject played = runCli({"battle", scenario, "--json", "--replay", path}).json();
        played["verified"] = true;
        const test::Run again = runCli({"replay", path, "--json"});
        QCOMPARE(again.status, 0);
        QCOMPARE(again.json(), played);

        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        const QByteArray forged = file.readAll().replace("\"attack\": 60", "\"attack\": 90");
        QVERIFY(file.seek(0) && file.write(forged) > 0 && file.flush());
        QCOMPARE(runCli({"replay", path}).status, 1);
        const test::Run bad = runCli({"replay", scenario});
        QCOMPARE(bad.status, 2);
        QVERIFY(bad.err.startsWith(scenario + ":1: "));
    }

    void patrolSpellsOutARoute()
    {
        QCOMPARE(runCli({"patrol", "RRRJDDLTNN"}).out, "RRRJDDLRUULLL\n");
        QVERIFY(runCli({"patrol", "RRRJDDLTFN", "--json"}).out.contains("\"RRRJDDLRUUKLLL\""));
        const test::Run bad = runCli({"patrol", "RRTQ"});
        QCOMPARE(bad.status, 2);
        QVERIFY(bad.err.startsWith("patrol:1:4: after T comes"));
    }

    void badUsageIsExitTwo_data()
    {
        QTest::addColumn<QString>("words");
        for (const char* words : {"", "dance", "battle", "battle /no/such.toml", "check /no/such",
                                  "playthrough --bot clever", "playthrough --seed -1",
                                  "playthrough --until moon", "story /no/such.yarn --json"})
            QTest::newRow(words) << words;
    }

    void badUsageIsExitTwo()
    {
        QFETCH(QString, words);
        const test::Run run = runCli(words.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY(!run.err.isEmpty());
    }

    void battlePrintsALogWithEffectsUnderCauses()
    {
        const QString file = write("hit.toml", duel() + "[[turns]]\na = 'swipe x'");
        const test::Run run = runCli({"battle", file});
        QVERIFY2(run.out.contains("\n  a uses Swipe on x.\n    a spends 5 AP.\n    x takes 110"),
                 qPrintable(run.out));
    }

    void aForbiddenPickNamesItsLine()
    {
        const QString file = write("foul.toml", duel() + "[[turns]]\nx = 'swipe a'");
        const test::Run run = runCli({"battle", file, "--json"});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.err, file + ":20: 'x' cannot pick swipe: it does not have that move\n");
    }

    void turnsAfterTheEndAreIgnored()
    {
        std::string turns;
        for (int i = 0; i < 6; ++i)
            turns += "[[turns]]\na = 'swipe x'\nx = 'link a'\n";
        const QJsonObject battle =
            runCli({"battle", write("long.toml", duel() + turns), "--json"}).json();
        QCOMPARE(battle["result"], "victory");
        QCOMPARE(battle["turns"].toArray().size(), 4);
    }

    void storyTakesTheOptionsGiven()
    {
        const test::Run run = runCli({"story", script(), "--choose", "2", "--json"});
        QCOMPARE(run.json(), QJsonDocument::fromJson(R"({"steps": [
            {"line": "Wren: 2 parcels"},
            {"options": [{"text": "Shut", "enabled": false}, {"text": "Open", "enabled": true}]},
            {"command": "wave 3"},
            {"options": [{"text": "Again", "enabled": true}]}]})")
                                 .object());
    }

    void storyRefusesAnOptionThatIsNotOnOffer()
    {
        for (const char* choice : {"0", "1", "3"}) {
            const test::Run run = runCli({"story", script(), "--choose", choice, "--json"});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.startsWith(script() + ":4"), qPrintable(run.err));
        }
    }

    void checkCountsTheCampaignAndFindsAModsFault()
    {
        const test::Run clean = runCli({"check", "--json"});
        QCOMPARE(clean.status, 0);
        QCOMPARE(clean.json()["errors"].toArray().size(), 0);
        QVERIFY(clean.json().value("counts")["rooms"].toInt() >= 12);

        const QString file = write("mod/moves/new.toml", "[new]\nname = 'New'\ntarget = 'slef'");
        const test::Run broken = runCli({"check", m_folder.filePath("mod"), "--json"});
        QCOMPARE(broken.status, 1);
        QVERIFY(broken.json().value("errors")[0].toString().startsWith(file + ":3: "));
    }

    void playthroughIsRepeatableAndGoesOnFromItsSave()
    {
        const QString save = m_folder.filePath("beaten.json");
        const QStringList mash{"playthrough", "--bot", "mash", "--seed", "4", "--json"};
        const test::Run beaten = runCli(mash + QStringList{"--save", save});
        QCOMPARE(beaten.status, 1);
        QCOMPARE(beaten.json()["finished"], false);
        QCOMPARE(runCli(mash).out, beaten.out);

        const test::Run eased = runCli(
            mash + QStringList{"--from", save, "--difficulty", "easy", "--until", "mansion"});
        QCOMPARE(eased.status, 0);
        QCOMPARE(eased.json()["chapter"], "mansion");
    }

    void aBrokenSaveIsNotWrittenOver()
    {
        const QString save = write("broken.json", "{");
        QCOMPARE(runCli({"playthrough", "--from", save, "--save", save}).status, 2);
        QCOMPARE(QFileInfo(save).size(), 1);
    }

    void textsListsNamesAndLinesByKey()
    {
        const QString linguist = runCli({"texts"}).out;
        QVERIFY(linguist.contains("<comment>move.swipe.name</comment>"));
        QVERIFY(linguist.contains("<comment>line:gatehouse_010</comment>"));
    }

private:
    static std::string duel() { return test::member("a", "moves = ['swipe']") + test::enemy("x"); }

    QString script()
    {
        return write("talk.yarn", "title: Start\n---\nWren: {1 + 1} [b]parcels[/b]\n"
                                  "-> Shut <<if false>>\n-> Open\n<<wave {3}>>\n-> Again\n===\n");
    }

    QString write(const QString& name, const std::string& text)
    {
        QFile file(m_folder.filePath(name));
        if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly))
            qFatal("cannot write %s", qPrintable(name));
        file.write(text.c_str());
        return file.fileName();
    }

    QTemporaryDir m_folder;
};

RATKING_TEST(CliTest)
#include "cli_test.moc"
