#include "core/lab/brawl.h"

#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;

class BrawlTest : public QObject {
    Q_OBJECT

    static lab::BrawlTally tallyOf(lab::Brawls::Size size, Seed seed)
    {
        lab::Brawls brawls(test::shipped().rules, size, seed);
        for (int i = 0; i < 40; ++i)
            brawls.playNext();
        return brawls.tally();
    }

private slots:
    void theSignatureFollowsTheSeedAlone()
    {
        for (const lab::Brawls::Size size : {lab::Brawls::Size{}, {2, 2, 2}, {4, 16, 1}}) {
            const lab::BrawlTally tally = tallyOf(size, 1);
            QCOMPARE(tally.battles, 40);
            QVERIFY(tally.actions > 4 * tally.battles);
            QCOMPARE(tallyOf(size, 1).signature, tally.signature);
            QVERIFY(tallyOf(size, 2).signature != tally.signature);
        }
    }

    void anActionReachesMoreInACrowd()
    {
        const battle::Rulebook& rules = test::shipped().rules;
        const double few = lab::Brawls(rules, {}, 1).targetsPerAction(20);
        QVERIFY(few > 0.5 && few < 2);
        QVERIFY(lab::Brawls(rules, {4, 16}, 1).targetsPerAction(20) > few);
    }
};

RATKING_TEST(BrawlTest)
#include "brawl_test.moc"
