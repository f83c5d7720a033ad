#include "core/lab/puzzles.h"
#include "core/lab/replays.h"
#include "tests/ui/window/sitting.h"
#include "ui/battle/battlefield.h"
#include "ui/lab/replay_view.h"
#include "ui/storage/files.h"
#include "ui/window/replay_play.h"

namespace ratking::test {

/// The Battle Lab, its puzzles, versus and replays, by keys alone and by mouse alone.
class LabTest : public QObject {
    Q_OBJECT

    struct Visitor : Sitting {
        Visitor(const QTemporaryDir& data, bool mouse) : Sitting(data), byMouse(mouse) {}

        const lab::Exhibition& exhibition()
        {
            return qobject_cast<ui::ExhibitionPlay*>(window.director().play())->exhibition();
        }
        const campaign::Fight& fight() { return exhibition().fight(); }
        const lab::Screening& screening()
        {
            return qobject_cast<ui::ReplayPlay*>(window.director().play())->screening();
        }

        void pick(const QStringList& ids) const
        {
            for (const QString& id : ids)
                byMouse ? clickRow(rows(), row(id).row()) : choose({id});
        }
        void use(Qt::Key key, const QString& button) const
        {
            byMouse ? clickButton(button) : press(key);
        }
        void skip() const { use(Qt::Key_Tab, "skipButton"); }
        void back() const { use(Qt::Key_Escape, "backButton"); }

        void stepUp(const QString& id) const
        {
            if (byMouse)
                click(*rows().viewport(), {530, wheelTo(rows(), row(id).row()).y()});
            else
                choose({id});
        }

        /// Makes the picks for the side that is at the menu, and plays them.
        void enter(const battle::Picks& wanted)
        {
            const battle::Side side = fight().picking();
            const auto* moves = window.stage().front()->findChild<QListView*>("moves");
            const auto* field = window.stage().front()->findChild<ui::Battlefield*>();
            for (int left = 99; left > 0 && fight().choosing() && fight().picking() == side;
                 --left) {
                const battle::Menu& menu = fight().menu();
                const battle::MenuInput input = lab::pressFor(menu, wanted);
                const bool points = input.kind == battle::MenuInput::Kind::Point;
                if (!byMouse)
                    press(points ? Qt::Key_Down : Qt::Key_Return);
                else if (!menu.actor())
                    clickButton("goButton");
                else if (menu.stage() == battle::Menu::Stage::Target)
                    click(*field, field->pixelOf(*wanted[*menu.actor()]->target));
                else
                    clickRow(*moves, points ? input.index : menu.cursor());
            }
        }

        /// A turn at a time, with every beat acted.
        void watchToTheEnd()
        {
            press(Qt::Key_Left);
            while (screening().position() < screening().turns()) {
                press(Qt::Key_Return);
                if (screening().position() < screening().turns())
                    press(Qt::Key_Return);
                frontAs<ui::BattleView>()->advance(60);
            }
        }

        bool byMouse;
    };

    static battle::Picks allMaking(const char* move)
    {
        battle::Picks picks;
        picks.values.fill(battle::Pick{*shipped().rules.findMove(move)});
        return picks;
    }

    static void bothHands()
    {
        QTest::addColumn<bool>("mouse");
        QTest::newRow("keys") << false;
        QTest::newRow("mouse") << true;
    }

