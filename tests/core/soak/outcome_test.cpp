#include "core/battle/random_picks.h"
#include "core/battle/reactions.h"
#include "core/campaign/fight.h"
#include "core/duel/match.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::battle;

namespace {

Combatant fighter(Side side, int hp, const std::vector<Orb>& orbs = {})
{
    return {.role = {side == Side::Party ? "wren" : "foe"},
            .side = side,
            .base = {hp, 100, {{100, 100, 100}}},
            .orbs = orbs};
}

/// The results that the ledger gives, of which there should be one.
std::vector<Result> resultsIn(const Ledger& ledger)
{
    std::vector<Result> results;
    for (const Entry& entry : ledger) {
        if (const auto* ended = entry.as<event::Ended>())
            results.push_back(ended->result);
    }
    return results;
}

/// The last turn that the rules allow, between two who have 1 HP each.
struct LastTurn {
    std::vector<Step> partysMove;
    std::vector<Step> enemysAnswer; ///< To being knocked down.
    std::vector<Side> poisoned;

    Ledger play() const
    {
        Rulebook rules = test::shipped().rules;
        const auto move = static_cast<MoveId>(rules.moves.size());
        rules.moves.push_back({.aim = Aim::OneEnemy, .steps = partysMove});
        Setup setup{{fighter(Side::Party, 400, {{move}}), fighter(Side::Enemies, 400)},
                    rules.lastTurn};
        setup.combatants[1].passives = {static_cast<PassiveId>(rules.passives.size())};
        rules.passives.push_back(
            {.triggers = {{.on = Occasion::Falls, .aim = Aim::AllEnemies, .steps = enemysAnswer}}});
        for (Combatant& one : setup.combatants) {
            one.startHp = 1;
            if (std::ranges::count(poisoned, one.side) > 0)
                one.statuses = {Status::Poisoned};
        }

        Battle battle(rules, openingBoard(rules, setup), Luck::never());
        battle.beginTurn();
        battle.resolveTurn({{Pick{move, Slot{1}}}});
        return battle.ledger();
    }
};

/// Everyone holds the passive, in the way that its kind is held.
void spread(Board& board, const Rulebook& rules, PassiveId passive)
{
    if (rules[passive].kind == PassiveKind::Weather) {
        board.field.weather.push_back({passive});
    } else if (rules[passive].kind == PassiveKind::Hazard) {
        for (Holdings& hazards : board.field.hazards.values)
            hazards.push_back({passive});
    } else {
        for (Entity& entity : board.entities) {
            entity.boss |= rules[passive].kind == PassiveKind::Boss;
            if (rules[passive].personal())
                entity.passives.push_back({passive});
        }
    }
}

/// The most reactions that any one move, or any one step of a turn, has brought about.
int longestChainIn(const Ledger& ledger)
{
    int longest = 0;
    int chain = 0;
    for (const Entry& entry : ledger) {
        chain = entry.cause ? chain + (entry.as<event::Reacted>() ? 1 : 0) : 0;
        longest = std::max(longest, chain);
    }
    return longest;
}

/// Presses on as a player who wants no more than to get it over with.
void pressOn(campaign::Fight& fight)
{
    using Kind = MenuInput::Kind;
    constexpr int patience = 20'000;
    for (int presses = 0; presses < patience && fight.result() == Result::Ongoing; ++presses)
        QVERIFY(fight.proceed() || fight.apply({Kind::Confirm}) || fight.apply({Kind::Next}));
}

} // namespace

Q_DECLARE_METATYPE(LastTurn)

class OutcomeTest : public QObject {
    Q_OBJECT

private slots:
    void aCloseFinishHasOneOutcome_data()
    {
        const Step blow{effect::Damage{100}};
        const Step recoil{effect::Echo{50, false}, Whom::User};
        const Step ownGoal{effect::FlatDamage{5}, Whom::User};
        const Step giveUp{effect::GiveUp{}};
        QTest::addColumn<LastTurn>("turn");
        QTest::addColumn<bool>("won");
        QTest::newRow("a double knock-out") << LastTurn{{blow}, {blow}} << true;
        QTest::newRow("recoil from the winning blow") << LastTurn{{blow, recoil}} << true;
        QTest::newRow("recoil alone") << LastTurn{{ownGoal}} << false;
        QTest::newRow("poison fells both")
            << LastTurn{{}, {}, {Side::Party, Side::Enemies}} << true;
        QTest::newRow("poison fells the enemy") << LastTurn{{}, {}, {Side::Enemies}} << true;
        QTest::newRow("poison fells the party") << LastTurn{{}, {}, {Side::Party}} << false;
        QTest::newRow("a win before the poison") << LastTurn{{blow}, {}, {Side::Party}} << true;
        QTest::newRow("nobody falls") << LastTurn{} << false;
        QTest::newRow("giving up twice") << LastTurn{{giveUp, giveUp}} << false;
        QTest::newRow("a curse on the victor") << LastTurn{{blow}, {giveUp}} << false;
    }

