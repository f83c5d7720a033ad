#include "ui/journal/notebook_views.h"

#include "ui/journal/notebook_look.h"
#include "ui/stage/art.h"
#include "ui/stage/theme.h"

#include <QPainter>

namespace ratking::ui {
namespace {

constexpr Qt::Alignment leftMiddle = Qt::AlignLeft | Qt::AlignVCenter;

constexpr qreal clueMargin = 136;

NotebookFace faceOver(const QAbstractItemModel& model, Qt::Orientation orientation, int section)
{
    return model.headerData(section, orientation, FindingsModel::FaceRole).value<NotebookFace>();
}

QRectF squareAbout(const QPointF& centre, qreal side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// As with a highlighter.
void pickOut(QPainter& painter, const QRectF& box, const NotebookFace& face)
{
    painter.fillRect(box, theme::faded(stationery::tintOf(face), face.evening ? 0.36 : 0.62));
}

} // namespace

PairingGrid::PairingGrid(PairingModel* model, qreal headingSize, QWidget* parent)
    : RuledTable(model, {headingSize, headingSize}, parent)
{
    setObjectName("pairings");
    setCurrentIndex(model->index(0, 0));
}

bool PairingGrid::isAbout(const NotebookFace& face) const
{
    return !face.isBlank()
           && (face.id == faceOver(*model(), Qt::Vertical, currentIndex().row()).id
               || face.id == faceOver(*model(), Qt::Horizontal, currentIndex().column()).id);
}

void PairingGrid::paintCell(QPainter& painter, const QRectF& box, const QModelIndex& index) const
{
    const QModelIndex cursor = currentIndex();
    if (!index.flags().testFlag(Qt::ItemIsEditable))
        painter.fillRect(box, theme::faded(stationery::ruling, 0.4));
    if (index.row() == cursor.row() && index.column() < cursor.column())
        pickOut(painter, box, {.evening = false});
    if (index.column() == cursor.column() && index.row() < cursor.row())
        pickOut(painter, box, {.evening = true});
    painter.setPen(QPen(stationery::ruling.darker(118), 1.25));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    if (index == cursor) {
        painter.setPen(QPen(theme::ink, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(theme::faded(theme::party, 0.45));
        painter.drawRect(box.adjusted(2, 2, -2, -2));
    }
    stationery::paintMark(painter, box.center(), box.height() * 0.76,
                          index.data(FindingsModel::MarkRole).value<campaign::PencilMark>(),
                          index.row() * model()->columnCount() + index.column());
}

void PairingGrid::paintHeading(QPainter& painter, const QRectF& box, Qt::Orientation orientation,
                               int section) const
{
    stationery::paintStamp(painter,
                           squareAbout(box.center(), std::min(box.width(), box.height()) - 5),
                           faceOver(*model(), orientation, section));
}

Timetable::Timetable(TimetableModel* model, const PairingGrid& grid, QWidget* parent)
    : RuledTable(model, corner, parent),
      m_grid(grid)
{
    setObjectName("timetable");
    setAccessibleDescription(model->inWords());
}

void Timetable::paintRow(QPainter& painter, const QRectF& box, int row) const
{
    if (const NotebookFace face = faceOver(*model(), Qt::Vertical, row); m_grid.isAbout(face))
        pickOut(painter, box, face);
    stationery::paintRules(painter, box);
    if (const int guests = model()->rowCount() / 2; row % guests == 0)
        painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 2)), theme::ink);
}

void Timetable::paintCell(QPainter& painter, const QRectF& box, const QModelIndex& index) const
{
    paintRow(painter, box, index.row());
    if (index.data(FindingsModel::DeathRole).toBool()) {
        painter.fillRect(box, theme::faded(theme::ink, 0.07));
        for (const qreal x : {box.left(), box.right() - 2})
            painter.fillRect(QRectF(x, box.top(), 2, box.height()), theme::ink);
    }
    if (const QString place = index.data().toString(); !place.isEmpty())
        look::paintText(painter, box.adjusted(5, 1, -4, -1), place,
                        theme::speechFont(box.height() < 50 ? 17 : 19), theme::ink,
                        Qt::AlignCenter);
}

void Timetable::paintHeading(QPainter& painter, const QRectF& box, Qt::Orientation orientation,
                             int section) const
{
    const QString name = model()->headerData(section, orientation).toString();
    if (orientation == Qt::Vertical) {
        paintRow(painter, box.adjusted(-2, 0, 0, 0), section);
        const qreal side = std::min(box.height() - 4, 54.0);
        stationery::paintStamp(painter,
                               squareAbout({box.left() + 2 + side / 2, box.center().y()}, side),
                               faceOver(*model(), orientation, section));
        look::paintText(painter, box.adjusted(side + 10, 4, -4, 0), name, theme::titleFont(17),
                        theme::ink, leftMiddle);
    } else if (model()->headerData(section, orientation, FindingsModel::DeathRole).toBool()) {
        painter.fillRect(box, theme::ink);
        theme::paintLabel(painter, {box.left() + 3, box.top() + 4, box.width() - 6, 18},
                          tr("The death"), theme::speechFont(15, true), theme::enemy,
                          Qt::AlignHCenter);
        theme::paintLabel(painter, box.adjusted(4, 20, -4, 0), name, theme::titleFont(17),
                          theme::paper, Qt::AlignHCenter);
    } else {
        theme::paintLabel(painter, box.adjusted(4, 20, -4, 0), name, theme::titleFont(17),
                          theme::ink, Qt::AlignHCenter);
    }
}

FaceAlbum::FaceAlbum(FacesModel* model, const PairingGrid& grid, QWidget* parent)
    : RuledTable(model, {0, headingHeight}, parent),
      m_grid(grid)
{
    setObjectName("faces");
}

void FaceAlbum::paintCell(QPainter& painter, const QRectF& box, const QModelIndex& index) const
{
    const auto face = index.data(FindingsModel::FaceRole).value<NotebookFace>();
    if (m_grid.isAbout(face))
        pickOut(painter, box, face);
    stationery::paintRules(painter, index.column() == 0 ? box.adjusted(-2, 0, 0, 0) : box);
    const qreal side = box.height() - 10;
    stationery::paintStamp(painter, {box.topLeft() + QPointF(7, 4), QSizeF(side, side)}, face);
    const QRectF words = box.adjusted(side + 18, 4, -6, -3);
    theme::paintLabel(painter, {words.topLeft(), QSizeF(words.width(), 24)}, face.name,
                      theme::titleFont(20), theme::ink);
    look::paintText(painter, words.adjusted(0, 22, 0, 0),
                    face.isBlank() ? tr("Not met yet.") : face.note, theme::speechFont(17, true),
                    stationery::graphite);
}

void FaceAlbum::paintHeading(QPainter& painter, const QRectF& box, Qt::Orientation /*orientation*/,
                             int section) const
{
    art::paint(painter, section == 0 ? "story/day" : "story/evening",
               {box.left() + 7, box.top() + 1, 24, 24});
    theme::paintLabel(painter, box.adjusted(38, 0, 0, -2),
                      (section == 0 ? tr("By day") : tr("In the evening")).toUpper(),
                      theme::titleFont(17), theme::ink);
    painter.fillRect(QRectF(box.left(), box.bottom() - 2, box.width(), 2), theme::ink);
}

ClueDelegate::ClueDelegate(qreal width, const PairingGrid& grid, QObject* parent)
    : StageDelegate({width - 12, 70}, parent),
      m_grid(grid)
{
}

qreal ClueDelegate::heightOf(const QModelIndex& index) const
{
    return std::max(StageDelegate::heightOf(index),
                    8
                        + look::textHeight(index.data().toString(), theme::speechFont(18),
                                           rowWidth() - clueMargin - 22));
}

void ClueDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                             bool /*current*/) const
{
    constexpr qreal side = 42;
    const auto faces = index.data(FindingsModel::FacesRole).value<QList<NotebookFace>>();
    QList<NotebookFace> picked = faces;
    picked.removeIf([this](const NotebookFace& face) { return !m_grid.isAbout(face); });
    QRectF band(row.topLeft(),
                QSizeF(row.width(), row.height() / std::max(static_cast<int>(picked.size()), 1)));
    for (const NotebookFace& face : picked) {
        pickOut(painter, band, face);
        band.translate(0, band.height());
    }
    stationery::paintRules(painter, row.adjusted(-2, 0, 0, 0));
    painter.fillRect(QRectF(row.left() + clueMargin, row.top(), 1.5, row.height()), theme::leather);

    // A crowd is stuck in overlapping.
    const qreal pitch = std::min(side + 1, (clueMargin - side - 8)
                                               / std::max(static_cast<int>(faces.size()) - 1, 1));
    QRectF stamp = squareAbout({row.left() + 3 + side / 2, row.center().y()}, side);
    for (const NotebookFace& face : faces) {
        stationery::paintStamp(painter, stamp, face);
        stamp.translate(pitch, 0);
    }
    look::paintText(painter, row.adjusted(clueMargin + 14, 2, -6, -3), index.data().toString(),
                    theme::speechFont(18), theme::ink, leftMiddle);
}

} // namespace ratking::ui
