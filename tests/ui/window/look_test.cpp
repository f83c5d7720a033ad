#include "tests/ui/window/proofreading.h"
#include "tests/ui/window/sitting.h"
#include "ui/battle/flourishes.h"
#include "ui/battle/set_pieces.h"
#include "ui/stage/proof.h"
#include "ui/stage/puppet.h"
#include "ui/stage/theme.h"
#include "ui/text/language.h"
#include "ui/text/pseudo_translator.h"
#include "ui/text/words.h"
#include "ui/window/reading_glass.h"

#include <QHelpEvent>
#include <QRegularExpression>

namespace ratking::test {

class LookTest : public QObject {
    Q_OBJECT

    template <typename Value>
    static void choose(Sitting& sitting, Value ui::Preferences::*setting, Value value)
    {
        ui::Preferences wanted = sitting.window.settings().current();
        wanted.*setting = value;
        sitting.window.settings().change(wanted);
    }

    static ui::Proof::Entry longestOn(QWidget& widget)
    {
        return std::ranges::max(ui::Proof::of(widget), {},
                                [](const ui::Proof::Entry& entry) { return entry.text.size(); });
    }

    static int lightOf(const QImage& picture)
    {
        return qGray(
            picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
    }

private slots:
    void cleanup()
    {
        ui::setLook({});
        ui::installLanguage("en");
    }

    void aLineOnTheStageFollowsTheSettings()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        QVERIFY(sitting.window.director().jumpTo("node:CloakroomRest"));
        QWidget& speech = *sitting.window.stage().front()->findChild<QWidget*>("speech");
        const int usual = longestOn(speech).size;
        choose(sitting, &ui::Preferences::textScale, 200);
        QCOMPARE(longestOn(speech).size, 2 * usual);
        choose(sitting, &ui::Preferences::readableFace, true);
        QCOMPARE(QFontInfo(longestOn(speech).wanted).family(), "OpenDyslexic");
    }

    void theReadingGlassEnlargesWhatCannotGrow()
    {
        const QTemporaryDir data;
        Sitting sitting(data);
        choose(sitting, &ui::Preferences::textScale, 200);
        QVERIFY(sitting.window.director().jumpTo("duel"));
        const QList<ui::SmallPrint> texts = ui::SmallPrint::on(*sitting.window.stage().front());
        sitting.press(Qt::Key_Z);
        QCOMPARE(sitting.front(), "reading-glass");
        QSet<QString> read;
        for (const ui::SmallPrint& text : texts) {
            QVERIFY(text.font.pixelSize() >= 20);
            const ui::Proof::Entry shown = longestOn(*sitting.window.stage().front());
            QVERIFY(!shown.isReduced());
            read << shown.text;
            sitting.press(Qt::Key_Tab);
        }
        QVERIFY(
            std::ranges::all_of(texts, [&](const auto& text) { return read.contains(text.text); }));
        sitting.press(Qt::Key_Z);
        QCOMPARE(sitting.front(), "duel");

        const QPoint spot = texts.first().box.center().toPoint();
        QHelpEvent resting(QEvent::ToolTip, spot, sitting.window.mapToGlobal(spot));
        QApplication::sendEvent(sitting.window.stage().front(), &resting);
        auto* loupe = sitting.window.findChild<ui::Loupe*>();
        QVERIFY(loupe->isVisible());
        QCOMPARE(longestOn(*loupe).text, texts.first().text);
        sitting.press(Qt::Key_Left);
        QVERIFY(loupe->isHidden());
    }

    void proofreadingFindsWhatDoesNotFit()
    {
        struct Careless : ui::Screen {
            void paintStage(QPainter& painter) override
            {
                const QFont font = ui::theme::figureFont(20);
                ui::theme::paintLabel(painter, {0, 0, 20, 24}, "Cramped", font, {});
                ui::theme::paintLabel(painter, {1260, 100, 200, 24}, "Outside", font, {});
                ui::theme::paintLabel(painter, {0, 200, 200, 24}, "Under", font, {});
                ui::theme::paintLabel(painter, {20, 204, 200, 24}, "Over", font, {});
            }
        } screen;
        const QStringList misfits = misfitsOn(screen);
        QCOMPARE(misfits.size(), 3);
        QVERIFY(misfits[0].startsWith("\"Cramped\" is set at"));
        QCOMPARE(misfits.sliced(1),
                 QStringList({"\"Outside\" is cut off", "\"Over\" runs into \"Under\""}));
    }

