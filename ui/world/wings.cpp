#include "ui/world/wings.h"

#include "ui/stage/screen.h"
#include "ui/world/camera.h"
#include "ui/world/room_change.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

constexpr std::size_t waysKeptReady = 3;

QRectF viewFrom(const world::Room& room, QPointF feet)
{
    Camera camera;
    camera.cutTo(room, feet);
    return camera.view() + (QMarginsF() + 2 * layout::cellSize);
}

/// What may be seen of a room in a change that begins or ends on `feet`.
QRectF pulledBackFrom(const world::Room& room, QPointF feet)
{
    QRectF wide({}, stageRect.size() / RoomChange::furthestZoom);
    wide.moveCenter(viewFrom(room, feet).center());
    return wide + QMarginsF(0, 200, 0, 200); // For the tilt.
}

/// Where the piece is, or will end up, in the lap that is nearest to `leader`.
QPointF whereIs(const world::Piece& way, const world::Room& room, QPointF leader)
{
    QPointF feet = layout::feetIn(layout::footprintOf(way));
    if (layout::slides(way)) {
        const world::Exit::Recession& recession = *way.as<world::Exit>()->recedes;
        feet += layout::stepToward(recession.toward) * recession.cells;
    }
    return feet + layout::lapNearest(room, feet, leader);
}

/// Those that are not there yet count too, as the story may bring one on at any step.
std::vector<const world::Piece*> nearestWaysOut(const world::Room& room, QPointF leader)
{
    std::vector<const world::Piece*> ways;
    for (const world::Piece& piece : room.pieces) {
        if (piece.is<world::Exit, world::Swap>())
            ways.push_back(&piece);
    }
    std::ranges::stable_sort(ways, {}, [&](const world::Piece* way) {
        return (whereIs(*way, room, leader) - leader).manhattanLength();
    });
    ways.resize(std::min(ways.size(), waysKeptReady));
    return ways;
}

} // namespace

void Wings::expect(const world::Rooms& rooms, const world::Walk& walk,
                   const world::Progress& progress, Colouring colouring, const std::string& onward)
{
    const world::Room& room = walk.room();
    const QPointF leader = layout::feetOf(walk.stride(0)) + layout::lapOf(walk);
    std::vector<Part> expected{{sceneOf(room, progress, colouring), viewFrom(room, leader)}};
    for (const world::Piece* way : nearestWaysOut(room, leader)) {
        const auto* exit = way->as<world::Exit>();
        const world::Destination to =
            exit ? progress.destinationOf(*exit) : world::Destination{way->as<world::Swap>()->room};
        const auto found = rooms.find(to.room ? to.room.id : onward);
        if (found == rooms.end() || found->second.firstPerson)
            continue;
        const world::Room& next = found->second;
        const QPointF out = whereIs(*way, room, leader);
        if (exit) {
            const QPointF landing = layout::feetOf(world::Walk(next, to.wayIn.id).stride(0));
            expected.push_back({sceneOf(next, progress, colouring), pulledBackFrom(next, landing)});
            expected.push_back({expected.front().scene, pulledBackFrom(room, out)});
        } else {
            const qreal spread = layout::footprintOf(*way).normalized().height();
            expected.push_back({sceneOf(next, progress, colouring),
                                viewFrom(room, out) + QMarginsF(0, spread, 0, 0)});
        }
    }
    m_expected = std::move(expected);
    m_ready = 0;
}

bool Wings::prepare(qreal density)
{
    if (std::exchange(m_density, density) != density)
        m_ready = 0;
    for (; m_ready < m_expected.size(); ++m_ready) {
        if (m_expected[m_ready].scene->prepare(density, m_expected[m_ready].area))
            return true;
    }
    return false;
}

std::shared_ptr<RoomScene> Wings::bringOn(const world::Room& room, const world::Progress& progress,
                                          Colouring colouring)
{
    std::shared_ptr<RoomScene> scene = sceneOf(room, progress, colouring);
    scene->placeAll();
    return scene;
}

std::shared_ptr<RoomScene> Wings::sceneOf(const world::Room& room, const world::Progress& progress,
                                          Colouring colouring)
{
    std::shared_ptr<RoomScene> scene = m_scenes[&room].lock();
    if (!scene)
        m_scenes[&room] = scene = std::make_shared<RoomScene>();
    scene->dress(room, progress, colouring);
    return scene;
}

} // namespace ratking::ui
