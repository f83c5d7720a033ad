#include "ui/lab/line_list.h"

#include "ui/battle/badges.h"
#include "ui/menus/captioned.h"
#include "ui/menus/menu_page.h"
#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

constexpr qreal wordsLeft = look::matchRoom + 20;
constexpr qreal wordsRight = LineDelegate::width - 38;
constexpr qreal emblemRoom = 46;
constexpr qreal stepperWidth = 220;
constexpr qreal arrowRoom = 26;

Captioned wordsOf(const Line& line)
{
    return {line.label, theme::titleFont(21), line.step ? QString() : line.detail,
            theme::figureFont(14)};
}

/// Where a line's label goes, across the row.
std::pair<qreal, qreal> spanOf(const Line& line)
{
    const bool hasEmblem = line.ticked || !line.figure.isEmpty() || !line.icon.isEmpty();
    return {wordsLeft + (hasEmblem ? emblemRoom - 6 : 0),
            wordsRight - (line.step ? stepperWidth + 8 : 0)};
}

void paintTickBox(QPainter& painter, const QPointF& centre, bool ticked, const QColor& colour)
{
    theme::paintSlip(painter, {centre - QPointF(13, 11), QSizeF(26, 22)},
                     ticked ? theme::party : QColor(Qt::transparent), colour, 4);
    if (!ticked)
        return;
    painter.setPen(QPen(theme::ink, 3.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-6, 0}, {-2, 5}, {7, -6}}).translated(centre));
}

void paintStepper(QPainter& painter, const QRectF& box, const QString& value, bool current)
{
    theme::paintLabel(painter, box.adjusted(arrowRoom, 0, -arrowRoom, 0), value,
                      theme::figureFont(17, QFont::Bold), current ? theme::ink : theme::lamplight,
                      Qt::AlignHCenter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(current ? theme::partyDeep : theme::quiet);
    for (const qreal way : {-1.0, 1.0}) {
        const QPointF tip = box.center() + QPointF(way * (box.width() / 2 - 4), 0);
        painter.drawPolygon(
            QPolygonF({tip, tip + QPointF(-12 * way, -8), tip + QPointF(-12 * way, 8)}));
    }
}

} // namespace

void LineModel::setLines(QList<Line> lines)
{
    if (!lines.isEmpty() && std::ranges::equal(lines, m_lines, {}, &Line::id, &Line::id)) {
        m_lines = std::move(lines);
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_lines = std::move(lines);
    endResetModel();
}

int LineModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

QVariant LineModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Line& row = line(index.row());
    switch (role) {
    case Qt::DisplayRole: return row.label;
    case MenuPage::IdRole: return row.id;
    case Qt::AccessibleTextRole:
        return Sentence::join(
                   {row.label, row.detail, row.ticked == true ? tr("ticked") : QString()}, ", ")
            .plainText();
    case Qt::AccessibleDescriptionRole: return row.notes ? row.notes().plainText() : QString();
    case Qt::CheckStateRole:
        return row.ticked ? QVariant(*row.ticked ? Qt::Checked : Qt::Unchecked) : QVariant();
    default: return {};
    }
}

LineDelegate::LineDelegate(const LineModel& lines, QObject* parent)
    : StageDelegate({1, 41}, parent),
      m_lines(lines)
{
}

int LineDelegate::stepAt(qreal x)
{
    if (x < wordsRight - stepperWidth - 12)
        return 0;
    return x < wordsRight - stepperWidth / 2 ? -1 : 1;
}

qreal LineDelegate::heightOf(const QModelIndex& index) const
{
    const Line& line = m_lines.line(index.row());
    const auto [left, right] = spanOf(line);
    return std::max(StageDelegate::heightOf(index), wordsOf(line).heightIn(right - left) + 12);
}

void LineDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                             bool current) const
{
    const Line& line = m_lines.line(index.row());
    const QRectF slip = look::paintRow(painter, row, current);
    const QColor accent = current ? theme::partyDeep : theme::quiet;
    const QPointF emblem(row.left() + wordsLeft + 12, slip.center().y());
    if (line.ticked)
        paintTickBox(painter, emblem, *line.ticked, accent);
    else if (!line.figure.isEmpty())
        paintFace(painter, {emblem - QPointF(20, 17), QSizeF(42, 34)}, line.figure, line.side);
    else if (!line.icon.isEmpty())
        paintIcon(painter, line.icon, emblem, 26);

    const auto [left, right] = spanOf(line);
    const QRectF words(row.left() + left, slip.top() + 2, right - left, slip.height() - 4);
    wordsOf(line).paint(painter, words, current ? theme::ink : theme::paper, accent);
    if (line.step)
        paintStepper(painter,
                     {words.topRight() + QPointF(8, 0), QSizeF(stepperWidth, words.height())},
                     line.detail, current);
}

} // namespace ratking::ui
