#include "ui/journal/room_map.h"

#include "core/campaign/hosts.h"
#include "ui/journal/map_names.h"
#include "ui/stage/art.h"
#include "ui/stage/theme.h"
#include "ui/text/words.h"

#include <QPainter>
#include <QPainterPath>

namespace ratking::ui {
namespace {

/// Cells between two rooms, which leave space for a name.
constexpr qreal roomGap = 5;

QPointF middleOf(world::Cell cell)
{
    return {cell.x + 0.5, cell.y + 0.5};
}

QPointF outwardOf(const world::Room& room, const world::Piece& exit)
{
    const world::Cell step = world::Cell{}.toward(world::opposite(room.inward(exit)));
    return QPoint(step.x, step.y);
}

QSizeF sizeOf(const world::Room& room)
{
    return QSize(room.tiles.width(), room.tiles.height());
}

void paintMarker(QPainter& painter, const QString& picture, const QPointF& centre, qreal height)
{
    const QSizeF size = art::naturalSize(picture).scaled(height, height, Qt::KeepAspectRatio);
    painter.setPen(QPen(theme::ink, 1.5));
    painter.setBrush(theme::lamplight);
    painter.drawEllipse(centre, height * 0.58, height * 0.58);
    art::paint(painter, picture, {centre - QPointF(size.width(), size.height()) / 2, size});
}

} // namespace

RoomMap::RoomMap(const campaign::State& state, const content::Content& content,
                 std::string_view chapter)
    : m_state(state),
      m_content(content)
{
    // Rooms that were only dreamt are joined to none of these, and so are left off.
    std::vector<std::string> landmarks{content.chapter(chapter)->start.room.id};
    for (const std::string& stop : state.stops)
        landmarks.push_back(stop.substr(0, stop.find('/')));
    landmarks.push_back(state.nightmare ? state.nightmare->waking.room : state.room);
    for (const std::string& id : landmarks) {
        if (state.visitedRooms.contains(id) && !m_plots.contains(id) && content.rooms.contains(id)
            && content.rooms.at(id).chapter == chapter)
            spreadFrom(content.rooms.at(id));
    }
}

void RoomMap::spreadFrom(const world::Room& first)
{
    const QPointF corner = extent().bottomLeft();
    m_plots[first.id] = clearOfOthers({corner, sizeOf(first)}, {0, 1});
    std::vector<const world::Room*> queue{&first};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const world::Room& room = *queue[next];
        for (const world::Piece& piece : room.pieces) {
            const auto* exit = piece.as<world::Exit>();
            if (!exit || !m_state.visitedRooms.contains(exit->to.room.id)
                || m_plots.contains(exit->to.room.id))
                continue;
            const world::Room& beyond = m_content.rooms.at(exit->to.room.id);
            if (beyond.chapter != first.chapter)
                continue;
            const QPointF door = m_plots[room.id].topLeft() + middleOf(piece.cells.front());
            const QPointF landing = middleOf(beyond.wayIn(exit->to.wayIn.id)->cells.front());
            const QRectF plot =
                clearOfOthers({door - landing, sizeOf(beyond)}, outwardOf(room, piece));
            m_plots[beyond.id] = plot;
            queue.push_back(&beyond);
        }
    }
}

QRectF RoomMap::clearOfOthers(QRectF plot, const QPointF& away) const
{
    const auto crowds = [&](const auto& other) {
        return other.second.intersects(plot.adjusted(-roomGap, -roomGap, roomGap, roomGap));
    };
    while (std::ranges::any_of(m_plots, crowds))
        plot.translate(away);
    return plot;
}

QRectF RoomMap::extent() const
{
    QRectF all;
    for (const auto& [id, plot] : m_plots)
        all |= plot;
    return all;
}

void RoomMap::paint(QPainter& painter, const QRectF& box, std::string_view picked) const
{
    constexpr qreal largestCell = 14;
    const QRectF cells = extent().adjusted(-1, -1, 1, roomGap - 1);
    const qreal scale =
        std::min({largestCell, box.width() / cells.width(), box.height() / cells.height()});
    QTransform toStage = QTransform::fromTranslate(box.center().x(), box.center().y());
    toStage.scale(scale, scale).translate(-cells.center().x(), -cells.center().y());

    painter.save();
    paintPassages(painter, toStage);
    for (const auto& [id, plot] : m_plots)
        paintRoom(painter, toStage, m_content.rooms.at(id), id == picked);
    paintNames(painter, toStage, box, picked);
    if (const auto here = m_plots.find(m_state.room); here != m_plots.end()) {
        const std::string& leader = m_content.members.at(m_state.party.front().id).puppet.id;
        const QPointF centre = toStage.map(here->second.topLeft() + middleOf(m_state.cell));
        painter.setPen(QPen(theme::ink, 2));
        painter.setBrush(theme::party);
        painter.drawEllipse(centre, 15, 15);
        art::paint(painter, "faces/" + QString::fromStdString(leader),
                   {centre - QPointF(13, 14), QSizeF(26, 26)});
    }
    painter.restore();
}

