#include "core/battle/legality.h"
#include "core/battle/menu.h"
#include "core/battle/stone.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"
#include "ui/text/move_words.h"

#include <set>

using namespace ratking;
using namespace ratking::battle;
using test::enemy;
using test::member;

class StoneTest : public QObject {
    Q_OBJECT

    using enum MenuInput::Kind;
    using enum Sigil;

private slots:
    void thereAre160SpellsWithTheirOwnNamesAndTexts()
    {
        const ui::Words words(test::shipped().texts);
        std::array<int, 5> byLength{};
        std::set<QString> names;
        std::set<QString> texts;
        for (const MoveId id : rules().stone.spells) {
            ++byLength.at(rules()[id].sigils.size());
            names.insert(words.text("move", rules()[id].id, "name"));
            texts.insert(ui::describe(rules()[id], rules(), words).plainText());
        }
        QCOMPARE(byLength, (std::array{0, 5, 25, 125, 5}));
        QCOMPARE(names.size(), 160);
        QCOMPARE(texts.size(), 160);
    }

    void castOnTheSameBattlesNoTwoAreAlike()
    {
        std::vector<std::vector<Board>> outcomes;
        for (const MoveId spell : rules().stone.spells) {
            std::vector<Board> boards;
            for (const PrimeType primed : allOf<PrimeType>()) {
                for (const Slot preferred : {Slot{1}, Slot{3}})
                    castOn(arena(primed), spell, preferred, boards);
            }
            if (const auto twin = std::ranges::find(outcomes, boards); twin != outcomes.end())
                QFAIL((rules()[spell].id + " is "
                       + rules()[rules().stone.spells[twin - outcomes.begin()]].id)
                          .c_str());
            outcomes.push_back(std::move(boards));
        }
        QCOMPARE(outcomes.size(), 160);
    }

    void fiveDiceAreRolledAndThoseNotLaidStay()
    {
        test::Sparring fight("seed = 3\n" + bearer("dice = ['moon', 'fang', 'sun', 'fang', 'knot']")
                             + enemy("x"));
        fight.play("a sigil_fang_sun");
        QCOMPARE(diceOf(fight["a"]), (std::vector{Moon, Fang, Knot}));
        fight.play();
        std::vector<Sigil> dice = diceOf(fight["a"]);
        QCOMPARE(dice.size(), 5);
        fight.play();
        QCOMPARE(diceOf(fight["a"]), dice);
        dice.resize(3);
        QCOMPARE(dice, (std::vector{Moon, Fang, Knot}));
    }

    void eachSigilComesUpAsOften()
    {
        Luck luck(Dice(1));
        EnumMap<Sigil, int> times;
        for (int roll = 0; roll < 5000; ++roll)
            ++times[luck.sigil(0)];
        for (const int count : times.values)
            QVERIFY(count > 900 && count < 1100);
    }

    void aSpellNeedsTheStoneItsDiceAndItsWord()
    {
        const std::string dice = "dice = ['wave', 'sun', 'moon', 'knot', 'knot']";
        const test::Sparring fight(
            bearer(dice) + member("b")
            + enemy("x", "moves = ['sigil_stone']\nwords = ['undertow']\n" + dice));
        QCOMPARE(fight.refusal("a sigil_knot_knot a"), "");
        QCOMPARE(fight.refusal("a sigil_sun_sun"), "no_sigils");
        QCOMPARE(fight.refusal("a sigil_stone"), "no_sigils");
        QCOMPARE(fight.refusal("a word_undertow"), "no_sigils");
        QCOMPARE(fight.refusal("x word_undertow"), "");
        QCOMPARE(fight.refusal("b sigil_wave_sun"), "unknown_move");
        QVERIFY(Observation(rules(), fight.board(), Side::Party)
                    .estimate()[Slot{2}]
                    .stone.words.empty());
    }

    void aSpellThatFailsKeepsItsDice()
    {
        test::Sparring fight("luck = 'never'\n" + bearer() + enemy("x", "speed = 200"));
        fight.play("x inflict_blinded a, a sigil_fang x");
        QCOMPARE(diceOf(fight["a"]).size(), 5);
    }

    void theMenuLaysThreeInOrderAndTakesThemBack()
    {
        Menu menu = menuOf(bearer());
        QVERIFY(take(menu, 0));
        QVERIFY(!take(menu, 5)); // There is nothing to cast yet.
        QVERIFY(take(menu, 1) && take(menu, 0) && take(menu, 4));
        QCOMPARE(shown(menu), "sigil_sun_fang_moon");
        QCOMPARE(menu.cursor(), 5);
        QVERIFY(!take(menu, 2));

        QVERIFY(menu.apply({Cancel}));
        QCOMPARE(shown(menu), "sigil_sun_fang");
        QVERIFY(take(menu, 5));
        QCOMPARE(menu.stage(), Menu::Stage::Target);
        QVERIFY(menu.apply({Cancel}) && take(menu, 1));
        QCOMPARE(shown(menu), "sigil_stone");
        QVERIFY(menu.apply({Cancel}));
        QCOMPARE(menu.stage(), Menu::Stage::Move);
    }

