#include "tests/ui/window/sitting.h"
#include "ui/story/dialogue_view.h"
#include "ui/story/history_model.h"
#include "ui/world/room_view.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QDirIterator>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>

namespace ratking::test {

/// A player who has the game read aloud.
class Listener : public Sitting {
public:
    explicit Listener(const QTemporaryDir& data) : Sitting(data)
    {
        QObject::connect(&window.narrator(), &ui::Narrator::spoken, &window,
                         [this](const QString& text) { m_heard += text; });
        window.settings().change({.battleSpeed = ui::BattleSpeed::Instant, .selfVoicing = true});
    }

    /// What has been said since this was last asked.
    QString heard()
    {
        window.narrator().catchUp();
        return std::exchange(m_heard, {});
    }
    QString after(Qt::Key key)
    {
        press(key);
        return heard();
    }

private:
    QString m_heard;
};

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasANameAndEveryScreenIsHeard()
    {
        const QTemporaryDir data;
        Listener listener(data);
        QStringList faults;
        for (const QString& scene : ui::Director::sceneNames(shipped())) {
            if (scene.contains(':'))
                continue;
            QVERIFY(listener.window.director().jumpTo(scene));
            listener.window.settings().change({});
            listener.heard();
            listener.window.settings().change({.selfVoicing = true});
            ui::Screen& screen = listener.window.stage().beingRead();
            if (listener.heard().isEmpty())
                faults << scene + " is silent";
            if (!screen.hasFocus() && !qobject_cast<QLineEdit*>(QApplication::focusWidget()))
                faults << scene + " lacks the focus";
            for (QWidget* part : screen.findChildren<QWidget*>() + QWidgetList{&screen}) {
                const bool isControl = part->inherits("QAbstractButton")
                                       || part->inherits("QListView") || part->inherits("QTreeView")
                                       || part->inherits("QTableView")
                                       || part->inherits("QLineEdit") || part == &screen;
                if (isControl && part->isVisible()
                    && QAccessible::queryAccessibleInterface(part)
                           ->text(QAccessible::Name)
                           .isEmpty())
                    faults << scene + ": " + part->metaObject()->className() + ' '
                                  + part->objectName() + " has no name";
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aMenuIsReadOnceAndThenRowByRowFromTheTop()
    {
        const QTemporaryDir data;
        Listener listener(data);
        listener.choose({"settings"});
        const QString page = listener.heard();
        QVERIFY2(page.contains("settings") && page.endsWith("Music: 8."), qPrintable(page));
        QCOMPARE(listener.heard(), "");
        QCOMPARE(listener.after(Qt::Key_Left), "Music: 7.");
        QCOMPARE(listener.after(Qt::Key_Down), "Effects: 8.");
        QCOMPARE(listener.after(Qt::Key_Down), "Text speed: Normal.");
    }

    void oneKeySwitchesItAnywhere()
    {
        const QTemporaryDir data;
        Listener listener(data);
        listener.heard();
        QCOMPARE(listener.after(Qt::Key_V), "Reading aloud is off.");
        QCOMPARE(listener.after(Qt::Key_Down), "");
        QVERIFY(listener.after(Qt::Key_V).startsWith("Reading aloud."));
    }

    void oneKeyFillsTheScreenAndIsRemembered()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        sitting.press(Qt::Key_F11);
        QVERIFY(sitting.window.isFullScreen());
        QVERIFY(ui::Settings(data.filePath("settings.ini")).current().fullScreen);
        sitting.press(Qt::Key_F11);
        QVERIFY(!sitting.window.isFullScreen());
    }

    void everyLineAndAnswerIsRead()
    {
        const QTemporaryDir data;
        Listener listener(data);
        listener.window.settings().change(
            {.textSpeed = ui::TextSpeed::Instant, .selfVoicing = true});
        QVERIFY(listener.window.director().jumpTo("node:Opening"));
        int lines = 0;
        for (int beat = 0; beat < 60 && listener.game().conversation()->options.empty(); ++beat) {
            if (const auto* talk = listener.frontAs<ui::DialogueView>()) {
                const QString line =
                    talk->history().index(talk->history().rowCount() - 1).data().toString();
                const QString said = listener.heard();
                QVERIFY2(said.contains(line), qPrintable(said + " / " + line));
                ++lines;
            }
            listener.press(Qt::Key_E);
        }
        QVERIFY(lines > 0);
        const QString answers = listener.heard();
        QVERIFY2(answers.contains("Answer 1: ") && answers.contains("Answer 2: "),
                 qPrintable(answers));
    }

    void aBattleIsReadPickByPickAndThenItsLog()
    {
        const QTemporaryDir data;
        Listener listener(data);
        listener.window.director().playScenario(scenarioFrom(R"(
            title = "Heard"
            luck = "never"
            party = [{ id = "ann", hp = 400, ap = 100, attack = 100, defense = 100, speed = 100, moves = ["swipe"] }]
            enemies = [{ id = "rat", hp = 777, ap = 100, attack = 1, defense = 100, speed = 1, moves = ["swipe"] }]
        )"));
        const QString opening = listener.heard();
        QVERIFY2(opening.contains("400 of 400 HP, 100 AP. Swipe, 5 AP."), qPrintable(opening));
        for (int turn = 0; turn < 2; ++turn) {
            const QString target = listener.after(Qt::Key_E);
            QVERIFY2(target.startsWith("Target: ") && !target.contains("777"), qPrintable(target));
            QVERIFY(listener.after(Qt::Key_E).endsWith("Confirm to play the turn."));
            const QString log = listener.after(Qt::Key_E);
            QVERIFY2(log.contains("ann uses Swipe on rat. ann spends 5 AP."), qPrintable(log));
        }
    }

    void theMapAndTheTimetableAreReadAsSentences()
    {
        const QTemporaryDir data;
        Listener listener(data);
        QVERIFY(listener.window.director().jumpTo("journal-map"));
        const QString map = listener.heard();
        QVERIFY2(map.contains(QRegularExpression("From [^.]+, where you are: [^.]+\\. From ")),
                 qPrintable(map));
        QVERIFY(listener.window.director().jumpTo("notebook"));
        listener.frontAs<ui::DialogueView>()->settle();
        listener.heard();
        const QString timetable = listener.after(Qt::Key_E);
        QCOMPARE(timetable.count("The death"), 1);
        QVERIFY2(timetable.contains(QRegularExpression(
                     "The General was seen: [^.;]+, The flies; [^.;]+, The bar\\.")),
                 qPrintable(timetable));
    }

    void theListWalksThePartyToWhatIsChosen()
    {
        const QTemporaryDir data;
        Listener listener(data);
        QVERIFY(listener.window.director().jumpTo("room:hall"));
        listener.clickButton("roomWalk");
        QCOMPARE(listener.front(), "surroundings");
        listener.press(Qt::Key_Escape);
        listener.press(Qt::Key_T);
        QCOMPARE(listener.front(), "surroundings");
        const world::Room& hall = listener.game().walk().room();
        const QStringList ids = listener.rowIds();
        const auto isExit = [&](const QString& id) {
            const world::Piece* piece = hall.piece(id.toStdString());
            return piece && piece->is<world::Exit>()
                   && listener.game().progress().isOpen(*piece->as<world::Exit>());
        };
        const auto exit = std::ranges::find_if(ids, isExit);
        QVERIFY(exit != ids.end());
        listener.choose({*exit});
        for (int frame = 0; frame < 400 && listener.game().state().room == "hall"; ++frame)
            listener.frontAs<ui::RoomView>()->advance(std::chrono::milliseconds(50));
        QCOMPARE(listener.game().state().room,
                 hall.piece(exit->toStdString())->as<world::Exit>()->to.room.id);
    }

    void soundsAreCaptionedOnlyWhenAskedFor()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo("room:hall"));
        const ui::SoundCaption& caption = sitting.window.stage().soundCaption();
        emit sitting.window.director().cue("bell");
        QVERIFY(!caption.isVisible());
        sitting.window.settings().change({.captions = true});
        for (const char* sound : {"step", "alert", "cursor"})
            emit sitting.window.director().cue(sound);
        QVERIFY(caption.isVisible());
        QCOMPARE(caption.text(), "a sharp warning");
    }

    void everySoundInAScriptHasACaption()
    {
        static const QRegularExpression command(R"(<<sound (\w+))");
        QStringList sounds;
        for (QDirIterator files(sourcePath("resources"), {"*.yarn"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile script(files.next());
            QVERIFY(script.open(QIODevice::ReadOnly));
            for (const QRegularExpressionMatch& match :
                 command.globalMatch(QString(script.readAll())))
                sounds << match.captured(1);
        }
        QVERIFY(!sounds.isEmpty());
        for (const QString& sound : std::as_const(sounds))
            QVERIFY2(!ui::SoundCaption::wordsFor(sound, false).isEmpty(), qPrintable(sound));
    }
};

RATKING_TEST(AccessTest)

} // namespace ratking::test

#include "access_test.moc"
