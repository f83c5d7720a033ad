#include "core/lab/traveller.h"
#include "tests/support/edited.h"
#include "tests/ui/window/player.h"
#include "ui/menus/curtain_call.h"

namespace ratking::test {

/// From the choice of an ending to the next playthrough, through the real widgets.
class CreditsTest : public QObject {
    Q_OBJECT

    static void playToTheCredits(Sitting& sitting, Player& player)
    {
        lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Visited);
        for (int i = 0; i < 100 && sitting.front() != "curtain-call"; ++i)
            player.perform(bot.next(sitting.game()));
        QCOMPARE(sitting.front(), "curtain-call");
    }

    const content::Content m_content = Edited().offerAnEnding().load();

private slots:
    void anEndingRollsTheCreditsAndCanBeChosenAgain_data()
    {
        QTest::addColumn<bool>("byMouse");
        QTest::newRow("keyboard") << false;
        QTest::newRow("mouse") << true;
    }

    void anEndingRollsTheCreditsAndCanBeChosenAgain()
    {
        QFETCH(const bool, byMouse);
        const QTemporaryDir data;
        Sitting sitting(data, m_content);
        const std::unique_ptr<Player> player = byMouse ? mousePlayer() : keyboardPlayer();
        player->sitAt(sitting);
        sitting.choose({"new-game", "go-on", "easy", "begin"});
        for (int time = 0; time < 2; ++time) {
            playToTheCredits(sitting, *player);
            QCOMPARE(sitting.music, "credits");
            for (int i = 0; i < 20 && sitting.front() == "curtain-call"; ++i) {
                if (byMouse)
                    sitting.clickButton("next");
                else
                    sitting.press(Qt::Key_Return);
            }
            QCOMPARE(sitting.front(), "end");
            player->pick("rest");
            QCOMPARE(sitting.game().state().room, "junction");
            QCOMPARE(sitting.game().activity(), campaign::Activity::Exploring);
        }

        // One playthrough keeps one such save, however often it ends.
        QCOMPARE(QDir(data.filePath("saves")).entryList({"crossroads-*"}).size(), 1);
        player->pause();
        sitting.choose({"load", "crossroads-1"});
        QCOMPARE(sitting.game().state().chapter, "mansion");
        QCOMPARE(sitting.game().activity(), campaign::Activity::Exploring);

        player->pause();
        sitting.choose({"title", "new-game", "go-on", "easy", "second"});
        QVERIFY(sitting.game().state().secondTime);
    }

    void whoeverWasFinishedLeavesAnEmptyMark()
    {
        campaign::State state =
            campaign::Playthrough::newGame(shipped(), 1, battle::Difficulty::Easy);
        state.fates = {{"gardener", campaign::Fate::Finished},
                       {"night_porter", campaign::Fate::Spared}};
        const QList<ui::Bow> company = ui::companyOf(state, shipped());
        QStringList finished;
        for (const ui::Bow& bow : company) {
            for (const ui::Artiste& artiste : bow.artistes) {
                if (artiste.finished)
                    finished << artiste.puppet;
            }
        }
        QCOMPARE(finished, QStringList{"gardener"});
        QCOMPARE(company.last().artistes.first().name, "Wren");
    }
};

RATKING_TEST(CreditsTest)

} // namespace ratking::test

#include "credits_test.moc"
