#include "core/campaign/loadout.h"
#include "core/lab/balance.h"
#include "core/lab/story_party.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void aPlantedMoveIsFoundAndNerfed()
    {
        content::Content content = withMove("ap = 5\ntarget = 'all_enemies'\n"
                                            "effects = [{ do = 'damage', factor = 9 }]");
        const lab::Findings findings = searchWithPlanted(content);
        QCOMPARE(findings.dominant.size(), 1);
        const lab::Dominance& found = findings.dominant.front();
        QCOMPARE(found.parts, lab::Parts{"planted"});
        QCOMPARE(found.nerf.changes.size(), 1);
        const lab::Change& change = found.nerf.changes.front();
        QCOMPARE(change.key, "effects[0].factor");
        QCOMPARE(change.from, 900);
        QCOMPARE_LT(change.to, change.from);
        QCOMPARE_LT(found.nerf.score, found.scoreWithout + lab::closeMargin);
        QVERIFY(!findings.unused.contains("planted"));

        lab::weaken(content.rules, "planted", lab::Lever::Power, 100 * change.to / change.from);
        QVERIFY(searchWithPlanted(content).dominant.empty());
    }

    /// The outcomes are made up, so that the search alone is tried.
    void twoThatOnlyPayTogetherAreAPair()
    {
        const lab::Referee referee = [](const std::vector<lab::Bout>& bouts) {
            std::vector<lab::Outcome> outcomes;
            for (const lab::Bout& bout : bouts) {
                const lab::Parts held = lab::partsOf(campaign::loadoutOf(bout.trial.state));
                const battle::Rulebook& rules = bout.content->rules;
                const bool pays = held.contains("swipe") && held.contains("eel")
                                  && rules[*rules.findMove("eel")].apCost < 50;
                outcomes.push_back({{.battles = 1, .wins = 1}, pays ? 90 : 10, {}});
            }
            return outcomes;
        };
        const lab::Ground ground = lab::groundOf(test::shipped(), "sanctuary").value();
        const lab::Findings findings = lab::searchLoadouts(test::shipped(), ground, 1, 1, referee);
        QCOMPARE(findings.dominant.size(), 1);
        QCOMPARE(findings.dominant.front().parts, (lab::Parts{"eel", "swipe"}));
        // Swipe is a founding move, and the mildest rung that reaches 50 leaves Eel 60% of 80.
        QCOMPARE(findings.dominant.front().nerf.part, "eel");
        QVERIFY(findings.dominant.front().nerf.changes
                == (std::vector<lab::Change>{{"ap", 20, 52}}));
    }

    void aNerfLeavesDrawbacksAlone()
    {
        const auto keysFor = [](const std::string& part) {
            battle::Rulebook rules = test::shipped().rules;
            QStringList keys;
            for (const lab::Change& change : lab::weaken(rules, part, lab::Lever::Power, 50))
                keys << QString::fromStdString(change.key) + '=' + QString::number(change.to);
            return keys.join(' ');
        };
        QCOMPARE(keysFor("half_my_crust"), "effects[0].percent=20");
        QCOMPARE(keysFor("tuck_in"), "effects[0].percent=35");
        QCOMPARE(keysFor("paraffin_can"), "mutators[0].factor=125");
        QCOMPARE(keysFor("season_ticket"), "mutators[0].factor=75");
        QCOMPARE(keysFor("umbrella"), "");
        QVERIFY(lab::keepsItsNumbers(test::shipped(), "swipe"));
        QVERIFY(!lab::keepsItsNumbers(test::shipped(), "eel"));
    }

    void slothHasRoomForTenThatAreDistinct()
    {
        const campaign::State party = lab::partyWithEverything(test::shipped(), "sloth");
        lab::Dealer dealer(test::shipped(), party, 1);
        std::vector<campaign::Loadout> dealt;
        while (dealt.size() < 10) {
            const campaign::Loadout next = dealer.apartFrom(dealt);
            QCOMPARE(lab::orbsOf(next).size(), 12);
            QVERIFY(!lab::orbsOf(next).contains("time_loop"));
            for (const campaign::Loadout& other : dealt)
                QVERIFY(lab::areDistinct(next, other));
            dealt.push_back(next);
        }
    }

    void theStorysPartyOwesNothingToEarlierEnemies()
    {
        content::Content harder = test::shipped();
        for (auto& [id, enemy] : harder.enemies)
            enemy.base.hp *= 2;
        const campaign::State party = lab::StoryParty(test::shipped()).before("diggings_roller");
        QVERIFY(lab::StoryParty(harder).before("diggings_roller") == party);
        const lab::Parts held = lab::partsOf(campaign::loadoutOf(party));
        QVERIFY(held.contains("ring_and_run"));
        for (const world::Reference& cached : harder.chapter("sanctuary")->caches)
            QVERIFY(!held.contains(cached.id));
    }

private:
    static content::Content withMove(const std::string& keys)
    {
        content::ContentFiles files = test::shippedFiles();
        files.sources["moves/planted.toml"] = {
            "planted.toml", "[planted]\nname = 'Planted'\nflavour = 'Too good.'\n" + keys};
        Diagnostics problems;
        return content::loadContent(files, problems).value();
    }

    static lab::Findings searchWithPlanted(const content::Content& content)
    {
        lab::Ground ground{lab::partyWithEverything(content, "sanctuary"),
                           {"pool_pegging", "hut_ganger"}};
        ground.party.spareOrbs.push_back({"planted"});
        return lab::searchLoadouts(content, ground, 1, 1, [](const std::vector<lab::Bout>& bouts) {
            std::vector<lab::Outcome> outcomes;
            std::ranges::transform(bouts, std::back_inserter(outcomes), &lab::Bout::fight);
            return outcomes;
        });
    }
};

RATKING_TEST(BalanceTest)
#include "balance_test.moc"
