#include "ui/world/captions.h"

#include "ui/input/controls.h"
#include "ui/stage/art.h"
#include "ui/stage/prompt.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/world/easel.h"

#include <QFontMetricsF>
#include <QPainterPath>

namespace ratking::ui {
namespace {

constexpr QRectF headingBox{0, 0, 1280, 140};
constexpr QRectF facesBox{0, 640, 400, 80};
constexpr qreal promptHeight = 30;
constexpr qreal promptPadding = 14;
constexpr qreal promptGap = 9;

QFont verbFont()
{
    return theme::titleFont(18);
}

QFont nameFont()
{
    return theme::speechFont(17, true);
}

QFont keyFont()
{
    return theme::figureFont(13, QFont::Bold);
}

qreal widthOf(const QString& text, const QFont& font, qreal most)
{
    return std::min(QFontMetricsF(font).horizontalAdvance(text), most);
}

qreal keyCapWidth(const QString& key)
{
    return std::max(18.0, widthOf(key, keyFont(), 80) + 8);
}

void paintMouse(QPainter& painter, const QRectF& cap)
{
    const QRectF body = cap.adjusted(2, -1, -2, 1);
    QPainterPath shape;
    shape.addRoundedRect(body, 6.5, 7);
    QPainterPath button;
    button.addRect(QRectF(body.topLeft(), QSizeF(body.width() / 2, 9)));
    painter.fillPath(shape, theme::paper);
    painter.fillPath(shape & button, theme::party);
    painter.setPen(QPen(theme::ink, 1.2));
    painter.drawLine(QLineF(body.left(), body.top() + 9, body.right(), body.top() + 9));
    painter.drawLine(QLineF(body.center().x(), body.top(), body.center().x(), body.top() + 9));
}

void paintGloom(QPainter& painter)
{
    QRadialGradient dark(QPointF(0.5, 0.5), 0.74);
    dark.setCoordinateMode(QGradient::ObjectMode);
    dark.setStops({{0.55, theme::faded(theme::ink, 0)},
                   {0.8, theme::faded(theme::ink, 0.22)},
                   {1, theme::faded(theme::ink, 0.6)}});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(stageRect, dark);
}

void paintHeading(QPainter& painter, const Surround::Contents& contents)
{
    const QString chapter = contents.chapter.toUpper();
    const QFont chapterFont = theme::titleFont(30);
    const QFont roomFont = theme::speechFont(21, true);
    const QFont goalFont = theme::figureFont(14, QFont::Medium);
    const QRectF chapterBox(24, 12, widthOf(chapter, chapterFont, 420), 32);
    const QRectF roomBox(chapterBox.right() + 20, 14, widthOf(contents.room, roomFont, 420), 32);
    const QRectF goalBox(24, 45, widthOf(contents.goal, goalFont, 860), 20);

    QRadialGradient gloom(QPointF(0.2, 0), 0.8);
    gloom.setCoordinateMode(QGradient::ObjectMode);
    gloom.setStops({{0.4, theme::faded(theme::ink, 0.96)},
                    {0.65, theme::faded(theme::ink, 0.7)},
                    {1, theme::faded(theme::ink, 0)}});
    painter.fillRect(QRectF(0, 0, 1.6 * std::max(roomBox.right(), goalBox.right()), 170), gloom);
    theme::paintLabel(painter, chapterBox, chapter, chapterFont, theme::paper);
    theme::paintLabel(painter, roomBox, contents.room, roomFont, theme::quiet);
    theme::paintLabel(painter, goalBox, contents.goal, goalFont, theme::paper);
}

void paintFaces(QPainter& painter, const QStringList& party)
{
    QRectF box(16, 656, 60, 50);
    for (const QString& member : party) {
        theme::paintSlip(painter, box, theme::party, theme::ink);
        art::paint(painter, "faces/" + member, {box.center().x() - 26, box.bottom() - 53, 52, 52});
        box.translate(62, 0);
    }
}

/// A slip with a picture and a few words, which ends at `right`. Gives where the next one ends.
qreal paintFinding(QPainter& painter, qreal right, const QString& picture, const QString& words)
{
    const QFont font = theme::figureFont(14, QFont::DemiBold);
    const qreal wordsWidth = widthOf(words, font, 170);
    const qreal width = words.isEmpty() ? 52 : wordsWidth + 62;
    const QRectF slip(right - width, 12, width, 30);
    theme::paintSlip(painter, slip, theme::panel, theme::ink, 6);
    QRectF icon({}, art::naturalSize(picture).scaled(34, 34, Qt::KeepAspectRatio));
    icon.moveCenter({slip.left() + 26, slip.center().y() - 1});
    art::paint(painter, picture, icon);
    theme::paintLabel(painter, {slip.left() + 48, slip.top(), wordsWidth + 1, slip.height()}, words,
                      font, theme::paper);
    return slip.left() - 2;
}

} // namespace

QString Prompt::verbFor(const world::Piece& piece, bool shut)
{
    if (piece.is<world::Rest>())
        return tr("REST");
    if (piece.is<world::Person>())
        return tr("TALK");
    if (piece.is<world::Enemy>())
        return tr("CONFRONT");
    if (piece.is<world::Exit>())
        return shut ? tr("TRY THE DOOR") : tr("GO THROUGH");
    if (piece.is<world::Door>())
        return shut ? tr("TRY THE LOCK") : tr("UNLOCK");
    if (piece.is<world::Cache>())
        return tr("OPEN");
    return piece.is<world::Station>() ? tr("TRAVEL") : tr("EXAMINE");
}

QRectF Prompt::box() const
{
    qreal width = 2 * promptPadding + keyCapWidth(key) + promptGap + widthOf(verb, verbFont(), 240);
    if (!name.isEmpty())
        width += promptGap + widthOf(name, nameFont(), 360);
    const QRectF room = stageRect.adjusted(8, 8, -8 - width, -8 - promptHeight);
    return {std::clamp(anchor.x() - width / 2, room.left(), room.right()),
            std::clamp(anchor.y() - promptHeight - 10, room.top(), room.bottom()), width,
            promptHeight};
}

void Prompt::paint(QPainter& painter) const
{
    QRectF rest = box();
    theme::paintSlip(painter, rest, theme::ink, theme::faded(theme::paper, 0.35), 6);

    const QRectF cap(rest.left() + promptPadding, rest.center().y() - 9, keyCapWidth(key), 18);
    if (key.isEmpty()) {
        paintMouse(painter, cap);
    } else if (controls().device == Device::Pad) {
        prompt::paint(painter, cap.adjusted(-2, -4, 2, 4), Action::Confirm, keyFont(), theme::paper,
                      Qt::AlignHCenter);
    } else {
        painter.fillRect(cap, theme::paper);
        theme::paintLabel(painter, cap, key, keyFont(), theme::ink, Qt::AlignHCenter);
    }
    rest.setLeft(cap.right() + promptGap);
    rest.setRight(rest.right() - promptPadding + 1);
    const qreal used = theme::paintLabel(painter, rest, verb, verbFont(), theme::paper);
    if (!name.isEmpty())
        theme::paintLabel(painter, rest.adjusted(used + promptGap, 0, 0, 0), name, nameFont(),
                          theme::lamplight);
}

void Surround::paintVignette(QPainter& painter)
{
    const Easel easel(painter, {});
    if (std::exchange(m_vignetteDensity, easel.density()) != easel.density())
        m_vignette = easel.cut(stageRect, paintGloom);
    easel.lay(m_vignette, stageRect, {});
}

void Surround::paintCaptions(QPainter& painter, const Contents& contents)
{
    const Easel easel(painter, {});
    if (std::exchange(m_captionDensity, easel.density()) != easel.density()
        || m_contents != contents) {
        m_contents = contents;
        m_heading = easel.cut(headingBox, [&](QPainter& offstage) {
            paintHeading(offstage, contents);
            paintFindings(offstage, contents);
        });
        m_faces =
            easel.cut(facesBox, [&](QPainter& offstage) { paintFaces(offstage, contents.party); });
    }
    easel.lay(m_heading, headingBox, {});
    easel.lay(m_faces, facesBox, {});
}

/// From the top right corner, leftward. Keys are named while there is room to name them all.
void Surround::paintFindings(QPainter& painter, const Contents& contents)
{
    qreal right = stageRect.right() - 16;
    if (contents.caches > 0) {
        right = paintFinding(painter, right, QStringLiteral("props/cache"),
                             tr("%1 of %2").arg(contents.cachesFound).arg(contents.caches));
    }
    for (const QString& key : contents.keys)
        right = paintFinding(painter, right, QStringLiteral("props/key"),
                             contents.keys.size() > 2 ? QString() : key);
}

} // namespace ratking::ui