    static void putReplay(const QTemporaryDir& data, const QString& name,
                          const QByteArray& was = "", const QByteArray& is = "")
    {
        Diagnostics problems;
        const auto file =
            ui::readFile(sourcePath("tests/core/lab/replays/" + name + ".v1.replay"), problems);
        QDir(data.path()).mkpath("replays");
        QVERIFY(ui::writeFile(data.filePath("replays/sent"),
                              QByteArray::fromStdString(file->bytes).replace(was, is), problems));
    }

private slots:
    void aBattleIsSetUpPlayedExplainedAndSaved_data() { bothHands(); }
    void aBattleIsSetUpPlayedExplainedAndSaved()
    {
        QFETCH(const bool, mouse);
        const QTemporaryDir data;
        Visitor visitor(data, mouse);
        visitor.pick({"lab", "setup", "enemies-add", "clerk", "party-1", "moves", "ember"});
        visitor.back();
        visitor.stepUp("hp");
        visitor.back();
        visitor.pick({"begin"});
        const battle::Board board = visitor.fight().observation().estimate();
        QCOMPARE(board.entities.size(), 5);
        QCOMPARE(board.entities[0].hp, shipped().members.at("wren").base.hp + 10);
        QVERIFY(board.entities[0].orbFor(*shipped().rules.findMove("ember")));

        for (int turn = 0; turn < 2; ++turn) {
            visitor.enter(allMaking("guard"));
            visitor.skip();
        }
        visitor.use(Qt::Key_B, "stepBackButton");
        QCOMPARE(visitor.exhibition().turn(), 1);
        visitor.use(Qt::Key_M, "explainButton");
        QCOMPARE(visitor.rowIds().size(), 3);
        QVERIFY(
            visitor.row("0-2").data(Qt::AccessibleDescriptionRole).toString().contains("picked"));
        visitor.back();

        visitor.use(Qt::Key_P, "menuButton");
        visitor.pick({"save", "title", "lab", "scenarios", "lab-1.toml", "begin"});
        QCOMPARE(visitor.exhibition().turn(), 1);
        QCOMPARE(visitor.fight().roles().size(), 5);
    }

    void eitherSideIsPlayedOrHandedOver_data() { bothHands(); }
    void eitherSideIsPlayedOrHandedOver()
    {
        QFETCH(const bool, mouse);
        const QTemporaryDir data;
        Visitor visitor(data, mouse);
        visitor.pick({"lab", "setup"});
        visitor.stepUp("party-player");
        visitor.stepUp("enemies-player");
        visitor.pick({"begin"});
        QCOMPARE(visitor.fight().picking(), battle::Side::Enemies);
        battle::Picks bites;
        for (const battle::Slot enemy : {battle::Slot{2}, battle::Slot{3}})
            bites[enemy] = {visitor.fight().choosing()->seen.estimate()[enemy].orbs[0].move,
                            battle::Slot{1}};
        visitor.enter(bites);
        QTRY_VERIFY(!visitor.fight().choosing());
        QVERIFY(visitor.fight().observation().estimate()[battle::Slot{1}].wounds > 0);

        visitor.use(Qt::Key_P, "menuButton");
        visitor.pick({"enemies-player", "resume"});
        for (int turn = 0; turn < 100 && visitor.fight().result() == battle::Result::Ongoing;
             ++turn) {
            QTRY_VERIFY(!visitor.fight().choosing());
            visitor.skip();
        }
        QCOMPARE(visitor.fight().result(), battle::Result::Victory);
        QCOMPARE(QDir(data.filePath("replays/recent")).entryList(QDir::Files).size(), 1);
    }

    void aSolvedPuzzleIsRemembered_data() { bothHands(); }
    void aSolvedPuzzleIsRemembered()
    {
        QFETCH(const bool, mouse);
        const QTemporaryDir data;
        const content::Puzzle& puzzle = shipped().lab.puzzles.front();
        const QString id = QString::fromStdString(puzzle.id);
        Diagnostics problems;
        {
            Visitor visitor(data, mouse);
            visitor.pick({"lab", "puzzles", id});
            visitor.enter(allMaking("guard"));
            visitor.skip();
            QVERIFY(!visitor.row("next").isValid());
            visitor.pick({"hint", "go-on", "retry"});
            visitor.enter(lab::search(puzzle, shipped().rules, problems)->solutions.front());
            visitor.skip();
            visitor.pick({"next"});
            QCOMPARE(visitor.window.director().play()->billing().place, "Order of Service");
        }
        const Visitor visitor(data, mouse);
        visitor.pick({"lab", "puzzles"});
        QCOMPARE(visitor.row(id).data(Qt::CheckStateRole), Qt::Checked);
        QCOMPARE(visitor.rows().currentIndex().row(), 1);
    }

