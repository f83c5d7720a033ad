#include "core/content/audit.h"
#include "tests/support/booth.h"
#include "tests/support/suite.h"

using namespace ratking;

namespace {

// Every room of the made-up campaign has these, with its number for @ and the next room's for &.
constexpr const char* roomForm = R"(name = "Room @"
tiles = "parquet"
backdrop = "hall"
grid = '''
####################
####################
#a..c.c.c.c.c.c....#
#..................E
#..p....e.......t..#
#..................#
####################
'''
[legend]
a = { kind = "entrance", id = "start" }
E = { kind = "exit", id = "east", to = "room_&", at = "start", needs = "$seen_@" }
c = { kind = "scenery", prop = "crate" }
p = { kind = "person", id = "maid_@", puppet = "duster", talk = "Talk@_0" }
e = { kind = "enemy", id = "foe", puppet = "frog", encounter = "fight_@", patrol = "RRRTFN" }
t = { kind = "thing", id = "post_@", prop = "signpost", talk = "Give@" }
)";

constexpr const char* scriptForm = R"(title: Give@
---
<<set $seen_@ to true>>
<<walk maid_@ post_@>>
<<goal goal_@>>
<<give_orb jab_@ wren>>
<<give_gear hat_@ wren>>
===
title: Beaten@
---
-> Spare. #line:spare_@
    <<spare foe_@>>
-> Finish. #line:finish_@
    <<finish foe_@>>
===
)";

constexpr const char* partsForms[][2] = {
    {"moves/", "[jab_@]\nname = 'Jab'\ntarget = 'one_enemy'\neffects = [{ do = 'damage', factor = "
               "1, if = { passive = 'hat_@' } }]\n[call_@]\nname = 'Call'\ntarget = 'self'\n"
               "effects = [{ do = 'summon', enemy = 'foe_@', count = 1 }]\n"},
    {"gear/", "[hat_@]\nname = 'Hat'\nimmune = ['chilled']\n"},
    {"enemies/", "[foe_@]\nname = 'Foe'\nhp = 9\nap = 9\nattack = 9\ndefense = 9\nspeed = 9\n"
                 "moves = ['jab_@', 'call_@']\npuppet = 'frog'\ntalk = 'Talk@_0'\n"
                 "beaten = 'Beaten@'\n"}};

QString scriptOfARoom()
{
    constexpr int nodes = 8;
    QString script = scriptForm;
    for (int node = 0; node < nodes; ++node) {
        script += QString("title: Talk@_%1\n---\n").arg(node);
        for (int line = 0; line < 7; ++line)
            script += QString("Wren: It is [i]much[/i] the same in here as it was next door, and "
                              "I said so there. #line:l@_%1_%2 #face:wry\n")
                          .arg(node)
                          .arg(line);
        if (node + 1 < nodes)
            script += QString("<<if $seen_@ and not visited(\"Give@\")>>\n<<jump Talk@_%1>>\n"
                              "<<endif>>\n")
                          .arg(node + 1);
        script += "===\n";
    }
    return script;
}

/// A ring of rooms, twenty to a chapter, each with its own scripts, enemy, moves and gear.
content::ContentFiles madeUpCampaign(int rooms)
{
    content::ContentFiles files = test::boothFiles();
    content::ModFiles& mod = files.mods.front() = {"large"};
    const QString script = scriptOfARoom();
    std::string chapters;
    for (int room = 0; room < rooms; ++room) {
        const std::string chapter = "part_" + std::to_string(room / 20);
        const std::string folder = "chapters/" + chapter + '/';
        const std::string name = "room_" + std::to_string(room);
        const auto add = [&](const std::string& path, QString form) {
            form.replace('@', QString::number(room))
                .replace('&', QString::number((room + 1) % rooms));
            mod.sources.try_emplace(path, SourceFile{"large/" + path})
                .first->second.bytes.append(form.toStdString());
        };
        if (room % 20 == 0) {
            chapters += "'" + chapter + "', ";
            add(folder + "chapter.toml",
                "name = 'Part'\nmusic = 'rest'\nroom = 'room_@'\nentrance = 'start'\n[goals]\n");
        }
        add(folder + "chapter.toml", "goal_@ = 'Go on.'\n");
        add(std::string(folder).append("rooms/" + name + ".toml"), roomForm);
        add(std::string(folder).append("story/" + name + ".yarn"), script);
        add(folder + "encounters/all.toml", "[fight_@]\nenemies = ['foe_@']\nmusic = 'battle'\n");
        for (const auto& [place, form] : partsForms)
            add(place + chapter + ".toml", form);
    }
    mod.sources["campaign.toml"] = {"large/campaign.toml",
                                    "party = ['wren']\nchapters = [" + chapters + "]"};
    return files;
}

} // namespace

class ScaleTest : public QObject {
    Q_OBJECT

    static QString loadAndCheck(const content::ContentFiles& files, int& rooms)
    {
        Diagnostics problems;
        if (const auto content = content::loadContent(files, problems))
            rooms = content::audit(*content, files, problems).rooms;
        return test::english(problems);
    }

private slots:
    void theMadeUpCampaignIsClean()
    {
        int rooms = 0;
        QCOMPARE(loadAndCheck(madeUpCampaign(21), rooms), "");
        QCOMPARE(rooms, 21);
    }

    void benchmark_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("the campaign's size") << 160;
        QTest::newRow("ten times that") << 1600;
    }

    void benchmark()
    {
        if (qEnvironmentVariableIsEmpty("RATKING_BENCHMARKS"))
            QSKIP("Set RATKING_BENCHMARKS to time this.");
        QFETCH(int, size);
        const content::ContentFiles files = madeUpCampaign(size);
        int rooms = 0;
        QBENCHMARK_ONCE
        {
            loadAndCheck(files, rooms);
        }
        QCOMPARE(rooms, size);
    }
};

RATKING_TEST(ScaleTest)
#include "scale_test.moc"
