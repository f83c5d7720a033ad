#include "tests/support/shipped.h"
#include "tests/support/sparring.h"
#include "tests/support/suite.h"
#include "tests/ui/battle/bout.h"
#include "ui/battle/battlefield.h"
#include "ui/battle/move_panel.h"
#include "ui/battle/order_delegate.h"
#include "ui/battle/passage.h"
#include "ui/battle/repertoire.h"
#include "ui/battle/set_pieces.h"
#include "ui/battle/symptoms.h"
#include "ui/text/move_words.h"

#include <QAbstractItemView>
#include <QSignalSpy>

using namespace ratking;
using battle::Slot;
using test::Bout;
using test::enemy;
using test::member;

class EffectsTest : public QObject {
    Q_OBJECT

    /// Only the outline of what is painted, so that colour cannot be what tells two apart.
    static QImage outlineOf(const std::function<void(QPainter&)>& paint)
    {
        QImage image(640, 512, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(painter);
        painter.end();
        return image.convertToFormat(QImage::Format_Alpha8);
    }

    static QImage outlineAfter(ui::Flourishes& flourishes, qreal seconds)
    {
        flourishes.advance(seconds);
        return outlineOf([&](QPainter& painter) { flourishes.paint(painter); });
    }

    /// Each value of the enum paints something, and no two the same.
    template <typename Enum>
    static void verifyAllDiffer(const std::function<QImage(Enum)>& outline)
    {
        QList<QImage> seen{outlineOf([](QPainter&) {})};
        for (const Enum each : allOf<Enum>()) {
            const QImage image = outline(each);
            QVERIFY2(!seen.contains(image), nameOf(each).data());
            seen << image;
        }
    }

    static const ui::Troupe& troupeOf(const Bout& bout)
    {
        return bout.view.findChild<ui::Battlefield*>()->troupe();
    }

private slots:
    void everyFamilyHasAShapeOfItsOwn()
    {
        verifyAllDiffer<battle::Family>([](battle::Family family) {
            ui::Flourishes flourishes;
            ui::repertoire::perform(flourishes, family, {{80, 300}, {400, 300}}, 0.3);
            return outlineAfter(flourishes, 0.45);
        });
    }

    void everyPrimeAndDetonationHasAShapeOfItsOwn()
    {
        verifyAllDiffer<battle::PrimeType>([](battle::PrimeType type) {
            ui::Flourishes flourishes;
            ui::setPieces::prime(flourishes, type, {300, 300});
            return outlineAfter(flourishes, 0.4);
        });
        verifyAllDiffer<battle::PrimeType>([](battle::PrimeType type) {
            ui::Flourishes flourishes;
            ui::setPieces::detonate(flourishes, type, {300, 300}, 1);
            return outlineAfter(flourishes, 0.7);
        });
    }

    void everyStatusShowsOnTheFigure()
    {
        verifyAllDiffer<battle::Status>([](battle::Status status) {
            ui::EntityCard card;
            card.statuses[status] = 1;
            return outlineOf([&](QPainter& painter) {
                ui::paintSymptoms(painter, card, {200, 200, 120, 220}, {230, 200, 60, 60}, 1);
            });
        });
    }

    void aMoveThatNamesNoFamilyGetsOneFromItsEffects()
    {
        const battle::Rulebook& rules = test::shipped().rules;
        using enum battle::Family;
        for (const auto& [id, family] : {std::pair("ember", Fire),
                                         {"ice_bucket", Frost},
                                         {"lights_out", Lull},
                                         {"help_up", Mend},
                                         {"shake_out", Sweep},
                                         {"cheer_on", Rally},
                                         {"shoes_off", Hex},
                                         {"guard", Ward},
                                         {"swipe", Blow},
                                         {"quick_save", Time}}) {
            battle::Move move = rules[*rules.findMove(id)];
            move.family.reset();
            QVERIFY2(familyOf(move) == family, id);
        }
        QVERIFY(familyOf(rules[*rules.findMove("swipe")]) == Blade);
    }

    void aFrogLooksLikeAFrog()
    {
        Bout bout(test::scenarioFrom(member("a", "moves = ['pond_life']") + enemy("x") + enemy("y")
                                     + "[[turns]]"));
        bout.confirmTurn();
        bout.watch();
        QCOMPARE(troupeOf(bout)[Slot{1}].figure(), "frog");
        QVERIFY(troupeOf(bout)[Slot{2}].figure() != "frog");
    }

    void theCharmedCrossTheStage()
    {
        Bout bout(test::scenarioFrom(member("a", "moves = ['usual_table']") + enemy("x")
                                     + enemy("y") + "[[turns]]"));
        QVERIFY(troupeOf(bout).markOf(Slot{1}).feet.x() > 640);
        bout.confirmTurn();
        bout.watch();
        QVERIFY(troupeOf(bout).markOf(Slot{1}).feet.x() < 640);
        QCOMPARE(troupeOf(bout).at(troupeOf(bout).markOf(Slot{1}).tag.center()), Slot{1});
    }

    void theOrderBarReshuffles()
    {
        Bout bout(test::scenarioFrom(member("a", "moves = ['shoes_off']") + enemy("x") + enemy("y")
                                     + "[[turns]]"));
        const auto* order = bout.view.findChild<ui::OrderDelegate*>();
        bout.view.advance(5);
        QVERIFY(!order->isShuffling());
        bout.confirmTurn();
        bout.press({Qt::Key_Tab});
        bout.view.advance(0.02);
        QVERIFY(order->isShuffling());
        bout.view.advance(5);
        QVERIFY(!order->isShuffling());
    }

    void aBossIsBilledAndCanBeSkipped()
    {
        Bout bout(test::shippedScenario("combo"));
        const QSignalSpy cues(&bout.view, &ui::Screen::cue);
        bout.view.begin(bout.fight, ui::Words(test::shipped().texts),
                        {.backdrop = "hall", .boss = Slot{2}});
        QCOMPARE(cues.last().first(), "boss_enter");
        bout.view.advance(2);
        const auto* field = bout.view.findChild<ui::Battlefield*>();
        QVERIFY(!field->isCalm());
        bout.press({Qt::Key_Tab});
        QVERIFY(field->isCalm());
    }

    void theLogLeavesOutApThatStaysAsItWas()
    {
        Bout bout(
            test::scenarioFrom(member("a", "moves = ['recover_ap']") + enemy("x") + "[[turns]]"));
        bout.confirmTurn();
        bout.watch();
        QVERIFY(bout.log().join('\n').contains("Recover AP"));
        QVERIFY(!bout.log().join('\n').contains("stays at"));
    }

    void theForecastLeavesTheLogMostOfItsPanel()
    {
        Bout bout(test::shippedScenario("full_house"));
        bout.press({Qt::Key_E, Qt::Key_E, Qt::Key_E, Qt::Key_E, Qt::Key_E, Qt::Key_E});
        QVERIFY(bout.list("log").height() > bout.view.findChild<QWidget*>("forecast")->height());
    }

    void everyMoveIsDescribedInReadableType()
    {
        const content::Content& content = test::shipped();
        for (const battle::MoveId id : content.rules.movesWith(battle::Access::Orb)) {
            const ui::Passage words(
                describe(content.rules[id], content.rules, ui::Words(content.texts)),
                ui::theme::figureFont(12), ui::MovePanel::notesRoom.width());
            QVERIFY2(words.size().height() <= ui::MovePanel::notesRoom.height(),
                     content.rules[id].id.c_str());
        }
    }
};

RATKING_TEST(EffectsTest)
#include "effects_test.moc"