    void versusShowsTheSecondPlayerNothingOfTheFirstsPicks_data() { bothHands(); }
    void versusShowsTheSecondPlayerNothingOfTheFirstsPicks()
    {
        QFETCH(const bool, mouse);
        QList<QImage> shown;
        for (const char* move : {"guard", "swipe"}) {
            const QTemporaryDir data;
            Visitor visitor(data, mouse);
            visitor.pick({"versus"});
            while (visitor.front() == "versus")
                visitor.pick({visitor.rowIds().first()});
            QCOMPARE(visitor.front(), "versus-curtain");
            // The puppets must not sway, if the two pictures are to be compared.
            visitor.window.findChild<ui::BattleView*>()->setPaused(true);
            visitor.pick({"ready"});
            visitor.window.director().play()->settle();
            battle::Picks picks = allMaking(move);
            for (std::optional<battle::Pick>& pick : picks.values) {
                if (shipped().rules[pick->move].takesTarget())
                    pick->target = battle::Slot{0};
            }
            visitor.enter(picks);
            QCOMPARE(visitor.front(), "versus-curtain");
            shown << visitor.window.grab().toImage();
            visitor.pick({"ready"});
            visitor.window.director().play()->settle();
            shown << visitor.window.grab().toImage();
            visitor.enter(allMaking("guard"));
            visitor.skip();
            QCOMPARE(visitor.front(), "versus-curtain");
        }
        QCOMPARE(shown[0], shown[2]);
        QCOMPARE(shown[1], shown[3]);
    }

    void aMatchThatIsTakenOverEndsInADraw()
    {
        battle::Scenario late = shippedScenario("combo");
        late.setup.startTurn = shipped().rules.lastTurn;
        const campaign::Record record{late.setup, {campaign::deed::Begin{{.versus = true}}}};
        const QTemporaryDir data;
        Visitor visitor(data, false);
        visitor.window.director().watch(lab::replayOf(shipped().rules, {{}, record}));
        visitor.press(Qt::Key_R);
        QTRY_COMPARE(visitor.front(), "versus-curtain");
        for (int player = 0; player < 2; ++player) {
            visitor.pick({"ready"});
            visitor.enter(allMaking("guard"));
        }
        visitor.skip();
        visitor.press(Qt::Key_Return);
        visitor.pick({"title", "replays"});
        QVERIFY(visitor.row("recent/battle-1.replay")
                    .data(Qt::AccessibleDescriptionRole)
                    .toString()
                    .contains("Turn 100. A draw"));
    }

    void aBattleOfTheStoryIsRecorded()
    {
        const QTemporaryDir data;
        Visitor visitor(data, false);
        QVERIFY(visitor.window.director().jumpTo("encounter:drive_rats"));
        lab::MenuHand hand;
        Dice dice;
        while (const campaign::Fight* fight = visitor.game().fight()) {
            if (fight->choosing()) {
                visitor.window.director().play()->carryOut(
                    hand.next(lab::BotKind::Mash, *fight, dice));
                continue;
            }
            visitor.skip();
            if (fight->result() != battle::Result::Ongoing)
                visitor.press(Qt::Key_Return);
        }
        Diagnostics problems;
        QCOMPARE(ui::readReplay(data.filePath("replays/recent/battle-1.replay"), shipped().rules,
                                problems)
                     .value()
                     .bill.encounter,
                 "drive_rats");
    }

    void aReplayIsScrubbedAndTakenOver_data() { bothHands(); }
    void aReplayIsScrubbedAndTakenOver()
    {
        QFETCH(const bool, mouse);
        const QTemporaryDir data;
        putReplay(data, "founding_moves");
        Visitor visitor(data, mouse);
        visitor.pick({"replays", "sent"});
        visitor.use(Qt::Key_Right, "laterButton");
        visitor.use(Qt::Key_Right, "laterButton");
        QCOMPARE(visitor.screening().position(), 2);
        visitor.use(Qt::Key_Left, "earlierButton");
        if (const auto* bar = visitor.window.findChild<ui::ScrubBar*>(); mouse)
            visitor.click(*bar, {22, 18});
        else
            visitor.press(Qt::Key_Left);
        QCOMPARE(visitor.screening().position(), 0);
        visitor.use(Qt::Key_Return, "rollButton");
        visitor.use(Qt::Key_Return, "rollButton");
        visitor.skip();
        visitor.use(Qt::Key_R, "takeOverButton");
        QTRY_VERIFY(qobject_cast<ui::ExhibitionPlay*>(visitor.window.director().play()));
        QCOMPARE(visitor.exhibition().turn(), 1);
        QVERIFY(!visitor.fight().observation().estimate()[battle::Slot{4}].up());
        visitor.enter(allMaking("guard"));
        QVERIFY(!visitor.fight().choosing());
    }

