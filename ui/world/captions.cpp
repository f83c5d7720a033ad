#include "ui/world/captions.h"

#include "ui/input/controls.h"
#include "ui/stage/art.h"
#include "ui/stage/prompt.h"
#include "ui/stage/proof.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/story/paragraph.h"

#include <QPainterPath>

namespace ratking::ui {
namespace {

constexpr QRectF facesBox{0, 640, 400, 80};
constexpr qreal promptPadding = 14;
constexpr qreal promptGap = 9;

QRectF headingBox()
{
    return {0, 0, stageRect.width(), currentLook().between(140, 260)};
}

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
    return std::min(theme::labelSize(text, font).width(), most);
}

qreal keyCapWidth(const QString& key)
{
    return std::max(theme::grown(18), widthOf(key, keyFont(), 140) + 8);
}

void paintMouse(QPainter& painter, const QRectF& cap)
{
    const QRectF body = cap.adjusted(2, -1, -2, 1);
    const qreal buttons = body.top() + body.height() * 0.45;
    QPainterPath shape;
    shape.addRoundedRect(body, theme::grown(6.5), theme::grown(7));
    QPainterPath button;
    button.addRect(QRectF(body.topLeft(), QSizeF(body.width() / 2, body.height() * 0.45)));
    painter.fillPath(shape, theme::paper);
    painter.fillPath(shape & button, theme::party);
    painter.setPen(QPen(theme::ink, 1.2));
    painter.drawLine(QLineF(body.left(), buttons, body.right(), buttons));
    painter.drawLine(QLineF(body.center().x(), body.top(), body.center().x(), buttons));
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

/// The names keep to the left of `right`, and the goal runs on under whatever is there. Gives
/// the box of all three.
QRectF paintHeading(QPainter& painter, const Surround::Contents& contents, qreal right)
{
    const QString chapter = contents.chapter.toUpper();
    const QFont chapterFont = theme::titleFont(30);
    const QFont roomFont = theme::speechFont(21, true);
    const qreal height = currentLook().between(32, 66);
    const QRectF chapterBox(24, currentLook().between(12, 4),
                            widthOf(chapter, chapterFont, (right - 44) * 0.5), height);
    const QRectF roomBox(chapterBox.right() + 20, chapterBox.top() + 2,
                         widthOf(contents.room, roomFont, right - chapterBox.right() - 36), height);
    const QFont goalFont = theme::figureFont(14, QFont::Medium);
    const qreal goalWidth = widthOf(contents.goal, goalFont, currentLook().between(860, 1000)) + 4;
    const Paragraph goal =
        Paragraph::fitted(contents.goal, {}, goalFont, {goalWidth, theme::grown(42)});
    const QRectF goalBox(24, chapterBox.bottom() + 2, goalWidth, goal.height());

    const QRectF words = chapterBox | roomBox | goalBox;
    if (currentLook().highContrast || currentLook().isEnlarged()) {
        theme::paintSlip(painter, words.adjusted(-60, -20, 30, 10), theme::faded(theme::ink, 0.88),
                         Qt::transparent, 18);
    } else {
        QRadialGradient gloom(QPointF(0.2, 0), 0.8);
        gloom.setCoordinateMode(QGradient::ObjectMode);
        gloom.setStops({{0.4, theme::faded(theme::ink, 0.96)},
                        {0.65, theme::faded(theme::ink, 0.7)},
                        {1, theme::faded(theme::ink, 0)}});
        painter.fillRect(QRectF(0, 0, 1.6 * words.right(), 170), gloom);
    }
    theme::paintLabel(painter, chapterBox, chapter, chapterFont, theme::paper);
    theme::paintLabel(painter, roomBox, contents.room, roomFont, theme::quiet);
    goal.paint(painter, goalBox.topLeft(), theme::paper);
    return words;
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

QFont findingFont()
{
    return theme::figureFont(14, QFont::DemiBold);
}

void paintFinding(QPainter& painter, const Surround::Finding& finding)
{
    theme::paintSlip(painter, finding.slip, theme::panel, theme::ink, 6);
    QRectF icon({}, art::naturalSize(finding.picture).scaled(34, 34, Qt::KeepAspectRatio));
    icon.moveCenter({finding.slip.left() + 26, finding.slip.center().y() - 1});
    art::paint(painter, finding.picture, icon);
    theme::paintLabel(painter, finding.slip.adjusted(48, 0, -13, 0), finding.words, findingFont(),
                      theme::paper);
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
    qreal width = 2 * promptPadding + keyCapWidth(key) + promptGap + widthOf(verb, verbFont(), 420);
    const qreal promptHeight = currentLook().between(30, 52);
    if (!name.isEmpty())
        width += promptGap + widthOf(name, nameFont(), 620);
    const QRectF room = stageRect.adjusted(8, 8, -8 - width, -8 - promptHeight);
    QRectF slip(std::clamp(anchor.x() - width / 2, room.left(), room.right()),
                std::clamp(anchor.y() - promptHeight - 10, room.top(), room.bottom()), width,
                promptHeight);
    for (const QRectF& caption : under) {
        if (caption.left() < slip.right() && slip.left() < caption.right())
            slip.moveTop(std::max(slip.top(), caption.bottom() + 4));
    }
    return slip;
}

void Prompt::paint(QPainter& painter) const
{
    QRectF rest = box();
    theme::paintSlip(painter, rest, theme::ink, theme::faded(theme::paper, 0.35), 6);

    const QRectF cap(rest.left() + promptPadding, rest.center().y() - theme::grown(9),
                     keyCapWidth(key), theme::grown(18));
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
    const qreal used = theme::paintLabel(
        painter, {rest.topLeft(), QSizeF(widthOf(verb, verbFont(), 420), rest.height())}, verb,
        verbFont(), theme::paper);
    if (!name.isEmpty())
        theme::paintLabel(painter, rest.adjusted(used + promptGap, 0, 0, 0), name, nameFont(),
                          theme::lamplight);
}

void Surround::paintVignette(QPainter& painter)
{
    if (currentLook().highContrast || Proof::wantsOnlyWords(painter))
        return;
    m_vignette.paint(painter, stageRect, paintGloom);
}

void Surround::paintCaptions(QPainter& painter, const Contents& contents)
{
    if (m_contents != contents) {
        m_contents = contents;
        m_heading.forget();
        m_faces.forget();
    }
    m_heading.paint(painter, headingBox(), [&](QPainter& own) {
        const QList<Finding> findings = findingsOf(contents);
        const qreal right = findings.isEmpty() ? stageRect.right() : findings.last().slip.left();
        m_captionBoxes = {paintHeading(own, contents, right)};
        for (const Finding& finding : findings) {
            paintFinding(own, finding);
            m_captionBoxes << finding.slip;
        }
    });
    m_faces.paint(painter, facesBox, [&](QPainter& own) { paintFaces(own, contents.party); });
}

/// From the top right corner, leftward. Keys are named while there is room to name them all.
QList<Surround::Finding> Surround::findingsOf(const Contents& contents)
{
    QList<Finding> findings;
    const auto add = [&](const QString& picture, const QString& words) {
        const qreal right =
            findings.isEmpty() ? stageRect.right() - 16 : findings.last().slip.left() - 2;
        const qreal width = words.isEmpty() ? 52 : widthOf(words, findingFont(), 190) + 62;
        findings.append(
            {picture, words, {right - width, 12, width, currentLook().between(30, 44)}});
    };
    if (contents.caches > 0)
        add(QStringLiteral("props/cache"),
            tr("%1 of %2").arg(contents.cachesFound).arg(contents.caches));
    for (const QString& key : contents.keys)
        add(QStringLiteral("props/key"), contents.keys.size() > 2 ? QString() : key);
    return findings;
}

} // namespace ratking::ui
