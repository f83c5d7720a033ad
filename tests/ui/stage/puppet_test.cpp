#include "tests/support/shipped.h"
#include "tests/support/suite.h"
#include "ui/stage/art.h"
#include "ui/stage/puppet.h"
#include "ui/storage/files.h"

#include <QDir>
#include <QPainter>

using namespace ratking;
using namespace ratking::ui;

namespace {

constexpr QSize sheetSize(560, 480);
constexpr QPointF sheetFeet(280, 430);

QImage picture(const Puppet& puppet, qreal scale = 1, qreal pixelRatio = 1,
               Facing facing = Facing::Right)
{
    QImage image(sheetSize * scale * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    puppet.paint(painter, sheetFeet * scale, scale, facing);
    painter.end();
    return image;
}

/// The box round every pixel that is mostly opaque.
QRect inked(const QImage& image)
{
    QRect box;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(row[x]) > 127)
                box |= QRect(x, y, 1, 1);
        }
    }
    return box;
}

/// How many pixels are neither clear nor opaque.
int softPixels(const QImage& image)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int alpha = qAlpha(image.pixel(x, y));
            count += alpha > 16 && alpha < 240 ? 1 : 0;
        }
    }
    return count;
}

Puppet settledIn(const QString& id, Pose pose)
{
    Puppet puppet(id);
    puppet.play(pose);
    puppet.advance(2);
    return puppet;
}

/// Whether any enemy, or anyone in a room, is this figure on threads.
bool isEverThreaded(const std::string& puppet)
{
    const auto isThreadedEnemy = [&](const auto& entry) {
        return entry.second.puppet.id == puppet && !entry.second.threadless;
    };
    const auto isThreadedPerson = [&](const world::Piece& piece) {
        const auto* person = piece.as<world::Person>();
        return person && person->puppet.id == puppet && person->thread;
    };
    return std::ranges::any_of(test::shipped().enemies, isThreadedEnemy)
           || std::ranges::any_of(test::shipped().rooms, [&](const auto& entry) {
                  return std::ranges::any_of(entry.second.pieces, isThreadedPerson);
              });
}

QPointF firstPin(const Puppet& puppet)
{
    return puppet.threadPins({}, 1, Facing::Right).value(0);
}

} // namespace

class PuppetTest : public QObject {
    Q_OBJECT

private slots:
    void everyShippedFigurePaintsEveryPose_data()
    {
        QTest::addColumn<QString>("id");
        const QFileInfoList drawings = QDir(resourcePath("art/puppets")).entryInfoList({"*.svg"});
        QVERIFY(!drawings.isEmpty());
        for (const QFileInfo& drawing : drawings)
            QTest::newRow(qPrintable(drawing.baseName())) << drawing.baseName();
    }

    void everyShippedFigurePaintsEveryPose()
    {
        QFETCH(QString, id);
        QCOMPARE(test::english(Puppet::problems(id)), "");
        QVERIFY(Puppet::exists(id));
        QVERIFY(art::exists("faces/" + id));

        QList<QImage> seen;
        for (const Pose pose : allOf<Pose>()) {
            const char* name = nameOf(pose).data();
            const QImage image = picture(settledIn(id, pose));
            const QRect ink = inked(image);
            QVERIFY2(ink.width() > 40 && ink.height() > 40, name);
            QVERIFY2(std::abs(ink.bottom() - sheetFeet.y()) < 36, name);
            QVERIFY2(!seen.contains(image), name);
            seen.append(image);
        }
    }

    void everyThreadIsTiedToItsFigure_data() { everyShippedFigurePaintsEveryPose_data(); }

    void everyThreadIsTiedToItsFigure()
    {
        QFETCH(QString, id);
        const Puppet puppet = settledIn(id, Pose::Strike);
        for (const Facing facing : {Facing::Left, Facing::Right}) {
            const QImage image = picture(puppet, 1.5, 1, facing);
            const QList<QPointF> pins = puppet.threadPins(sheetFeet * 1.5, 1.5, facing);
            QVERIFY(!pins.isEmpty() || !isEverThreaded(id.toStdString()));
            for (const QPointF& pin : pins)
                QVERIFY(qAlpha(image.pixel(pin.toPoint())) > 127);
        }
        QVERIFY(settledIn(id, Pose::Down).threadPins({}, 1, Facing::Left).isEmpty());
    }

    void boundsFitTheIdleFigure()
    {
        const Puppet odile("odile");
        const QRectF ink = QRectF(inked(picture(odile))).translated(-sheetFeet);
        QVERIFY(odile.bounds().adjusted(-4, -4, 4, 4).contains(ink));
        QVERIFY(ink.adjusted(-20, -20, 20, 20).contains(odile.bounds()));
    }

    void facingLeftIsTheMirrorImage()
    {
        const Puppet clerk("clerk");
        const QRect left = inked(picture(clerk, 1, 1, Facing::Left));
        const QRect mirrored = inked(picture(clerk).mirrored(true, false));
        QVERIFY((left.topLeft() - mirrored.topLeft()).manhattanLength() <= 1);
        QVERIFY((left.bottomRight() - mirrored.bottomRight()).manhattanLength() <= 1);
    }

    void staysSharpWhenEnlarged()
    {
        // A sharp edge three times as long has three times the soft pixels; a stretched one, nine.
        const Puppet stoker("stoker");
        const int small = softPixels(picture(stoker));
        QVERIFY(softPixels(picture(stoker, 3)) < small * 4);
        QVERIFY(softPixels(picture(stoker, 1, 3)) < small * 4);
    }

    void easesFromWhereItIs()
    {
        Puppet clerk("clerk");
        const QPointF idle = firstPin(clerk);
        clerk.play(Pose::WindUp);
        clerk.advance(0.1);
        const QPointF midway = firstPin(clerk);
        QVERIFY(midway.x() < idle.x());
        QVERIFY(midway.x() > firstPin(settledIn("clerk", Pose::WindUp)).x());

        clerk.play(Pose::Strike);
        QCOMPARE(firstPin(clerk), midway);
    }

    void askingForThePresentPoseDoesNotRestartIt()
    {
        Puppet asked = settledIn("wren", Pose::Walk);
        Puppet leftAlone = asked;
        asked.play(Pose::Walk);
        asked.advance(0.2);
        leftAlone.advance(0.2);
        QCOMPARE(firstPin(asked), firstPin(leftAlone));
    }

    void onlyIdleAndWalkKeepMoving()
    {
        for (const Pose pose : allOf<Pose>()) {
            Puppet wren = settledIn("wren", pose);
            const QImage before = picture(wren, 0.5);
            wren.advance(0.3);
            QCOMPARE(picture(wren, 0.5) != before, pose == Pose::Idle || pose == Pose::Walk);
        }
    }

    void anUnknownPuppetIsEmpty()
    {
        const Puppet nobody = settledIn("nobody", Pose::Walk);
        QVERIFY(!Puppet::exists("nobody"));
        QVERIFY(test::english(Puppet::problems("nobody")).contains("nobody.svg"));
        QVERIFY(nobody.bounds().isEmpty());
        QVERIFY(nobody.threadPins({}, 1, Facing::Left).isEmpty());
        QVERIFY(inked(picture(nobody)).isEmpty());
    }
};

RATKING_TEST(PuppetTest)
#include "puppet_test.moc"