    void aReplayOfStrangersOrOtherRulesSaysSo()
    {
        const QTemporaryDir data;
        putReplay(data, "night_porter", "swipe", "swat");
        Visitor visitor(data, false);
        visitor.pick({"replays"});
        QVERIFY(!visitor.row("sent").data(Qt::AccessibleTextRole).toString().contains("Porter"));
        visitor.pick({"sent", "watch"});
        visitor.watchToTheEnd();
        visitor.press(Qt::Key_R);
        QTRY_COMPARE(visitor.front(), "watch-only");
    }

    void splittingIsActedOutWithoutItsRules()
    {
        const battle::Rulebook& rules = shipped().rules;
        battle::Scenario scenario = shippedScenario("combo");
        scenario.setup.combatants.front().splits = true;
        const battle::Facet& facet = rules.facets.front();
        scenario.turns.clear();
        for (const battle::MoveId move : {facet.takeForm, facet.split, facet.recombine})
            scenario.turns.push_back({{battle::Slot{0}, {move}}});
        campaign::Replay replay = lab::replayOf(rules, {{}, lab::recordOf(scenario, 3)});
        QVERIFY(replay.ledger.find("recombined") != std::string::npos);
        replay.record.deeds.clear();

        const QTemporaryDir data;
        Visitor visitor(data, false);
        visitor.window.director().watch(replay);
        QVERIFY(visitor.screening().flaw());
        visitor.watchToTheEnd();
        QCOMPARE(visitor.screening().beats().back().after.estimate().entities.size(), 5);
    }

    void whatAnySaveHasMetIsOnOffer()
    {
        const QTemporaryDir data;
        Visitor visitor(data, false);
        visitor.pick({"lab", "setup", "enemies-add"});
        QVERIFY(!visitor.row("night_porter").isValid());

        campaign::State state =
            campaign::Playthrough::newGame(shipped(), 1, battle::Difficulty::Easy);
        state.journal.bestiary["night_porter"] = {};
        Diagnostics problems;
        QVERIFY(ui::SaveShelf(data.filePath("saves"), shipped())
                    .save(1, {campaign::Playthrough(shipped(), state)}, problems));
        visitor.window.director().showTitle();
        visitor.pick({"lab", "setup", "enemies-add"});
        QVERIFY(visitor.row("night_porter").isValid());
    }

    void onlyTheLatestRecordingsStayUnlessKept()
    {
        const QTemporaryDir data;
        const ui::ReplayShelf shelf(data.filePath("replays"));
        const campaign::Recording recording{{}, lab::recordOf(shippedScenario("combo"), 1)};
        Diagnostics problems;
        QVERIFY(shelf.record(recording, shipped().rules, problems));
        const Visitor visitor(data, true);
        visitor.pick({"replays"});
        visitor.clickButton("keepButton");
        for (int battle = 0; battle < ui::ReplayShelf::recentKept + 2; ++battle)
            QVERIFY(shelf.record(recording, shipped().rules, problems));
        QCOMPARE(shelf.files().size(), ui::ReplayShelf::recentKept + 1);
        QVERIFY(QFile::exists(data.filePath("replays/battle-1.replay")));
        QVERIFY(!QFile::exists(data.filePath("replays/recent/battle-2.replay")));
    }
};

RATKING_TEST(LabTest)

} // namespace ratking::test

#include "lab_test.moc"
