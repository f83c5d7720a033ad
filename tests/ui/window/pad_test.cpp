#include "tests/ui/window/virtual_pad.h"
#include "ui/cave/cave_view.h"
#include "ui/input/controls.h"
#include "ui/stage/hint_button.h"
#include "ui/window/duel_play.h"
#include "ui/world/room_view.h"

#include <QWindow>

namespace ratking::test {

using namespace std::chrono_literals;
using ui::Action;
using ui::PadButton;

/// What the first chapter does not show of a pad.
class PadTest : public QObject {
    Q_OBJECT

    struct Sofa : Sitting {
        Sofa(const QTemporaryDir& data, const QString& scene) : Sitting(data)
        {
            QVERIFY(window.director().jumpTo(scene));
        }
        void tap(const QList<PadButton>& buttons) const
        {
            for (const PadButton button : buttons)
                pad->press(button);
        }
        const duel::Duel& duel()
        {
            return qobject_cast<ui::DuelPlay*>(window.director().play())->match().duel();
        }
        /// Whether the party is still on its way once it has had the time to finish a step.
        bool walksOn()
        {
            frontAs<ui::RoomView>()->advance(50ms);
            return game().walk().steering().has_value();
        }

        std::optional<VirtualPad> pad{std::in_place, *this};
    };

    QTemporaryDir m_data;

private slots:
    void promptsFollowTheLastDevice()
    {
        Sofa sofa(m_data, "title");
        QCOMPARE(ui::keyNameOf(Action::Confirm), "E");
        sofa.tap({PadButton::Down});
        QCOMPARE(ui::keyNameOf(Action::Confirm), "A");
        QCOMPARE(ui::keyNameOf(Action::Pick1), "");
        sofa.press(Qt::Key_Up);
        QCOMPARE(ui::keyNameOf(Action::Skip), "Tab");
        sofa.tap({PadButton::Down});
        sofa.click(sofa.window, {1000, 10});
        QCOMPARE(ui::keyNameOf(Action::Confirm), "E");
    }

    void everyPromptHasAButtonThatMeansItThere()
    {
        Sofa sofa(m_data, "title");
        ui::controls().device = ui::Device::Pad;
        int prompts = 0;
        for (const char* scene :
             {"settings", "controls", "party", "journal-story", "duel", "duel-abilities",
              "cutscene", "lab-fighter", "lab-battle", "replay", "encounter:drive_rats"}) {
            QVERIFY(sofa.window.director().jumpTo(scene));
            for (const auto* button : sofa.window.findChildren<ui::HintButton*>()) {
                const ui::Screen* screen = nullptr;
                for (const QObject* holder = button; !screen; holder = holder->parent())
                    screen = qobject_cast<const ui::Screen*>(holder);
                const auto control = ui::controls().promptFor(button->action());
                QVERIFY2(control, qPrintable(button->objectName()));
                QVERIFY2(ui::controls().keymap.actionOf(*control, screen->scope())
                             == button->action(),
                         qPrintable(button->objectName()));
                ++prompts;
            }
        }
        QVERIFY(prompts > 50);
    }

    void theStickWalksOneWayAtATimeAndIgnoresATremble()
    {
        Sofa sofa(m_data, "room:cloakroom");
        sofa.pad->lean(0.3, -0.3);
        QVERIFY(!sofa.walksOn());
        sofa.pad->lean(0.7, 0.6);
        QCOMPARE(sofa.game().walk().steering(), world::Direction::East);
        sofa.pad->lean(0.6, 0.7);
        QCOMPARE(sofa.game().walk().steering(), world::Direction::East);
        sofa.pad->lean(-0.2, -1);
        QCOMPARE(sofa.game().walk().steering(), world::Direction::North);
        sofa.pad->lean(0, 0);
        QVERIFY(!sofa.walksOn());
    }

    void unpluggingLetsGoAndPauses()
    {
        Sofa sofa(m_data, "room:cloakroom");
        sofa.pad->set(PadButton::Right, true);
        QVERIFY(sofa.game().walk().steering());
        sofa.pad.reset();
        QCOMPARE(sofa.front(), "pause");
        QCOMPARE(ui::keyNameOf(Action::Confirm), "E");

        sofa.pad.emplace(sofa);
        sofa.tap({PadButton::B});
        QVERIFY(!sofa.walksOn());

        // Whoever is at the keyboard is not disturbed.
        sofa.press(Qt::Key_Shift);
        sofa.pad.reset();
        QCOMPARE(sofa.front(), "roomView");
    }

