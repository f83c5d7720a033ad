#include "ui/world/wings.h"

#include "ui/stage/screen.h"
#include "ui/world/camera.h"
#include "ui/world/room_change.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

constexpr std::size_t waysKeptReady = 2;

QRectF viewFrom(const world::Room& room, world::Cell cell)
{
    Camera camera;
    camera.cutTo(room, layout::feetIn(layout::boxOf(cell)));
    return camera.view();
}

/// What may be seen of a room in a change that begins or ends on `landing`.
QRectF pulledBackFrom(const world::Room& room, world::Cell landing)
{
    QRectF wide({}, stageRect.size() / RoomChange::furthestZoom);
    wide.moveCenter(viewFrom(room, landing).center());
    return wide + QMarginsF(0, 200, 0, 200); // For the tilt.
}

std::vector<const world::Piece*> nearestWaysOut(const Dressing& dressing, world::Cell leader)
{
    std::vector<const world::Piece*> ways = dressing.present;
    std::erase_if(ways, [](const world::Piece* piece) { return !piece->is<world::Exit>(); });
    std::ranges::stable_sort(ways, {}, [&](const world::Piece* way) {
        return (layout::footprintOf(*way).center() - layout::boxOf(leader).center())
            .manhattanLength();
    });
    ways.resize(std::min(ways.size(), waysKeptReady));
    return ways;
}

} // namespace

void Wings::expect(const world::Rooms& rooms, const world::Walk& walk,
                   const world::Progress& progress)
{
    const Dressing here = Dressing::of(walk, progress);
    const QMarginsF ahead = QMarginsF() + 2 * layout::cellSize;
    std::vector<Part> expected{{sceneOf(here), viewFrom(walk.room(), walk.cell()) + ahead}};
    for (const world::Piece* way : nearestWaysOut(here, walk.cell())) {
        const world::Destination& to = progress.destinationOf(*way->as<world::Exit>());
        const auto next = rooms.find(to.room.id);
        if (next == rooms.end())
            continue;
        const world::Walk there(next->second, to.wayIn.id);
        expected.push_back(
            {sceneOf(Dressing::of(there, progress)), pulledBackFrom(there.room(), there.cell())});
        expected.push_back(
            {expected.front().scene, pulledBackFrom(walk.room(), walk.room().landing(*way))});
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

std::shared_ptr<RoomScene> Wings::bringOn(const Dressing& dressing)
{
    std::shared_ptr<RoomScene> scene = sceneOf(dressing);
    scene->placeAll();
    return scene;
}

std::shared_ptr<RoomScene> Wings::sceneOf(const Dressing& dressing)
{
    std::shared_ptr<RoomScene> scene = m_scenes[dressing.room].lock();
    if (!scene)
        m_scenes[dressing.room] = scene = std::make_shared<RoomScene>();
    scene->dress(dressing);
    return scene;
}

} // namespace ratking::ui
