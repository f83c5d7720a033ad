#include "core/campaign/ending.h"
#include "core/lab/traveller.h"
#include "tests/ui/window/player.h"

namespace ratking::test {

/// The story's main way through the real widgets, as a bot would play it.
class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    void fromNewGameToTheCredits()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        const std::unique_ptr<Player> player = keyboardPlayer();
        player->sitAt(sitting);
        player->pick("settings");
        player->turnUp("text-speed");
        player->turnUp("battle-speed");
        player->goBack();
        sitting.choose({"new-game", "go-on", "easy", "begin"});

        const campaign::Playthrough& game = sitting.game();
        lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
        constexpr int patience = 200'000;
        for (int i = 0; game.activity() != campaign::Activity::Finished; ++i) {
            QVERIFY2(i < patience && !bot.isLost() && sitting.front() != "script-fault",
                     game.state().room.c_str());
            player->perform(bot.next(game));
            if (QTest::currentTestFailed())
                return;
        }
        QVERIFY(!campaign::endingOf(game.state(), shipped()).empty());
        QCOMPARE(sitting.front(), "curtain-call");
    }
};

RATKING_TEST(CampaignTest)

} // namespace ratking::test

#include "campaign_test.moc"
