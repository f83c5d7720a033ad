#include "tests/ui/window/virtual_pad.h"
#include "ui/input/controls.h"
#include "ui/menus/controls_page.h"

#include <QRandomGenerator>
#include <QWindow>

namespace ratking::test {

using ui::Action;
using ui::Control;
using ui::Device;
using ui::Keymap;
using ui::PadButton;

class ControlsTest : public QObject {
    Q_OBJECT

    static QList<Control> keysOf(Action action)
    {
        return ui::controls().keymap.controlsOf(action, Device::Keyboard);
    }

    static void verifySound(const Keymap& keymap)
    {
        for (const Action action : Keymap::actions()) {
            for (const Device device : {Device::Keyboard, Device::Pad}) {
                const QList<Control> bound = keymap.controlsOf(action, device);
                QVERIFY(bound.size() <= Keymap::roomOn(device));
                QVERIFY(action > Action::Cancel || !bound.isEmpty());
                for (const Control control : bound)
                    QVERIFY2(keymap.rivalsFor(action, control).isEmpty(), qPrintable(control.id()));
            }
        }
    }

private slots:
    void everyActionHasAKeyOfItsOwn()
    {
        QCOMPARE(Keymap::actions().size(), static_cast<int>(Action::Ability5) + 1);
        for (const Action action : Keymap::actions())
            QVERIFY(!Keymap().controlsOf(action, Device::Keyboard).isEmpty());
        verifySound(Keymap());
        QVERIFY(Keymap().changes().isEmpty());
    }

    void noRunOfChangesLocksThePlayerOutOrIsForgotten()
    {
        const QList<Control> pool{Qt::Key_Up,     Qt::Key_W,     Qt::Key_E,
                                  Qt::Key_Return, Qt::Key_Space, Qt::Key_1,
                                  Qt::Key_Comma,  Qt::Key_Shift, PadButton::A,
                                  PadButton::X,   PadButton::Up, PadButton::LeftStickUp};
        QRandomGenerator dice(1);
        Keymap keymap;
        for (int change = 0; change < 300; ++change) {
            const Action action =
                Keymap::actions()[dice.bounded(change % 2 == 0 ? 6 : Keymap::actions().size())];
            const Control control = pool[dice.bounded(pool.size())];
            if (dice.bounded(3) == 0)
                keymap.unbind(action, control);
            else
                keymap.bind(action, control, dice.bounded(3));
            verifySound(keymap);
            QCOMPARE(Keymap(keymap.changes()).changes(), keymap.changes());
        }
    }

    void settingsEditedByHandCannotLockThePlayerOut()
    {
        using Changes = QMap<QString, QStringList>;
        QVERIFY(Keymap(Changes{{"confirm", {"Nonsense", "pad_a"}}}).changes().isEmpty());
        QVERIFY(Keymap(Changes{{"dance", {"E"}}}).changes().isEmpty());
        const Keymap greedy(Changes{{"skip", {"E", " Return", "Space", "M", "pad_a"}}});
        verifySound(greedy);
        QCOMPARE(greedy.actionOf(Qt::Key_Space, ui::Scope::Talk), Action::Confirm);
    }

    /// The scan codes and keys are those that X11 reports.
    void keysGoByTheirPlaceAndAreNamedAsTheyAreWritten_data()
    {
        QTest::addColumn<quint32>("scanCode");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("action");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* tag, quint32 code, const QString& typed, Action action,
                            const QString& name) {
            QTest::newRow(tag) << code << typed << static_cast<int>(action) << name;
        };
        row("AZERTY up", 25, "z", Action::Up, "Z");
        row("AZERTY left", 38, "q", Action::Left, "Q");
        row("AZERTY cancel", 24, "a", Action::Cancel, "A");
        row("AZERTY digit", 11, "é", Action::Pick2, "2");
        row("Dvorak down", 39, "o", Action::Down, "O");
        row("Dvorak confirm", 26, ".", Action::Confirm, "Period");
        row("Russian right", 40, "в", Action::Right, "В");
        row("Russian log", 46, "д", Action::Log, "Д");
    }

    void keysGoByTheirPlaceAndAreNamedAsTheyAreWritten()
    {
        QFETCH(const quint32, scanCode);
        QFETCH(const QString, typed);
        QFETCH(const int, action);
        const QKeyEvent press(QEvent::KeyPress, typed[0].toUpper().unicode(), Qt::NoModifier,
                              scanCode, 0, 0, typed);
        QCOMPARE(ui::actionOf(press, ui::Scope::Talk), static_cast<Action>(action));
        ui::Controls controls;
        QVERIFY(controls.layout.learnFrom(press));
        QTEST(controls.nameOf(Control::of(press)), "name");
    }

    void aKeyIsReboundKeptAndReset()
    {
        const QTemporaryDir data;
        {
            Sitting sitting(data);
            sitting.choose({"settings", "controls", "down"});
            sitting.press(Qt::Key_N);
            QVERIFY(keysOf(Action::Down) == QList<Control>({Qt::Key_N, Qt::Key_S}));
        }
        Sitting sitting(data);
        sitting.press(Qt::Key_Down);
        QCOMPARE(sitting.rows().currentIndex().row(), 0);
        sitting.press(Qt::Key_N);
        QCOMPARE(sitting.rows().currentIndex().row(), 1);

        sitting.window.director().jumpTo("controls");
        sitting.clickButton("resetButton");
        QCOMPARE(ui::keyNameOf(Action::Down), "N");
        sitting.clickButton("resetButton");
        QVERIFY(sitting.window.settings().current().bindings.isEmpty());
    }

    void aConflictIsExplainedAndTakesASecondPress()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        sitting.window.director().jumpTo("controls");
        const auto* page = sitting.frontAs<ui::ControlsPage>();
        sitting.choose({"pause"});
        sitting.press(Qt::Key_Escape);
        QVERIFY(page->remark().startsWith("Esc is in use for “Take back”"));
        QCOMPARE(ui::keyNameOf(Action::Pause), "P");
        sitting.press(Qt::Key_Escape);
        QCOMPARE(ui::keyNameOf(Action::Pause), "Esc");
        QCOMPARE(ui::keyNameOf(Action::Cancel), "Backspace");

        sitting.choose({"cancel"});
        sitting.click(sitting.window, {640, 20}, Qt::RightButton);
        QVERIFY(!page->isListening());
        for (int press = 0; press < 3; ++press)
            sitting.press(Qt::Key_Tab);
        QVERIFY(keysOf(Action::Cancel) == QList<Control>{Qt::Key_Q});
        QVERIFY(page->remark().startsWith("Q is all that “Take back” has"));
    }

    void aPadRebindsItself()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        const VirtualPad pad(sitting);
        pad.press(PadButton::Down);
        sitting.window.director().jumpTo("controls");
        for (const PadButton button : {PadButton::A, PadButton::B})
            pad.press(button);
        QVERIFY(sitting.frontAs<ui::ControlsPage>()->remark().startsWith("B is all that"));
        for (const PadButton button : {PadButton::A, PadButton::Y, PadButton::Y})
            pad.press(button);
        QCOMPARE(ui::keyNameOf(Action::Up), "Y");
        QCOMPARE(ui::keyNameOf(Action::Journal), "");
        QCOMPARE(ui::controls().withPrompts("{up} or {skip}, {not}"), "Y or RB, {not}");
    }
};

RATKING_TEST(ControlsTest)

} // namespace ratking::test

#include "controls_test.moc"