    void eachKnownWordOpensAFourthSocket()
    {
        for (const MoveId word : rules().stone.spells) {
            if (!rules()[word].isWord())
                continue;
            Stone stone{rules()[word].sigils};
            for (const bool known : {false, true}) {
                if (known)
                    stone.words.push_back(word);
                Draft draft(rules(), stone);
                for (int socket = 0; socket < 3; ++socket) {
                    QVERIFY(!draft.openWord());
                    QVERIFY(draft.toggle());
                }
                QCOMPARE(draft.openWord().has_value(), known);
                QCOMPARE(draft.toggle(), known);
                QCOMPARE(draft.spell() == word, known);
            }
        }
    }

    void aFaultInTheDataIsReported_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("problem");
        QTest::newRow("twist") << "twist = \"delays\""
                               << "twist = \"delay\""
                               << "delays";
        QTest::newRow("pattern") << "Rending %1"
                                 << "Rending"
                                 << "where the spell's name goes";
        QTest::newRow("short") << R"("wave", "fang"])"
                               << R"("wave"])"
                               << "must name 4 sigils";
        QTest::newRow("twins") << R"(["sun", "wave", "moon",)"
                               << R"(["moon", "sun", "wave",)"
                               << "same three";
        QTest::newRow("stacks") << "ap = 35"
                                << "stacks = 2"
                                << "no orb";
        QTest::newRow("missing") << "[moon.first]"
                                 << "[moon.fist]"
                                 << "first";
    }

    void aFaultInTheDataIsReported()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, problem);
        const QString said = QString::fromStdString(
            test::Edited().replace("sigils.toml", from.toStdString(), to.toStdString()).problems());
        QVERIFY2(said.contains("sigils.toml:") && said.contains(problem), qPrintable(said));
    }

private:
    static const Rulebook& rules() { return test::shipped().rules; }

    static std::string bearer(const std::string& more = {})
    {
        return member("a", "moves = ['sigil_stone']\n" + more);
    }

    static std::vector<Sigil> diceOf(const Entity& entity)
    {
        return {entity.stone.dice.begin(), entity.stone.dice.end()};
    }

    static Menu menuOf(const std::string& party)
    {
        Battle battle(rules(), test::Sparring(party + enemy("x")).board(), Luck::never());
        battle.beginTurn();
        return Menu({rules(), battle.board(), Side::Party});
    }

    static bool take(Menu& menu, int row)
    {
        return menu.apply({Point, row}) && menu.apply({Confirm});
    }
    static std::string shown(const Menu& menu) { return rules()[menu.moves()[0].move].id; }

    /// Two members who are up and one who is down, against two enemies; all hurt, and all primed.
    Board arena(PrimeType primed) const
    {
        Board board = m_arena;
        board[Slot{2}].life = Life::Down;
        board[Slot{2}].hp = 0;
        for (Entity& entity : board.entities) {
            if (entity.up())
                entity.prime = {primed, 1};
        }
        return board;
    }

    /// Adds the board after each of two turns, less what tells one spell from another in any case:
    /// its price, its dice and its name.
    static void castOn(Board board, MoveId spell, Slot preferred, std::vector<Board>& boards)
    {
        const Slot caster{0};
        board[caster].stone = {rules()[spell].sigils};
        board[caster].stone.words.push_back(spell);
        const std::vector<Pick> ways = legalPicks(rules(), board, caster, spell);
        QVERIFY(!ways.empty());
        const auto aimed = std::ranges::find(ways, preferred, &Pick::target);
        Picks picks;
        picks[caster] = aimed == ways.end() || rules()[spell].revives() ? ways.back() : *aimed;

        Battle battle(rules(), board, Luck::always());
        for (int turn = 0; turn < 2; ++turn) {
            battle.beginTurn();
            battle.resolveTurn(std::exchange(picks, {}));
            Entity& bearer = boards.emplace_back(battle.board())[caster];
            bearer.ap = 0;
            bearer.stone = {};
            bearer.charging.reset();
        }
    }

    static constexpr const char* hurt = "hp = 2000\nstart_hp = 900\nstart_ap = 10";
    Board m_arena = test::Sparring(bearer("hp = 2000\nstart_hp = 900") + member("b", hurt)
                                   + member("c", hurt) + enemy("x", hurt) + enemy("y", hurt))
                        .board();
};

RATKING_TEST(StoneTest)
#include "stone_test.moc"
