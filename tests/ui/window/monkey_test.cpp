#include "tests/ui/window/sitting.h"
#include "ui/cave/cave_view.h"
#include "ui/duel/duel_view.h"
#include "ui/input/keymap.h"
#include "ui/world/room_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QWindow>

namespace ratking::test {
namespace {

/// Presses, clicks and resizes at random. The window is small and seldom painted, to be quick.
class Monkey {
public:
    Monkey(Sitting& sitting, quint32 seed) : m_sitting(sitting), m_dice(seed)
    {
        for (const ui::Action action : ui::Keymap::actions()) {
            for (const ui::Device device : {ui::Device::Keyboard, ui::Device::Pad}) {
                for (const ui::Control control : ui::Keymap().controlsOf(action, device)) {
                    // Mostly what leads on, or it would spend its life in the pause menu.
                    m_keys << QList<int>(action <= ui::Action::Confirm ? 4 : 1, control.code());
                }
            }
        }
        m_keys << Qt::Key_Control << Qt::Key_Delete << Qt::Key_Home << Qt::Key_unknown << 0;
        window().setMinimumSize(0, 0);
        resize();
    }

    template <typename Item>
    Item anyOf(const QList<Item>& items)
    {
        return items[m_dice.bounded(items.size())];
    }

    void doSomething()
    {
        const int roll = m_dice.bounded(1000);
        if (roll < 600)
            useKey();
        else if (roll < 900)
            useMouse();
        else if (roll < 930)
            turnWheel();
        else if (roll < 980)
            letTimePass();
        else if (roll < 990)
            window().grab();
        else if (roll < 996)
            lookAway();
        else
            resize();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!window().isVisible()) { // It has found Quit.
            window().show();
            QVERIFY(QTest::qWaitForWindowActive(&window()));
        }
    }

private:
    ui::MainWindow& window() const { return m_sitting.window; }
    void send(QEvent&& event) const
    {
        QCoreApplication::sendEvent(window().windowHandle(), &event);
    }

    /// Some keys are left down, and some come up that never were.
    void useKey()
    {
        const int key = anyOf(m_keys);
        const QString text = key < 0x7f ? QString(QChar(key).toLower()) : QString();
        const auto modifiers = m_dice.bounded(10) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
        if (m_dice.bounded(10) > 0)
            send(QKeyEvent(QEvent::KeyPress, key, modifiers, text, m_dice.bounded(10) == 0));
        if (m_dice.bounded(4) > 0)
            send(QKeyEvent(QEvent::KeyRelease, key, modifiers, text));
    }

    /// Half the time it aims at a button or a list.
    QPoint somewhere()
    {
        QList<QWidget*> targets = window().stage().front()->findChildren<QWidget*>();
        targets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
        const QWidget* target =
            targets.isEmpty() || m_dice.bounded(2) == 0 ? &window() : anyOf(targets);
        return target->mapTo(&window(), QPoint(m_dice.bounded(-2, target->width() + 2),
                                               m_dice.bounded(-2, target->height() + 2)));
    }

    void useMouse()
    {
        const QPoint at = somewhere();
        const Qt::MouseButton button =
            anyOf(QList<Qt::MouseButton>(8, Qt::LeftButton)
                  + QList{Qt::RightButton, Qt::MiddleButton, Qt::BackButton});
        const auto sendMouse = [&](QEvent::Type type, Qt::MouseButton changed, bool down) {
            send(QMouseEvent(type, at, window().mapToGlobal(at), changed,
                             down ? button : Qt::NoButton, Qt::NoModifier));
        };
        sendMouse(QEvent::MouseMove, Qt::NoButton, false);
        const int clicks = anyOf(QList{0, 1, 1, 1, 2});
        for (int click = 0; click < clicks; ++click) {
            sendMouse(click == 0 ? QEvent::MouseButtonPress : QEvent::MouseButtonDblClick, button,
                      true);
            if (m_dice.bounded(10) == 0)
                useKey();
            sendMouse(QEvent::MouseButtonRelease, button, false);
        }
    }

