#include "core/battle/battle.h"
#include "core/battle/legality.h"
#include "core/battle/setup.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

using namespace ratking;
using namespace ratking::battle;

namespace {

int anyFrom(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

Combatant anyCombatant(const Rulebook& rules, Side side)
{
    Combatant combatant{.side = side, .boss = side == Side::Enemies && anyFrom(0, 7) == 0};
    combatant.base = {
        anyFrom(1, 600), anyFrom(1, 200), {{anyFrom(1, 90), anyFrom(1, 150), anyFrom(1, 150)}}};
    std::set<int> moves;
    std::set<int> passives;
    for (int i = 0; i < 8; ++i) {
        moves.insert(anyFrom(0, static_cast<int>(rules.moves.size()) - 1));
        passives.insert(anyFrom(0, static_cast<int>(rules.passives.size()) - 1));
    }
    for (const int move : moves)
        combatant.orbs.push_back(fullOrb(rules, static_cast<MoveId>(move)));
    for (const int index : passives) {
        const auto passive = static_cast<PassiveId>(index);
        if (rules[passive].kind <= PassiveKind::Innate && combatant.passives.size() < maxBrought)
            combatant.passives.push_back(passive);
    }
    return combatant;
}

void assertInRange(const Rulebook& rules, const Board& board)
{
    const auto inRange = [&rules](const Entity& entity) {
        const auto withinLimit = [&rules](int level) {
            return std::abs(level) <= rules.levelLimit;
        };
        return entity.hp >= 0 && entity.hp <= entity.base.hp && entity.ap >= 0
               && entity.ap <= entity.base.ap
               && std::ranges::all_of(entity.levels.values, withinLimit)
               && (entity.life == Life::Gone || entity.up() == (entity.hp > 0));
    };
    RC_ASSERT(std::ranges::all_of(board.entities, inRange));
}

void playAnyMix()
{
    const Rulebook& rules = test::shipped().rules;
    Setup setup;
    for (int members = anyFrom(1, maxParty); members > 0; --members)
        setup.combatants.push_back(anyCombatant(rules, Side::Party));
    for (int enemies = anyFrom(1, maxEnemies / 2); enemies > 0; --enemies)
        setup.combatants.push_back(anyCombatant(rules, Side::Enemies));
    setup.combatants.front().splits = anyFrom(0, 2) == 0;
    setup.byTempo = anyFrom(0, 2) == 0;
    Dice dice(static_cast<Seed>(anyFrom(0, 1'000'000)));
    const Handicap handicap{.partyCanDie = dice.chance(50)};

    Battle battle(rules, openingBoard(rules, setup), Luck(Dice(dice.next())));
    while (!battle.over()) {
        RC_ASSERT(battle.board().turn < rules.lastTurn || !battle.board().keepsTime());
        battle.beginTurn(handicap);
        Picks picks;
        for (const Slot slot : battle.board().allSlots()) {
            if (const std::vector<Pick> legal = legalPicks(rules, battle.board(), slot);
                !legal.empty())
                picks[slot] = legal[dice.below(legal.size())];
        }
        battle.resolveTurn(picks);
        assertInRange(rules, battle.board());
    }
}

} // namespace

class AnyMixTest : public QObject {
    Q_OBJECT

private slots:
    void endsAndKeepsEveryNumberInRange()
    {
        // Seeded so that it replays; set RC_PARAMS for a longer or different search.
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=80");
        QVERIFY(rc::check(playAnyMix));
    }
};

RATKING_TEST(AnyMixTest)
#include "any_mix_test.moc"