    void anotherWindowTakesThePadAndStopsADuel()
    {
        Sofa sofa(m_data, "duel-lesson");
        auto* view = sofa.frontAs<ui::DuelView>();
        sofa.pad->set(PadButton::X, true);
        view->advance(0.2);
        QVERIFY(sofa.duel().castOf(battle::Side::Party));

        QWindow other;
        other.show();
        other.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        const auto stoppedAt = sofa.duel().now();
        sofa.tap({PadButton::Start});
        view->advance(1);
        QCOMPARE(sofa.front(), "duel");
        QCOMPARE(sofa.duel().now(), stoppedAt);

        sofa.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&sofa.window));
        sofa.tap({PadButton::A});
        view->advance(0.2);
        QVERIFY(sofa.duel().now() > stoppedAt);
        QVERIFY(!sofa.duel().castOf(battle::Side::Party));
    }

    void aDuelIsArmedCastAndConceded()
    {
        Sofa sofa(m_data, "duel-abilities");
        sofa.tap(
            {PadButton::LeftShoulder, PadButton::Down, PadButton::A, PadButton::RightShoulder});
        sofa.pad->set(PadButton::X, true);
        sofa.frontAs<ui::DuelView>()->advance(0.2);
        QCOMPARE(duel::placeOf(sofa.duel().castOf(battle::Side::Party).value().caster), 2U);
        sofa.tap({PadButton::RightStickLeft, PadButton::RightStickLeft});
        QCOMPARE(sofa.duel().verdict(), duel::Verdict::Lost);
    }

    void aLoadoutIsNamed()
    {
        Sofa sofa(m_data, "party");
        sofa.tap(
            {PadButton::RightShoulder, PadButton::RightShoulder, PadButton::Left, PadButton::A});
        QCOMPARE(sofa.front(), "loadout-name");
        sofa.tap(QList<PadButton>(20, PadButton::Left));
        sofa.tap({PadButton::Right, PadButton::Down, PadButton::Right, PadButton::Right,
                  PadButton::Up, PadButton::Up, PadButton::A});
        QVERIFY(sofa.game().state().loadouts.contains("Ba9"));
    }

    void theLogIsSearched()
    {
        Sofa sofa(m_data, "encounter:drive_rats");
        while (!sofa.game().fight())
            sofa.tap({PadButton::A});
        sofa.tap({PadButton::RightShoulder, PadButton::Back});
        const auto* lines = sofa.window.findChild<QAbstractItemView*>("logLines");
        QVERIFY(lines->isVisible() && lines->model()->rowCount() > 0);
        sofa.tap(
            {PadButton::X, PadButton::Right, PadButton::Right, PadButton::Right, PadButton::A});
        QCOMPARE(lines->model()->rowCount(), 0);
        sofa.tap({PadButton::B, PadButton::B});
        QVERIFY(!lines->isVisible());
    }

    void theCaveIsTurnedInAndSidestepped()
    {
        Sofa sofa(m_data, "cave");
        QVERIFY(sofa.frontAs<ui::CaveView>());
        const world::Direction facing = sofa.game().walk().facing();
        sofa.tap({PadButton::Right});
        QCOMPARE(sofa.game().walk().facing(), world::turnedRight(facing));
        const world::Cell from = sofa.game().walk().cell();
        sofa.pad->set(PadButton::RightTrigger, true);
        sofa.tap({PadButton::Left});
        sofa.frontAs<ui::CaveView>()->advance(1s);
        QCOMPARE(sofa.game().walk().facing(), world::turnedRight(facing));
        QCOMPARE(sofa.game().walk().cell(), from.toward(facing));

        // A change of view lets go of the trigger.
        sofa.tap({PadButton::Start, PadButton::B, PadButton::Left});
        QCOMPARE(sofa.game().walk().facing(), facing);
    }
};

RATKING_TEST(PadTest)

} // namespace ratking::test

#include "pad_test.moc"