    void turnWheel()
    {
        const QPoint at = somewhere();
        send(QWheelEvent(at, window().mapToGlobal(at), {}, {0, m_dice.bounded(-360, 360)},
                         Qt::NoButton, {}, Qt::NoScrollPhase, false));
    }

    void letTimePass()
    {
        const std::chrono::milliseconds time(m_dice.bounded(1500));
        if (auto* room = m_sitting.frontAs<ui::RoomView>())
            room->advance(time);
        else if (auto* cave = m_sitting.frontAs<ui::CaveView>())
            cave->advance(time);
        else if (auto* duel = m_sitting.frontAs<ui::DuelView>())
            duel->advance(std::chrono::duration<qreal>(time).count());
        QCoreApplication::processEvents();
    }

    void lookAway() const
    {
        if (QWidget* focused = QApplication::focusWidget()) {
            focused->clearFocus();
            focused->setFocus();
        }
    }

    /// Few sizes, as every picture is drawn afresh for each.
    void resize()
    {
        window().setWindowState(Qt::WindowNoState);
        window().resize(anyOf(QList<QSize>{{320, 180}, {320, 400}, {500, 180}, {257, 149}}));
        QCoreApplication::processEvents();
    }

    Sitting& m_sitting;
    QRandomGenerator m_dice;
    QList<int> m_keys;
};

} // namespace

/// RATKING_MONKEY_EVENTS asks for a longer run, in every kind of scene; RATKING_MONKEY_SEED for
/// another.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void aClickEndsWithThePageThatItBeganOn()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        sitting.choose({"settings"});
        QWindow* window = sitting.window.windowHandle();
        const auto* back = sitting.window.stage().front()->findChild<QWidget*>("backButton");
        const QPoint at = back->mapTo(&sitting.window, back->rect().center());
        QTest::mousePress(window, Qt::LeftButton, {}, at);
        sitting.press(Qt::Key_Escape);
        QTest::mouseRelease(window, Qt::LeftButton, {}, at);
        QCOMPARE(sitting.window.stage().pages().size(), 1);
    }

    void nothingCrashesHangsOrLosesTheKeys()
    {
        constexpr int eventsInAScene = 300;
        QStringList scenes{"title",
                           "controls",
                           "party",
                           "journal-story",
                           "duel",
                           "cutscene",
                           "room:hall",
                           "duel-abilities",
                           "node:CloakroomRest",
                           "encounter:records_pair"};
        const int asked = qEnvironmentVariableIntValue("RATKING_MONKEY_EVENTS");
        const int events = asked > 0 ? asked : eventsInAScene * static_cast<int>(scenes.size());
        const QStringList all = ui::Director::sceneNames(shipped());
        if (asked > 0)
            scenes << all.filter(QRegularExpression("^[^:]*$"));

        const QTemporaryDir data;
        Sitting sitting(data);
        Monkey monkey(sitting, qEnvironmentVariableIntValue("RATKING_MONKEY_SEED"));
        for (int done = 0; done < events; done += eventsInAScene) {
            const QString scene = scenes.isEmpty() ? monkey.anyOf(all) : scenes.takeFirst();
            if (asked > 0)
                qInfo("%d: %s", done, qPrintable(scene));
            QVERIFY2(sitting.window.director().jumpTo(scene), qPrintable(scene));
            for (int event = 0; event < eventsInAScene; ++event) {
                monkey.doSomething();
                const QWidget* front = sitting.window.stage().front();
                const QWidget* focused = sitting.window.focusWidget();
                QVERIFY2(front && front->isVisible(), qPrintable(scene));
                QVERIFY2(focused && focused->isVisible() && front->isAncestorOf(focused),
                         qPrintable(scene + ": " + sitting.front()));
            }
            if (const ui::Play* play = sitting.window.director().play();
                play && play->playthrough()) {
                Diagnostics problems;
                campaign::loadGame({"save", saveGame(sitting.game())}, shipped(), problems);
                QCOMPARE(english(problems), "");
            }
            sitting.window.settings().change({});
        }
    }
};

RATKING_TEST(MonkeyTest)

} // namespace ratking::test

#include "monkey_test.moc"
