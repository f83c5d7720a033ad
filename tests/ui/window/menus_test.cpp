#include "tests/ui/window/sitting.h"
#include "ui/menus/difficulty_cards.h"

#include <QAbstractItemModelTester>
#include <QWindow>

namespace ratking::test {

using battle::Difficulty;

class MenusTest : public QObject {
    Q_OBJECT

private slots:
    void theTitleComesFirst()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        QCOMPARE(sitting.window.windowTitle(), "Ratking");
        QCOMPARE(sitting.rowIds().join(' '),
                 "new-game load duel lab versus replays mods settings credits quit");
        QCOMPARE(sitting.music, "title");

        sitting.press(Qt::Key_Escape);
        QCOMPARE(sitting.front(), "title");
        sitting.choose({"quit"});
        QVERIFY(!sitting.window.isVisible());
        QVERIFY(QDir(data.path()).isEmpty());
    }

    void theStageKeepsItsShape()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        sitting.window.resize(1600, 720);
        QTRY_COMPARE(sitting.window.stage().geometry(), QRect(160, 0, 1280, 720));
        sitting.window.resize(100, 776);
        QTRY_COMPARE(sitting.window.stage().geometry(), QRect(0, 100, 1024, 576));
        QCOMPARE(sitting.window.stage().front()->size(), QSize(1024, 576));
    }

    void everyMenuCanBeJumpedTo_data()
    {
        QTest::addColumn<QString>("scene");
        for (const QString& scene : ui::Director::sceneNames(shipped())) {
            const std::string id = QString(scene).replace('-', '_').toStdString();
            const bool isDuel = scene.startsWith("duel") && scene != "duel-menu";
            const bool isBattle =
                scene.endsWith("-battle") || scene == "puzzle" || scene == "replay";
            if (!scene.contains(':') && !isDuel && !isBattle && !shipped().scenes.contains(id))
                QTest::newRow(qPrintable(scene)) << scene;
        }
    }

    void everyMenuCanBeJumpedTo()
    {
        QFETCH(const QString, scene);
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo(scene));
        const bool isVariant = scene.startsWith("party-") || scene.startsWith("journal-");
        QCOMPARE(sitting.front(), isVariant ? scene.section('-', 0, 0) : scene);
        const QAbstractItemModelTester tester(sitting.rows().model());
        QVERIFY(sitting.window.close());
        QVERIFY(QDir(data.path()).isEmpty());
    }

    void aPageIsLeftByKeyButtonOrRightClick()
    {
        const QTemporaryDir data;
        const Sitting sitting(data);
        sitting.choose({"credits"});
        sitting.press(Qt::Key_Escape);
        QCOMPARE(sitting.rows().currentIndex(), sitting.row("credits"));
        sitting.choose({"load"});
        sitting.press(Qt::Key_Return); // There is nothing to load.
        sitting.clickButton("backButton");
        sitting.choose({"settings"});
        sitting.click(sitting.window, {640, 360}, Qt::RightButton);
        QCOMPARE(sitting.front(), "title");
    }

    void aDoubleClickTurnsOnePage()
    {
        const QTemporaryDir data;
        const Sitting sitting(data);
        sitting.choose({"new-game"});
        const QListView& answers = sitting.rows();
        QTest::mouseDClick(sitting.window.windowHandle(), Qt::LeftButton, {},
                           answers.mapTo(&sitting.window, answers.rect().center()));
        QCOMPARE(sitting.front(), "difficulty");
    }

    void theDifficultiesAreToldFromTheirRules()
    {
        content::Difficulties rules = shipped().difficulties;
        const auto facts = [&](Difficulty difficulty) {
            const ui::DifficultyModel model(rules, {}, nullptr);
            return model.index(static_cast<int>(difficulty))
                .data(ui::DifficultyModel::FactsRole)
                .toStringList();
        };
        QCOMPARE(facts(Difficulty::Easy).first(), "Attacks hit you at 60% strength.");
        for (const QString& fact : facts(Difficulty::Easy))
            QVERIFY2(!facts(Difficulty::Intended).contains(fact), qPrintable(fact));
        rules[Difficulty::Easy] = rules[Difficulty::Intended];
        QCOMPARE(facts(Difficulty::Easy), facts(Difficulty::Intended));
    }

    void settingsStopAtTheEndsOfTheirScales()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        sitting.choose({"settings"});
        for (int i = 0; i < 12; ++i)
            sitting.press(Qt::Key_Left);
        sitting.press(Qt::Key_Down);
        for (int i = 0; i < 12; ++i)
            sitting.press(Qt::Key_Right);
        QCOMPARE(ui::Settings(data.filePath("settings.ini")).current(),
                 (ui::Preferences{.musicVolume = 0, .effectsVolume = 100}));

        sitting.choose({"full-screen"});
        QVERIFY(sitting.window.isFullScreen());
        sitting.press(Qt::Key_Return);
        QVERIFY(!sitting.window.isFullScreen());
    }

    void theEndIsNotTurnedByAStrayKey()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo("end"));
        sitting.press(Qt::Key_Return);
        sitting.press(Qt::Key_Escape);
        QCOMPARE(sitting.front(), "end");
        sitting.choose({"save", "slot-1", "title", "continue"});
        QCOMPARE(sitting.front(), "end");
    }

    void aScenarioThatIsWonCanBePlayedAgain()
    {
        battle::Scenario scenario = shippedScenario("combo");
        for (battle::Combatant& combatant : scenario.setup.combatants) {
            if (combatant.side == battle::Side::Enemies)
                combatant.startHp = 1;
        }
        const QTemporaryDir data;
        Sitting sitting(data);
        sitting.window.settings().change({.battleSpeed = ui::BattleSpeed::Instant});
        sitting.window.director().playScenario(scenario);
        for (const char* way : {"retry", "title"}) {
            QCOMPARE(sitting.front(), "battleView");
            QCOMPARE(sitting.music, "battle");
            for (int i = 0; i < 100 && sitting.front() == "battleView"; ++i)
                sitting.press(Qt::Key_Return);
            QCOMPARE(sitting.front(), "victory");
            sitting.choose({way});
        }
        QCOMPARE(sitting.front(), "title");
    }

    void aScriptFaultIsToldAndPlayGoesOn()
    {
        content::ContentFiles files = shippedFiles();
        files.sources["chapters/mansion/story/faulty.yarn"] = {
            "faulty.yarn", "title: Faulty\n---\n<<declare $who = \"nobody\">>\n"
                           "One. #line:faulty_1\n<<join {$who}>>\nTwo. #line:faulty_2\n===\n"};
        Diagnostics problems;
        const std::optional<content::Content> content = content::loadContent(files, problems);
        QCOMPARE(english(problems), "");

        const QTemporaryDir data;
        Sitting sitting(data, *content);
        sitting.window.settings().change({.textSpeed = ui::TextSpeed::Instant});
        campaign::State state = campaign::Playthrough::newGame(*content, 1, Difficulty::Easy);
        state.agenda = {{campaign::Task::Kind::Talk, "Faulty"}};
        sitting.window.director().resume(
            {std::make_unique<campaign::Playthrough>(*content, state)});
        sitting.press(Qt::Key_Return);

        QCOMPARE(sitting.front(), "script-fault");
        QVERIFY(
            sitting.frontAs<ui::QuestionPage>()->wording().smallPrint.contains("faulty.yarn:5"));
        sitting.choose({"go-on"});
        QCOMPARE(sitting.front(), "dialogue");
    }
};

RATKING_TEST(MenusTest)

} // namespace ratking::test

#include "menus_test.moc"
