#include "core/campaign/ledger_text.h"
#include "core/content/quoting.h"
#include "core/lab/tactics.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::campaign;

/// What the Source makes of a playthrough's record: what it quotes, and what it expects.
class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void twoRecordsAreQuotedDifferently()
    {
        const content::Content content =
            withSeer("threadless = false", "<<battle seer>>\n"
                                           "{name_of(habit(\"wren\", \"usually\"))} "
                                           "{habit_times(\"wren\", \"usually\")} "
                                           "{habit_chances(\"wren\", \"usually\")} "
                                           "{name_of(moment_whom(\"knockout\"))} "
                                           "{name_of(moment_move(\"knockout\"))} "
                                           "{moment_turn(\"knockout\")} "
                                           "{moment_who(\"rescue\")}");
        const auto quoted = [&](const std::vector<std::string>& moves) {
            const test::Game game = atBattle(content);
            for (const std::string& move : moves)
                test::playTurn(*game, {move});
            return valuesOf(*test::reloaded(*game));
        };
        QCOMPARE(quoted({"swipe", "swipe", "swipe"}), "Swipe|3|3|Seer|Swipe|3|");
        QCOMPARE(quoted({"ember", "swipe", "ember", "ember"}), "Ember|3|4|Seer|Ember|4|");
        QCOMPARE(quoted({"ember", "swipe", "guard", "swipe"}), "|0|0|Seer|Swipe|4|");
    }

    void fatesAreCounted()
    {
        const content::Content content =
            test::Edited()
                .open("<<spare gardener>>\n<<finish night_porter>>\n<<finish surveyor>>\n"
                      "{times_spared()} {times_finished()} {battle_turn()}")
                .load();
        QCOMPARE(valuesOf(*test::newGame(content)), "1|2|0");
    }

    void aMisspeltQuoteIsRefused()
    {
        const auto faultIn = [](const std::string& call) {
            return QString::fromStdString(test::Edited().open("<<call " + call + ">>").problems());
        };
        QVERIFY(faultIn("habit(\"odle\", \"wounded\")").contains("no member 'odle'"));
        QVERIFY(faultIn("habit_times(\"odile\", \"wonded\")").contains("no cue 'wonded'"));
        QVERIFY(faultIn("moment_who(\"resque\")").contains("no kind of moment 'resque'"));
        QVERIFY(faultIn("name_of(\"swype\")").contains("gear 'swype'"));
    }

    void nothingIsRememberedOfABattleWithNoThreadInIt()
    {
        const content::Content content = withSeer("threadless = true", "<<battle seer>>\nOver.");
        const test::Game game = atBattle(content);
        QVERIFY(test::playUntil(*game, Activity::Talking));
        QCOMPARE(game->state().battlesWon, 1);
        QVERIFY(game->state().mindMemory == mind::Memory());
    }

    void itExpectsWhatEarlierBattlesShowedAndThenLearns()
    {
        const content::Content content =
            withSeer("memory = 'all'\npassives = ['only_watching']", twoBattles);
        for (const auto difficulty : allOf<battle::Difficulty>()) {
            const test::Game game = atBattle(content, difficulty);
            QCOMPARE(expected(*game), "");
            for (int turn = 0; turn < 3; ++turn)
                test::playTurn(*game, {"swipe"});
            QCOMPARE(expected(*game), "swipe");
            test::playTurn(*game, {"guard"});
            QCOMPARE(expected(*game), "swipe");
            test::playTurn(*game, {"guard"});
            test::playTurn(*game, {"guard"});
            QCOMPARE(expected(*test::reloaded(*game)), "guard");

            const std::string text = writeLedger(game->fight()->ledger(), content.rules);
            QCOMPARE(writeLedger(readLedger(text, content.rules, 2).ledger, content.rules), text);
        }
    }

    void bothBotsSeeThatTheExpectedDoesNotPay()
    {
        const content::Content content =
            withSeer("passives = ['only_watching', 'an_answer_ready']", twoBattles);
        const test::Game game = atBattle(content);
        const auto pickOf = [&](lab::BotKind bot) {
            Dice dice(1);
            const auto picks = lab::pickTurn(bot, game->fight()->observation(), {}, dice);
            return content.rules[picks[battle::Slot{0}]->move].id;
        };
        QCOMPARE(pickOf(lab::BotKind::Planner), "swipe");
        test::playTurn(*game, {"swipe"});
        QCOMPARE(pickOf(lab::BotKind::Planner), "ember");
        QCOMPARE(pickOf(lab::BotKind::Mash), "ember");
    }

    void aRemarkInterruptsOnlyWhenItHasALine()
    {
        const content::Content content =
            withSeer("passives = ['only_watching']\nremark = 'Remark'", twoBattles);
        const test::Game game = atBattle(content);
        const int scene = game->sceneNumber();
        test::playTurn(*game, {"guard"});
        test::playTurn(*game, {"guard"});
        QCOMPARE(game->sceneNumber(), scene);
        test::playTurn(*game, {"ember"});
        QCOMPARE(valuesOf(*test::reloaded(*game)), "Wren|3|3");
        game->apply(Advance{});
        QCOMPARE(game->fight()->observation().estimate().turn, 4);
    }

private:
    static constexpr const char* twoBattles = "<<battle seer>>\n<<battle seer>>";

    /// Wren, with Swipe for 66 and Ember for 42, against a harmless enemy with 170 HP.
    static content::Content withSeer(const std::string& keys, const std::string& script)
    {
        return test::Edited()
            .write("enemies/seer.toml", "[seer]\nname = 'Seer'\npuppet = 'clerk'\nhp = 170\n"
                                        "ap = 1\nattack = 50\ndefense = 60\nspeed = 1\n"
                                        "moves = ['recover_ap']\n"
                                            + keys)
            .write("chapters/mansion/encounters/seer.toml",
                   "[seer]\nenemies = ['seer']\nmusic = 'battle'")
            .write("chapters/mansion/story/remark.yarn",
                   "title: Remark\n---\n<<declare $turns_seen = 0>>\n<<set $turns_seen += 1>>\n"
                   "<<if surprised_by() != \"\">>\n"
                   "{name_of(surprised_by())} {battle_turn()} {$turns_seen}\n<<endif>>\n===\n")
            .open("<<give_orb ember wren>>\n" + script)
            .load();
    }

    static test::Game atBattle(const content::Content& content,
                               battle::Difficulty difficulty = battle::Difficulty::Intended)
    {
        test::Game game = test::newGame(content, difficulty);
        game->apply(Advance{});
        return game;
    }

    /// Those of the latest line, with its names in English.
    static QString valuesOf(const Playthrough& game)
    {
        if (!game.conversation())
            return "nothing is being said";
        const auto english = [&](const std::string& key) {
            return game.content().texts.at(key).text;
        };
        QStringList values;
        for (const std::string& value : content::withNames(
                 std::get<story::Line>(game.conversation()->said.back()).substitutions, english))
            values << QString::fromStdString(value);
        return values.join('|');
    }

    static std::string expected(const Playthrough& game)
    {
        const battle::Observation seen = game.fight()->observation();
        const auto& moves = seen.estimate()[battle::Slot{0}].expected;
        return moves.empty() ? std::string() : seen.rules()[moves[0]].id;
    }
};

RATKING_TEST(RecordTest)
#include "record_test.moc"
