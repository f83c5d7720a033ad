#include "ui/world/diorama.h"

#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/world/easel.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

const Light matchLight{125, QColor(0xff, 0xc0, 0x6e)};

void paintGoal(QPainter& painter, world::Cell goal)
{
    const QPointF spot = layout::feetIn(layout::boxOf(goal));
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme::ink, 5), QPen(theme::party, 2.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(spot, 20, 9);
    }
}

/// The way in that the party has just been put down by, or null.
const world::Piece* wayInAt(const world::Walk& walk)
{
    const world::Room& room = walk.room();
    const auto way = std::ranges::find_if(room.pieces, [&](const world::Piece& piece) {
        return piece.isWayIn() && room.landing(piece) == walk.cell();
    });
    return way == room.pieces.end() ? nullptr : &*way;
}

} // namespace

void Diorama::setParty(const QStringList& members)
{
    if (std::exchange(m_members, members) != members && m_walk)
        m_party.muster(members, *m_walk);
}

Diorama::Arrival Diorama::show(const world::Walk& walk, const world::Progress& progress,
                               bool watching)
{
    const Dressing dressing = Dressing::of(walk, progress);
    const bool moved = !m_walk || &walk.room() != &m_walk->room() || walk.cell() != m_walk->cell();
    const bool walked =
        m_walk && &walk.room() == &m_walk->room() && walk.cell() == m_walk->stride(0).to;
    const bool redressed = !m_scene || dressing != m_scene->dressing();
    const Arrival arrival = moved && !walked ? arrive(walk, watching) : Arrival::None;
    m_walk = walk;
    if (redressed)
        m_scene = m_wings.bringOn(dressing);
    if (moved || redressed)
        m_wings.expect(m_rooms, walk, progress);
    if (arrival != Arrival::None)
        m_scene->faceAtOnce(leaderFeet());
    return arrival;
}

void Diorama::advance(qreal seconds, qreal blend)
{
    m_party.advance(seconds, {*m_tickBefore, *m_walk, blend});
    m_scene->advance(seconds, leaderFeet());
    m_camera.follow(leaderFeet(), seconds);
    if (m_change)
        m_change->advance(seconds);
    if (m_change && m_change->isOver())
        m_change.reset();
}

QTransform Diorama::lens() const
{
    return m_change ? m_change->lens(m_camera.view().center())
                    : layout::lensFrom(m_camera.view().topLeft());
}

bool Diorama::isPlayingOut() const
{
    return m_change || m_party.isCatchingUp();
}

bool Diorama::isAtRest() const
{
    return !isPlayingOut() && m_camera.isStill() && m_party.isAtRest() && m_scene->isAtRest();
}

QList<QRectF> Diorama::stirring() const
{
    QList<QRectF> boxes = m_scene->stirring(m_camera.view());
    for (const Actor* figure : m_party.figures())
        boxes << figure->reach();
    for (QRectF& box : boxes)
        box = lens().mapRect(box);
    return boxes;
}

void Diorama::paint(QPainter& painter) const
{
    if (m_change) {
        painter.save();
        painter.fillRect(layout::enterPixels(painter, stageRect), theme::ink);
        painter.restore();
        m_change->paintRoomLeft(painter, m_camera.view().center());
    }
    const Easel easel(painter, lens());
    painter.setOpacity(m_change ? m_change->presence() : 1);
    m_scene->paintFloor(easel);
    m_scene->shine(easel, matchLight, leaderFeet());
    if (const std::optional<world::Cell> goal = m_walk->goal();
        goal && m_walk->room().isFloor(*goal))
        paintGoal(painter, *goal);
    m_scene->paintUpright(easel, m_party.figures());
    m_scene->paintGlints(easel, leaderFeet());
}

Diorama::Arrival Diorama::arrive(const world::Walk& walk, bool watching)
{
    const world::Piece* exit = m_walk ? m_walk->room().pieceAt(m_walk->stride(0).to) : nullptr;
    const world::Piece* wayIn = nullptr;
    if (watching && exit && exit->is<world::Exit>())
        wayIn = wayInAt(walk);

    m_change.reset();
    m_party.muster(m_members, walk);
    if (wayIn) {
        m_change.emplace(m_scene, m_camera.view().center(), *exit, walk.room(), *wayIn);
        m_party.comeIn(m_change->placement(), {layout::feetIn(layout::footprintOf(*wayIn))});
    } else {
        m_party.standAsIn(walk);
    }
    m_tickBefore = walk;
    m_camera.cutTo(walk.room(), layout::feetOf(walk.stride(0)));
    return wayIn ? Arrival::ThroughExit : Arrival::Cut;
}

} // namespace ratking::ui
