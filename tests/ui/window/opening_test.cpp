#include "core/lab/traveller.h"
#include "tests/ui/window/player.h"

namespace ratking::test {
namespace {

using battle::Difficulty;
using campaign::Activity;
using campaign::Playthrough;

/// A player who does whatever a bot would, over as many sittings as it takes.
struct Evening {
    explicit Evening(std::unique_ptr<Player> someone) : player(std::move(someone)) { sitDown(); }
    ~Evening() { player->leave(); }

    void sitDown()
    {
        player->leave();
        sitting.emplace(data, firstChapter());
        player->sitAt(*sitting);
    }

    void pick(const QStringList& ids) const
    {
        for (const QString& id : ids)
            player->pick(id);
    }

    bool playUntil(const std::function<bool(const Playthrough&)>& arrived)
    {
        constexpr int patience = 5000;
        for (int i = 0; i < patience && !QTest::currentTestFailed(); ++i) {
            if (arrived(sitting->game()))
                return true;
            player->perform(bot.next(sitting->game()));
        }
        qWarning("Stopped in %s.", sitting->game().state().room.c_str());
        return false;
    }

    /// Only guards, until the party falls.
    bool lose()
    {
        const Playthrough& game = sitting->game();
        const battle::MoveId guard = *game.content().rules.findMove("guard");
        for (int i = 0; i < 2000 && game.activity() == Activity::Fighting; ++i) {
            const battle::Menu& menu = game.fight()->menu();
            const auto row =
                static_cast<int>(std::ranges::find(menu.moves(), guard, &battle::MoveOption::move)
                                 - menu.moves().begin());
            if (game.fight()->phase() == campaign::Fight::Phase::Resolved)
                player->perform(campaign::Advance{});
            else if (menu.actor() && menu.moveCursor() != row)
                player->perform(battle::MenuInput{battle::MenuInput::Kind::Point, row});
            else
                player->perform(battle::MenuInput{battle::MenuInput::Kind::Confirm});
        }
        return game.activity() == Activity::Defeated;
    }

    std::unique_ptr<Player> player;
    QTemporaryDir data;
    lab::Traveller bot{lab::BotKind::Mash, 1, lab::Optional::Skipped};
    std::optional<Sitting> sitting;
};

auto inTurn(int turn, const std::string& encounter)
{
    return [=](const Playthrough& game) {
        return game.fight() && game.encounter() == encounter
               && game.fight()->observation().estimate().turn == turn;
    };
}

} // namespace

/// The whole opening, through the real widgets, with nothing but keys, the mouse or a pad.
class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void fromTheTitleToTheEnd_data()
    {
        QTest::addColumn<QString>("device");
        for (const char* device : {"keyboard", "mouse", "pad"})
            QTest::newRow(device) << device;
    }

    void fromTheTitleToTheEnd()
    {
        QFETCH(const QString, device);
        const QMap<QString, std::unique_ptr<Player> (*)()> players{
            {"keyboard", keyboardPlayer}, {"mouse", mousePlayer}, {"pad", padPlayer}};
        Evening evening(players[device]());
        Player& player = *evening.player;
        std::optional<Sitting>& sitting = evening.sitting;

        player.pick("settings");
        player.turnUp("text-speed");
        player.turnUp("battle-speed");
        player.goBack();
        evening.pick({"new-game", "go-on", "easy", "begin"});
        QCOMPARE(sitting->front(), "dialogue");

        // Save in the middle of the first battle, quit, and come back to the very same moment.
        QVERIFY(evening.playUntil(inTurn(2, "drive_rats")));
        QCOMPARE(sitting->music, "battle");
        QVERIFY(QFile::exists(evening.data.filePath("saves/autosave-1.json")));
        const std::string left = campaign::saveGame(sitting->game());
        player.pause();
        evening.pick({"save", "slot-1", "quit"});
        QVERIFY(!sitting->window.isVisible());
        evening.sitDown();
        evening.pick({"continue", "go-on"});
        QCOMPARE(campaign::saveGame(sitting->game()), left);

        // Switch to intended in a battle, lose it twice, and go back to easy.
        QVERIFY(evening.playUntil(inTurn(1, "records_pair")));
        player.perform(campaign::SetDifficulty{Difficulty::Intended});
        QCOMPARE(sitting->game().state().difficulty, Difficulty::Intended);
        for (const char* way : {"retry", "retry-easy"}) {
            QVERIFY(evening.lose());
            QCOMPARE(sitting->front(), "defeat");
            QCOMPARE(sitting->music, "");
            player.pick(way);
            QVERIFY(inTurn(1, "records_pair")(sitting->game()));
            QCOMPARE(sitting->music, "battle");
        }
        QCOMPARE(sitting->game().state().difficulty, Difficulty::Easy);

        QVERIFY(evening.playUntil(inTurn(1, "night_porter")));
        const int won = sitting->game().state().battlesWon;
        QVERIFY(evening.playUntil(
            [](const Playthrough& game) { return game.activity() == Activity::Finished; }));
        QCOMPARE(sitting->game().state().battlesWon, won + 1);
        QCOMPARE(sitting->front(), "end");
        for (const char* sound : {"step", "door", "orb", "victory", "defeat"})
            QVERIFY2(sitting->sounds.contains(sound), sound);
        player.pick("title");
        QCOMPARE(sitting->rowIds().first(), "continue");
    }
};

RATKING_TEST(OpeningTest)

} // namespace ratking::test

#include "opening_test.moc"