    void highContrastDimsTheBackdropAndOutlinesFigures()
    {
        const auto figure = [] {
            QImage picture(400, 400, QImage::Format_RGB32);
            picture.fill(ui::theme::ink);
            QPainter painter(&picture);
            ui::Puppet("wren").paint(painter, {200, 350}, 1, ui::Facing::Right);
            return picture;
        };
        const QTemporaryDir data;
        Sitting sitting(data);
        const QRect picture(640, 0, 640, 720);
        const int backdrop = lightOf(sitting.window.grab(picture).toImage());
        const int plain = lightOf(figure());
        choose(sitting, &ui::Preferences::highContrast, true);
        QVERIFY(lightOf(sitting.window.grab(picture).toImage()) < backdrop * 2 / 3);
        QVERIFY(lightOf(figure()) > plain);
    }

    void reducedMotionLeavesOnlyWordsThatHoldStill()
    {
        ui::setLook({.reducedMotion = true});
        ui::Flourishes flourishes;
        flourishes.slash({300, 300});
        ui::setPieces::prime(flourishes, battle::PrimeType::Heal, {300, 300});
        QVERIFY(flourishes.isEmpty());

        flourishes.pop({300, 300}, "12", ui::theme::paper, 40);
        flourishes.proclaim("Combo", "Twice", ui::theme::party);
        const auto after = [&](qreal seconds) {
            flourishes.advance(seconds);
            QImage picture(800, 400, QImage::Format_RGB32);
            picture.fill(Qt::black);
            QPainter painter(&picture);
            flourishes.paint(painter);
            return picture;
        };
        const QImage first = after(0.01);
        QVERIFY(lightOf(first) > 0);
        QCOMPARE(after(0.5), first);
    }

    void noFlashesKeepsTheHouseLightsSteady()
    {
        for (const bool steady : {false, true}) {
            ui::setLook({.noFlashes = steady});
            ui::Flourishes flourishes;
            ui::setPieces::spotlight(flourishes, {300, 300}, 100, 1);
            flourishes.slash({300, 300});
            QCOMPARE(flourishes.isEmpty(), steady);
        }
    }

    void theTheatreFillsAnyWindow_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QRect>("leftOver");
        QTest::newRow("smallest") << QSize(1024, 600) << QRect(0, 0, 1024, 12);
        QTest::newRow("square") << QSize(1280, 1024) << QRect(0, 880, 1280, 144);
        QTest::newRow("ultrawide") << QSize(2560, 720) << QRect(0, 0, 200, 720);
    }

    void theTheatreFillsAnyWindow()
    {
        QFETCH(const QSize, size);
        QFETCH(const QRect, leftOver);
        const QTemporaryDir data;
        Sitting sitting(data);
        sitting.window.resize(size);
        QTRY_COMPARE(sitting.window.stage().geometry().center(), QRect({}, size).center());
        const QSize stage = sitting.window.stage().size();
        QCOMPARE(stage.width() * 9, stage.height() * 16);
        QVERIFY(lightOf(sitting.window.grab(leftOver).toImage()) > qGray(ui::theme::ink.rgb()) + 4);
    }

    void thePseudoLocaleIsLongerAndKeepsItsMarkup()
    {
        static const QRegularExpression marks(R"(%\d|\{\d+\}|\[[^]]*\])");
        QVERIFY(ui::installLanguage("pseudo"));
        const ui::Words words(shipped().texts);
        for (const auto& [key, authored] : shipped().texts) {
            const QString english = QString::fromStdString(authored.text);
            const QString pseudo = words.text(key);
            for (const QRegularExpressionMatch& mark : marks.globalMatch(english))
                QVERIFY2(pseudo.contains(mark.captured()), qPrintable(pseudo));
            const QString bare = QString(english).remove(marks);
            if (bare.contains(QRegularExpression("[a-z]")) && !bare.contains(u'\\'))
                QVERIFY2(5 * QString(pseudo).remove(marks).size() >= 7 * bare.size(),
                         qPrintable(pseudo));
        }
        QCOMPARE(ui::PseudoTranslator::disguise("%n of %1"), "%n öfff %1");
    }
};

RATKING_TEST(LookTest)

} // namespace ratking::test

#include "look_test.moc"