    void aCloseFinishHasOneOutcome()
    {
        QFETCH(LastTurn, turn);
        QFETCH(bool, won);
        const Ledger ledger = turn.play();
        QVERIFY(resultsIn(ledger) == std::vector{won ? Result::Victory : Result::Defeat});
        QVERIFY(ledger.back().as<event::Ended>());
    }

    /// Each chain must run out by itself, well before the limit that would cut it short.
    void noTwoPassivesLoop()
    {
        const Rulebook& rules = test::shipped().rules;
        std::vector<PassiveId> lively;
        for (std::size_t i = 0; i < rules.passives.size(); ++i) {
            if (!rules.passives[i].triggers.empty() || rules.passives[i].amplifier)
                lively.push_back(static_cast<PassiveId>(i));
        }
        const std::vector<MoveId> orbs = rules.movesWith(Access::Orb);
        Dice dice(1);
        int longest = 0;
        for (auto one = lively.begin(); one != lively.end(); ++one) {
            for (auto other = one + 1; other != lively.end(); ++other) {
                Setup setup;
                for (const Side side : {Side::Party, Side::Party, Side::Enemies, Side::Enemies}) {
                    const MoveId any = orbs[dice.below(orbs.size())];
                    setup.combatants.push_back(fighter(side, 500,
                                                       {{*rules.findMove("swipe")},
                                                        {*rules.findMove("guard")},
                                                        fullOrb(rules, any)}));
                }
                Board board = openingBoard(rules, setup);
                spread(board, rules, *one);
                spread(board, rules, *other);
                Battle battle(rules, board, Luck(Dice(dice.next())));
                while (!battle.over()) {
                    battle.beginTurn();
                    battle.resolveTurn(randomPicks(battle, dice));
                }
                longest = std::max(longest, longestChainIn(battle.ledger()));
                QVERIFY2(longest < mostReactions && resultsIn(battle.ledger()).size() == 1,
                         (rules[*one].id + " with " + rules[*other].id).c_str());
            }
        }
        QVERIFY(longest > 2);
    }

    void aStalemateIsLostAtTheLimit_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<bool>("hasMoves");
        for (const char* form : {"turns", "tempo", "counted"}) {
            QTest::addRow("%s, all guard", form) << form << true;
            QTest::addRow("%s, nobody has a move", form) << form << false;
        }
    }

    void aStalemateIsLostAtTheLimit()
    {
        QFETCH(QString, form);
        QFETCH(bool, hasMoves);
        const content::Content& content = test::shipped();
        const std::vector<Orb> orbs(hasMoves ? 1 : 0, {*content.rules.findMove("guard")});
        Setup setup{{fighter(Side::Party, 400, orbs), fighter(Side::Enemies, 400, orbs)}};
        setup.escapable = false;
        setup.byTempo = form == "tempo";
        setup.combatants[1].countsInputs = form == "counted";
        setup.combatants[1].base.stats[Stat::Speed] = 9999;

        campaign::Fight fight(content.rules, {setup}, content.difficulties[Difficulty::Intended],
                              campaign::Audience::None);
        pressOn(fight);
        QVERIFY(resultsIn(fight.ledger()) == std::vector{Result::Defeat});
        QCOMPARE(fight.observation().estimate().turn, content.rules.lastTurn);
    }

    void aSideThatFallsBeforeAnyonePicksHasLost_data()
    {
        QTest::addColumn<bool>("tempo");
        QTest::addColumn<bool>("party");
        QTest::newRow("the party, in turns") << false << true;
        QTest::newRow("the enemy, in turns") << false << false;
        QTest::newRow("the party, by tempo") << true << true;
        QTest::newRow("the enemy, by tempo") << true << false;
    }

    void aSideThatFallsBeforeAnyonePicksHasLost()
    {
        QFETCH(bool, tempo);
        QFETCH(bool, party);
        Rulebook rules = test::shipped().rules;
        const std::vector<Orb> orbs{{*rules.findMove("swipe")}};
        Setup setup{{fighter(Side::Party, 400, orbs), fighter(Side::Enemies, 400, orbs)}};
        setup.byTempo = tempo;
        setup.combatants[party ? 0 : 1].passives = {static_cast<PassiveId>(rules.passives.size())};
        rules.passives.push_back(
            {.triggers = {{.on = Occasion::TurnStart, .steps = {{effect::FlatDamage{400}}}}}});

        campaign::Fight fight(rules, {setup}, {}, campaign::Audience::None);
        pressOn(fight);
        QVERIFY(resultsIn(fight.ledger()) == std::vector{party ? Result::Defeat : Result::Victory});
    }

    void everyDuelEndsThoughThePlayerDoesNothing()
    {
        const duel::Rules& rules = test::shipped().duels;
        QVERIFY(!rules.rivals.empty());
        for (const auto& [id, rival] : rules.rivals) {
            duel::Match match(rules, rival, rules.party, 1, 100);
            match.apply({duel::Command::Kind::Begin});
            match.apply({duel::Command::Kind::Wait, rules.time().limit});
            QVERIFY2(resultsIn(match.duel().ledger()).size() == 1, id.c_str());
            QCOMPARE(match.phase(), duel::Match::Phase::Over);
        }
    }
};

RATKING_TEST(OutcomeTest)
#include "outcome_test.moc"