std::vector<const world::Piece*> RoomMap::exitsOf(const world::Room& room) const
{
    const campaign::StoryProgress progress(m_content, m_state);
    std::vector<const world::Piece*> exits;
    for (const world::Piece& piece : room.pieces) {
        const auto* exit = piece.as<world::Exit>();
        if (exit && progress.isPresent(room, piece)
            && (!piece.optional || m_plots.contains(exit->to.room.id)))
            exits.push_back(&piece);
    }
    return exits;
}

QString RoomMap::inWords() const
{
    const Words words(m_content.texts);
    QStringList sentences;
    for (const auto& [id, plot] : m_plots) {
        QStringList ways;
        for (const world::Piece* piece : exitsOf(m_content.rooms.at(id))) {
            const std::string& beyond = piece->as<world::Exit>()->to.room.id;
            ways << (m_state.visitedRooms.contains(beyond) ? words.name("room", beyond)
                                                           : tr("a way not yet taken"));
        }
        ways.removeDuplicates();
        const bool here = id == m_state.room;
        const QString name = words.name("room", id);
        const QString room = here ? tr("%1, where you are").arg(name) : name;
        sentences.insert(here ? 0 : sentences.size(),
                         ways.isEmpty() ? room + '.'
                                        : tr("From %1: %2.").arg(room, ways.join("; ")));
    }
    return sentences.join(' ');
}

/// A way that has not been taken yet is a stub with a ring at its end.
void RoomMap::paintPassages(QPainter& painter, const QTransform& toStage) const
{
    painter.setBrush(Qt::NoBrush);
    for (const auto& [id, plot] : m_plots) {
        const world::Room& room = m_content.rooms.at(id);
        for (const world::Piece* piece : exitsOf(room)) {
            const auto* exit = piece->as<world::Exit>();
            const QPointF door = plot.topLeft() + middleOf(piece->cells.front());
            const QPointF outward = outwardOf(room, *piece);
            const QPointF sill = toStage.map(door - outward / 2);
            if (const auto beyond = m_plots.find(exit->to.room.id); beyond != m_plots.end()) {
                const world::Room& other = m_content.rooms.at(beyond->first);
                const world::Cell landing = other.landing(*other.wayIn(exit->to.wayIn.id));
                painter.setPen(QPen(theme::rim, 3, Qt::SolidLine, Qt::RoundCap));
                painter.drawLine(sill, toStage.map(beyond->second.topLeft() + middleOf(landing)));
            } else {
                painter.setPen(QPen(theme::lamplight, 2));
                painter.drawLine(sill, sill + outward * 9);
                painter.drawEllipse(sill + outward * 13, 4, 4);
            }
        }
    }
}

void RoomMap::paintRoom(QPainter& painter, const QTransform& toStage, const world::Room& room,
                        bool picked) const
{
    const QRectF plot = m_plots.at(room.id);
    const auto charted = m_state.charted.find(room.id);
    QRegion floor;
    for (const world::Cell cell : room.tiles.cells()) {
        if (room.isFloor(cell)
            && (charted == m_state.charted.end() || charted->second.contains(cell)))
            floor += QRect(cell.x, cell.y, 1, 1);
    }
    QPainterPath outline;
    outline.addRegion(floor);
    outline = toStage.map(outline.simplified().translated(plot.topLeft()));
    painter.setPen(QPen(picked ? theme::party : theme::quiet, picked ? 3 : 1.2));
    painter.setBrush(picked ? theme::paper : theme::raised);
    painter.drawPath(outline);

    for (const world::Piece& piece : room.pieces) {
        const QPointF centre = toStage.map(plot.topLeft() + middleOf(piece.cells.front()));
        if (piece.is<world::Rest>())
            paintMarker(painter, "props/rest", centre, 15);
        if (const auto* station = piece.as<world::Station>())
            paintMarker(painter, "props/" + QString::fromStdString(station->prop.id), centre, 15);
    }
}

void RoomMap::paintNames(QPainter& painter, const QTransform& toStage, const QRectF& box,
                         std::string_view picked) const
{
    QList<MapName> names;
    for (const auto& [id, plot] : m_plots)
        names.append(
            {Words(m_content.texts).name("room", id), toStage.mapRect(plot), id == picked});
    paintMapNames(painter, names, box);
}

} // namespace ratking::ui
