#include "ui/party/party_sheet.h"

#include "ui/battle/passage.h"
#include "ui/party/kit_delegate.h"
#include "ui/stage/art.h"
#include "ui/stage/puppet.h"
#include "ui/stage/screen.h"
#include "ui/text/term_words.h"

#include <QPainterPath>

namespace ratking::ui {
namespace {

constexpr QRectF boards(0, 0, 984, 206);
constexpr QRectF detailPanel(14, 524, 520, 152);
constexpr QRectF comboPanel(538, 524, 728, 152);
constexpr qreal widestColumn = 400;
constexpr qreal figureScale = 0.68;

/// The opening of the little theatre: swags above, and a slanted wing on the right.
QPainterPath proscenium()
{
    constexpr int swags = 6;
    const qreal span = boards.width() / swags;
    QPainterPath opening(QPointF(0, 2));
    for (int swag = 0; swag < swags; ++swag)
        opening.quadTo((swag + 0.5) * span, 30, (swag + 1) * span, 2);
    opening.lineTo(boards.right() - 16, boards.bottom());
    opening.lineTo(boards.bottomLeft());
    opening.closeSubpath();
    return opening;
}

void paintBench(QPainter& painter, const QPointF& feet)
{
    painter.setPen(QPen(theme::ink, 2));
    painter.setBrush(theme::leather);
    for (const qreal side : {-1.0, 1.0})
        painter.drawPolygon(
            QPolygonF({{side * 52, -40}, {side * 62, -40}, {side * 68, -4}, {side * 60, -4}})
                .translated(feet));
    painter.drawPolygon(theme::slip({feet + QPointF(-78, -50), QSizeF(156, 11)}, 3));
}

void paintComboLine(QPainter& painter, const QRectF& row, battle::PrimeType type,
                    const KitCards::ComboLine& line, const QString& none)
{
    const qreal half = (row.width() - 92) / 2;
    const QRectF primers(row.left() + 92, row.top(), half, row.height());
    const QRectF detonators = primers.translated(half, 0);
    painter.fillRect(QRectF(row.topLeft(), QSizeF(row.width(), 1)), theme::raised);
    painter.setOpacity(line.primers.isEmpty() || line.detonators.isEmpty() ? 0.55 : 1);
    theme::paintLabel(painter, {row.topLeft(), QSizeF(84, row.height())},
                      terms::name(type).plainText().toUpper(), theme::titleFont(15),
                      colourOf(type));
    paintPrimerMark(painter, {primers.left() + 10, row.center().y()}, type);
    paintDetonatorMark(painter, {detonators.left() + 10, row.center().y()}, type);
    for (const auto& [box, names] :
         {std::pair(primers, line.primers), std::pair(detonators, line.detonators)})
        look::paintText(painter, box.adjusted(30, 1, -8, 0),
                        names.isEmpty() ? none : names.join(", "), theme::figureFont(14),
                        names.isEmpty() ? theme::quiet : theme::paper,
                        Qt::AlignLeft | Qt::AlignVCenter);
    painter.setOpacity(1);
}

} // namespace

QRectF PartySheet::shelf()
{
    return {990, 58, 274, currentLook().isEnlarged() ? 338.0 : 458.0};
}

QRectF PartySheet::column(qsizetype member, qsizetype count)
{
    const QRectF columns =
        currentLook().isEnlarged() ? QRectF(14, 16, 962, 380) : QRectF(14, 210, 962, 306);
    const qreal width = std::min(widestColumn, columns.width() / static_cast<qreal>(count));
    const qreal left =
        columns.center().x() + width * (static_cast<qreal>(member) - static_cast<qreal>(count) / 2);
    return {left, columns.top(), width - 2, columns.height()};
}

void PartySheet::paintTroupe(QPainter& painter, const QString& backdrop,
                             const QList<KitCard>& members, const std::string& pointedAt)
{
    painter.save();
    painter.setClipRect(boards);
    // The backdrop's floor, where figures stand in a battle, comes to the foot of the boards.
    art::paint(painter, "backdrops/" + backdrop, {0, -140, 984, 554});
    for (qsizetype i = 0; i < members.size(); ++i) {
        const KitCard& member = members[i];
        const QPointF feet(column(i, members.size()).center().x(), boards.bottom() - 10);
        painter.setPen(Qt::NoPen);
        painter.setBrush(member.id == pointedAt ? theme::faded(theme::lamplight, 0.85)
                                                : theme::faded(theme::ink, 0.3));
        painter.drawEllipse(feet, 72, 8);
        if (member.benched)
            paintBench(painter, feet);
        Puppet(member.face)
            .paint(painter, feet, figureScale, member.benched ? Facing::Left : Facing::Right);
    }
    painter.restore();

    QPainterPath frame;
    frame.addRect(boards.adjusted(-2, -2, 2, 2));
    frame.addPath(proscenium());
    painter.fillPath(frame, theme::ink);
}

void PartySheet::paintShelf(QPainter& painter, bool isBare)
{
    if (!isBare)
        return;
    const QRectF room = shelf().adjusted(0, KitDelegate::rowHeight() + 4, -2, 0);
    theme::paintSlip(painter, room, theme::faded(theme::panel, 0.55));
    art::paint(painter, "props/luggage",
               {room.center() - QPointF(56, 130),
                art::naturalSize("props/luggage").scaled(112, 150, Qt::KeepAspectRatio)});
    theme::paintLabel(painter,
                      {room.left() + 16, room.center().y() + 30, room.width() - 32,
                       currentLook().between(28, 80)},
                      tr("Nothing on this shelf"), theme::speechFont(18, true), theme::quiet,
                      Qt::AlignHCenter);
}

void PartySheet::paintDetail(QPainter& painter, const KitCards::Detail& detail)
{
    theme::paintSlip(painter, detailPanel, theme::panel);
    QRectF room = detailPanel.adjusted(22, 8, -22, -8);
    theme::paintLabel(painter, {room.topLeft(), QSizeF(room.width(), 26)}, detail.title,
                      theme::titleFont(21), theme::paper);
    room.setTop(room.top() + 28);
    if (!detail.flavour.isEmpty()) {
        room.setBottom(room.bottom() - 22);
        theme::paintLabel(painter, {room.bottomLeft(), QSizeF(room.width(), 22)}, detail.flavour,
                          theme::speechFont(16, true), theme::quiet);
    }
    Passage::fitted(detail.text, 15, room.size()).paint(painter, room.topLeft());
}

void PartySheet::paintCombos(QPainter& painter, const KitCards::Combos& combos)
{
    theme::paintSlip(painter, comboPanel, theme::panel);
    QRectF row = comboPanel.adjusted(22, 3, -18, 0);
    row.setHeight(21);
    const QFont font = theme::titleFont(13);
    const qreal half = (row.width() - 92) / 2;
    theme::paintLabel(painter, {row.topLeft(), QSizeF(86, row.height())},
                      tr("Combos: %1").arg(combos.count).toUpper(), font, theme::lamplight);
    theme::paintLabel(painter, row.adjusted(122, 0, -half, 0), tr("Prime with").toUpper(), font,
                      theme::quiet);
    theme::paintLabel(painter, row.adjusted(122 + half, 0, 0, 0),
                      tr("Then detonate with").toUpper(), font, theme::quiet);
    for (const battle::PrimeType type : allOf<battle::PrimeType>()) {
        row = {row.bottomLeft(), QSizeF(row.width(), 25)};
        paintComboLine(painter, row, type, combos.detonations[type], tr("Nothing yet"));
    }

    row.translate(0, row.height());
    painter.fillRect(QRectF(row.topLeft(), QSizeF(row.width(), 1)), theme::raised);
    theme::paintLabel(painter, {row.topLeft(), QSizeF(84, row.height())}, tr("Others").toUpper(),
                      theme::titleFont(15), theme::quiet);
    theme::paintLabel(painter, row.adjusted(92, 0, 0, 0), fitted(combos.others, row.width() - 92),
                      theme::figureFont(14),
                      combos.others.isEmpty() ? theme::faded(theme::quiet, 0.55) : theme::paper);
}

qreal PartySheet::flowReading(QPainter& painter, qreal width, const KitCards::Detail& detail,
                              const KitCards::Combos& combos)
{
    const auto flow = [&](qreal top, const Sentence& sentence, int size) {
        const Passage words(sentence, theme::enlarged(theme::figureFont(size)), width);
        words.paint(painter, {0, top});
        return top + words.size().height() + 4;
    };
    const auto list = [](const QStringList& names) {
        return names.isEmpty() ? tr("Nothing yet") : names.join(", ");
    };
    qreal top = look::flowText(painter, 0, width, detail.title, theme::titleFont(21), theme::paper);
    top = look::flowText(painter, flow(top, detail.text, 15), width, detail.flavour,
                         theme::speechFont(16, true), theme::quiet);
    top = look::flowText(painter, top + 14, width, tr("Combos: %1").arg(combos.count).toUpper(),
                         theme::titleFont(15), theme::lamplight);
    for (const battle::PrimeType type : allOf<battle::PrimeType>()) {
        const KitCards::ComboLine& line = combos.detonations[type];
        top = flow(top,
                   Sentence::fill(tr("%1. Prime with: %2. Then detonate with: %3."),
                                  {{terms::name(type).plainText().toUpper(), toneOf(type)},
                                   list(line.primers),
                                   list(line.detonators)}),
                   14);
    }
    return flow(top, tr("Others: %1.").arg(list(combos.others)), 14);
}

/// As many as there is room for, and how many more. Pointing at a thing names all of its partners.
QString PartySheet::fitted(QStringList combos, qreal width)
{
    const QFontMetricsF metrics(theme::figureFont(14));
    QString line = combos.isEmpty() ? tr("Nothing yet") : combos.join(", ");
    for (int more = 1; combos.size() > 1 && metrics.horizontalAdvance(line) > width; ++more) {
        combos.removeLast();
        line = tr("%1, and %2 more").arg(combos.join(", "), QString::number(more));
    }
    return line;
}

void PartySheet::paintPrompt(QPainter& painter, const QString& prompt, bool isRefusal)
{
    const QRectF title(14, 684, 104, 28);
    theme::paintSlip(painter, title, theme::party, Qt::transparent, 6);
    theme::paintLabel(painter, title.adjusted(10, 0, -10, 0), tr("Party").toUpper(),
                      theme::titleFont(18), theme::ink, Qt::AlignHCenter);
    QRectF line(132, 678, 870, 40);
    if (isRefusal) {
        look::paintWarning(painter, {line.left() + 10, line.center().y()}, 18);
        line.setLeft(line.left() + 28);
    }
    theme::paintLabel(painter, line, prompt, theme::speechFont(18, true),
                      isRefusal ? theme::enemy : theme::quiet);
}

} // namespace ratking::ui
