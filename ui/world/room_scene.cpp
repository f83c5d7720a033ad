#include "ui/world/room_scene.h"

#include "ui/stage/theme.h"
#include "ui/world/easel.h"
#include "ui/world/room_layout.h"
#include "ui/world/uprights.h"

namespace ratking::ui {
namespace {

constexpr qreal glintReach = 5 * layout::cellSize;

QPainterPath spark(QPointF centre, qreal size)
{
    QPainterPath path(QPointF(0, -size));
    for (const QPointF tip : {QPointF(0.8, 0), QPointF(0, 1), QPointF(-0.8, 0), QPointF(0, -1)})
        path.quadTo((path.currentPosition() + tip * size) / 6, tip * size);
    return path.translated(centre);
}

} // namespace

void RoomScene::dress(const world::Room& room, const world::Progress& progress, Colouring colouring)
{
    Dressing dressing = Dressing::of(room, progress, colouring);
    if (dressing == m_dressing)
        return;
    m_dressing = std::move(dressing);
    m_sight.emplace(room, progress);
    m_floor.dress(m_dressing);
    m_props.clear();
    m_unplaced = m_unrehearsed = m_dressing.present;
    std::ranges::reverse(m_unplaced);
    m_residents.keepOnly(m_dressing.present);
    std::erase_if(m_slid, [&](const auto& door) { return !m_dressing.isPresent(*door.first); });
}

bool RoomScene::prepare(qreal density, const QRectF& area)
{
    if (!m_unplaced.empty()) {
        placeNext();
    } else if (!m_unrehearsed.empty()) {
        rehearse(density, *m_unrehearsed.back());
        m_unrehearsed.pop_back();
    } else {
        return m_floor.prepare(density, area);
    }
    return true;
}

void RoomScene::placeAll()
{
    while (!m_unplaced.empty())
        placeNext();
}

void RoomScene::standAsIn(const world::Walk& walk, QPointF leader)
{
    m_residents.standAsIn(walk, leader, *m_sight);
    for (auto& [door, slid] : m_slid)
        slid = travelOf(*door, {walk, walk});
}

void RoomScene::advance(qreal seconds, const Instant& now, QPointF leader, QStringList& sounds)
{
    m_residents.advance(seconds, now, leader, *m_sight, sounds);
    for (auto& [door, slid] : m_slid)
        slid = travelOf(*door, now);
}

QRectF RoomScene::boxOf(const world::Piece& piece, QPointF near) const
{
    QRectF box = footprintOf(piece);
    const QPointF travel = box.topLeft() - layout::footprintOf(piece).topLeft();
    if (const auto resident = m_residents.all().find(&piece); resident != m_residents.all().end())
        box |= resident->second.actor.box();
    for (const Prop& prop : propsFor(piece, m_dressing))
        box |= prop.box.translated(travel);
    return box.translated(layout::lapNearest(room(), box.center(), near));
}

const world::Piece* RoomScene::usableAt(QPointF point) const
{
    const world::Piece* found = nullptr;
    for (const world::Piece* piece : m_dressing.present) {
        if (!piece->isUsable())
            continue;
        // Its own floor always picks a piece, so a tall one can never hide another altogether.
        const QRectF floor = footprintOf(*piece);
        if (floor.contains(point - layout::lapNearest(room(), floor.center(), point)))
            return piece;
        if (boxOf(*piece, point).contains(point)
            && (!found || floor.bottom() > footprintOf(*found).bottom()))
            found = piece;
    }
    return found;
}

bool RoomScene::isAtRest() const
{
    return std::ranges::all_of(m_residents.all(),
                               [](const auto& one) { return one.second.actor.isAtRest(); });
}

QList<QRectF> RoomScene::stirring(const QRectF& view, bool widely) const
{
    QList<QRectF> boxes;
    for (const auto& [piece, resident] : m_residents.all()) {
        const Actor& actor = resident.actor;
        boxes << actor.reach();
        if (actor.hasThreads())
            boxes << actor.threadsUpTo(view.top());
        if (!widely || !piece->patrol())
            continue;
        boxes << actor.glow() << resident.cone.floor().boundingRect();
        for (const Prop& prop : m_props) {
            if (prop.box.intersects(actor.box()))
                boxes << prop.box;
        }
    }
    for (const auto& [door, slid] : m_slid) {
        if (widely)
            boxes << footprintOf(*door) + (QMarginsF() + 150);
    }

    QList<QRectF> inEveryLap;
    for (const QPointF lap : layout::lapsNear(room(), view)) {
        for (const QRectF& box : boxes)
            inEveryLap << box.translated(lap);
    }
    return inEveryLap;
}

void RoomScene::paintFloor(const Easel& easel)
{
    m_floor.paint(easel);
    for (const auto& [door, slid] : m_slid) {
        for (const QPointF lap : layout::lapsNear(room(), easel.view())) {
            const std::vector<Prop> props = propsFor(*door, m_dressing);
            if (const Light* light = lightOf(props.front().picture))
                shine(easel, *light, layout::chinkOf(footprintOf(*door)) + lap);
            for (const Prop& prop : props)
                easel.stampPicture(prop.picture, prop.box.translated(slid + lap),
                                   m_dressing.colouring);
        }
    }
}

void RoomScene::shine(const Easel& easel, const Light& light, QPointF centre) const
{
    m_floor.shine(easel, light, centre);
}

void RoomScene::paintCones(const Easel& easel) const
{
    for (const auto& one : m_residents.all()) {
        const Residents::Resident& patrol = one.second;
        m_floor.paintOnFloor(easel, patrol.cone.floor().boundingRect(),
                             [&] { patrol.cone.paint(easel.painter(), patrol.mood); });
    }
}

void RoomScene::paintUpright(const Easel& easel, const std::vector<Actor>& visitors) const
{
    Uprights uprights;
    for (const QPointF lap : layout::lapsNear(room(), easel.view())) {
        for (const Prop& prop : m_props) {
            if (const QRectF box = prop.box.translated(lap); easel.view().intersects(box))
                uprights.add({prop.picture, box, prop.depth});
        }
        for (const auto& [piece, resident] : m_residents.all())
            uprights.addResident(resident.actor.movedBy(lap));
    }
    uprights.addVisitors(visitors);
    uprights.paint(easel, m_dressing.colouring);
}

/// Whatever can be used glints in the light of the match, which tells it from the scenery.
void RoomScene::paintGlints(const Easel& easel, QPointF leader) const
{
    QPainter& painter = easel.painter();
    painter.setPen(QPen(theme::ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::lamplight);
    for (const world::Piece* piece : m_dressing.present) {
        if (!piece->is<world::Thing, world::Cache, world::Station>())
            continue;
        const QRectF box = boxOf(*piece, leader);
        const QPointF foot = layout::feetIn(box);
        const qreal nearness = (glintReach - QLineF(foot, leader).length()) / layout::cellSize;
        if (nearness > 0) {
            painter.drawPath(spark({box.right() - 12, std::max(box.top() + 8, foot.y() - 60)},
                                   12 * std::min(nearness, 1.0)));
        }
    }
}

void RoomScene::placeNext()
{
    const world::Piece* piece = m_unplaced.back();
    m_unplaced.pop_back();
    m_residents.admit(*piece);
    if (layout::slides(*piece))
        m_slid.try_emplace(piece);
    else if (!piece->is<world::Exit>())
        std::ranges::move(propsFor(*piece, m_dressing), std::back_inserter(m_props));
}

/// Painting a piece anywhere leaves its pictures in the cache.
void RoomScene::rehearse(qreal density, const world::Piece& piece)
{
    QPixmap nowhere(1, 1);
    QPainter painter(&nowhere);
    painter.scale(density, density);
    for (const Prop& prop : propsFor(piece, m_dressing)) {
        Easel(painter, layout::lensFrom(prop.box.center()))
            .stampPicture(prop.picture, prop.box, m_dressing.colouring);
    }
    if (const Actor* actor = m_residents.actorOf(piece))
        actor->paint(Easel(painter, layout::lensFrom(actor->box().center())));
}

/// Wherever the piece has got to.
QRectF RoomScene::footprintOf(const world::Piece& piece) const
{
    const QRectF home = layout::footprintOf(piece);
    if (const auto resident = m_residents.all().find(&piece); resident != m_residents.all().end())
        return home.translated(resident->second.actor.feet() - layout::feetIn(home));
    const auto door = m_slid.find(&piece);
    return door == m_slid.end() ? home : home.translated(door->second);
}

} // namespace ratking::ui
