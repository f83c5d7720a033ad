#include "core/campaign/save.h"
#include "core/content/audit.h"
#include "core/lab/journey.h"
#include "tests/support/booth.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;

class LayersTest : public QObject {
    Q_OBJECT

    using Texts = std::vector<std::pair<std::string, std::string>>;

    static content::ContentFiles withMods(const std::vector<Texts>& mods)
    {
        content::ContentFiles files = test::boothFiles();
        for (const Texts& texts : mods) {
            content::ModFiles mod{"mod" + std::to_string(files.mods.size())};
            for (const auto& [path, text] : texts)
                mod.sources[path] = {mod.id + '/' + path, text};
            files.mods.push_back(mod);
        }
        return files;
    }

    static content::Content loaded(const content::ContentFiles& files)
    {
        Diagnostics problems;
        std::optional<content::Content> content = content::loadContent(files, problems);
        if (!content)
            qFatal("%s", qPrintable(test::english(problems)));
        return std::move(*content);
    }

    static QString faultsOf(const Texts& mod)
    {
        Diagnostics problems;
        content::loadContent(withMods({mod}), problems);
        return test::english(problems).trimmed();
    }

    static std::string moveCalled(const std::string& id, const std::string& name)
    {
        return '[' + id + "]\nname = '" + name + "'\ntarget = 'self'\n";
    }

private slots:
    void oneDefinitionIsReplacedAndItsNeighboursStay()
    {
        const std::string stats = "hp = 7\nap = 1\nattack = 1\ndefense = 1\nspeed = 1\n";
        const content::Content content = loaded(withMods(
            {{{"moves/mine.toml", moveCalled("swipe", "Pat")},
              {"passives/mine.toml", "[umbrella]\nname = 'Parasol'"},
              {"enemies/mine.toml", "[thread_rat]\nname = 'Mouse'\nmoves = ['swipe']\n" + stats},
              {"party.toml", "[wren]\nname = 'Jenny'\norb_slots = 1\n" + stats},
              {"cast.toml", "[speakers.mouse]\nname = 'Mouse'"},
              {"chapters/booth/encounters/mine.toml",
               "[heckler]\nenemies = ['clerk']\nmusic = 'boss'"}}}));
        const content::Content& shipped = test::shipped();
        QCOMPARE(content.texts.at("move.swipe.name").text, "Pat");
        QVERIFY(!content.texts.contains("move.swipe.flavour"));
        QCOMPARE(content.rules.moves.size(), shipped.rules.moves.size());
        QCOMPARE(content.texts.at("passive.umbrella.name").text, "Parasol");
        QCOMPARE(content.rules.passives.size(), shipped.rules.passives.size());
        QCOMPARE(content.enemies.at("thread_rat").base.hp, 7);
        QCOMPARE(content.rules.creatures.size(), shipped.rules.creatures.size());
        QCOMPARE(content.members.at("wren").base.hp, 7);
        QCOMPARE(content.members.size(), shipped.members.size());
        QCOMPARE(content.speakers.size(), shipped.speakers.size() + 1);
        QCOMPARE(content.encounters.at("heckler").enemies.front(), "clerk");
    }

    void aNodeTakesItsLinesAndDeclarationsWithIt()
    {
        const content::Content content = loaded(withMods(
            {{{"chapters/booth/story/mine.yarn",
               "title: Start\n---\n<<declare $bold = true>>\nHello. #line:booth_1\n===\n"}}}));
        QCOMPARE(content.texts.at("line:booth_1").text, "Hello.");
        QVERIFY(!content.texts.contains("line:booth_2"));
        QVERIFY(content.story.nodes.contains("Bow"));
        QCOMPARE(content.story.variables.at("$bold").initial, story::Value(true));
    }

    void aRoomIsReplacedByItsName()
    {
        std::string room = test::boothCampaign().sources["chapters/booth/rooms/booth.toml"].bytes;
        room.replace(room.find("The Booth"), 3, "Our");
        const auto content = loaded(withMods({{{"chapters/booth/rooms/new/booth.toml", room}}}));
        QCOMPARE(content.texts.at("room.booth.name").text, "Our Booth");
    }

    void twoModsMayNameAFileAlikeAndTheLaterWins()
    {
        const content::Content content = loaded(
            withMods({{{"moves/mine.toml", moveCalled("hop", "Hop") + moveCalled("skip", "Skip")}},
                      {{"moves/mine.toml", moveCalled("hop", "Leap")}}}));
        QCOMPARE(content.texts.at("move.hop.name").text, "Leap");
        QCOMPARE(content.texts.at("move.skip.name").text, "Skip");
    }

    void aModMayNotDefineOneThingTwice()
    {
        QCOMPARE(faultsOf({{"moves/a.toml", moveCalled("swipe", "A")},
                           {"moves/b.toml", moveCalled("swipe", "B")}}),
                 "mod1/moves/b.toml:1: there is already a move 'swipe'");
    }

    void anIdCannotBeAPath()
    {
        for (const std::string command : {"backdrop ../../x", "music /tmp/x", "sound ..\\\\x"}) {
            QVERIFY(faultsOf({{"chapters/booth/story/a.yarn",
                               "title: A\n---\n<<" + command + ">>\n===\n"}})
                        .contains("is not an id"));
        }
        QVERIFY(faultsOf({{"campaign.toml", "chapters = ['../x']\nparty = ['wren']"}})
                    .contains("'../x' is not an id"));
        QVERIFY(faultsOf({{"moves/a.toml", moveCalled("a", "A") + "token = '../x'"}})
                    .contains("'../x' is not an id"));
    }

    void aWholeCampaignIsCleanAndCanBePlayedToItsEnd()
    {
        content::ContentFiles files = test::shippedFiles();
        files.mods = {test::boothCampaign()};
        const content::Content content = loaded(files);
        Diagnostics problems;
        QCOMPARE(content::audit(content, files, problems).rooms, 1);
        QCOMPARE(test::english(problems), "");

        campaign::Playthrough game(
            content, campaign::Playthrough::newGame(content, 1, battle::Difficulty::Easy));
        lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
        QCOMPARE(lab::travel(game, bot).battles.size(), 1);
        QCOMPARE(game.activity(), campaign::Activity::Finished);
    }

    void aSaveNamesTheModsThatItNeeds()
    {
        const Texts hop{{"moves/mine.toml", moveCalled("hop", "Hop")}};
        const content::Content modded = loaded(withMods({hop, {}}));
        const campaign::Playthrough game(
            modded, campaign::Playthrough::newGame(modded, 1, battle::Difficulty::Easy));
        const SourceFile save{"save", campaign::saveGame(game)};

        Diagnostics problems;
        QVERIFY(campaign::loadGame(save, loaded(withMods({hop})), problems));
        QVERIFY(!campaign::loadGame(save, test::shipped(), problems));
        QVERIFY(test::english(problems).contains("needs mods that are not on: booth, mod1"));
    }
};

RATKING_TEST(LayersTest)
#include "layers_test.moc"
