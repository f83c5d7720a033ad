#include "ui/world/diorama.h"

#include "ui/stage/look.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

template <typename Kind>
const Kind* eventIn(const Happening& happening)
{
    for (const world::Event& event : happening.events) {
        if (const Kind* found = std::get_if<Kind>(&event))
            return found;
    }
    return nullptr;
}

/// Whether the leader has come to `now` from `before` on her own feet.
bool hasWalked(const world::Walk& before, const world::Walk& now, const Happening& happening)
{
    if (&now.room() != &before.room() || eventIn<world::TookExit>(happening)
        || eventIn<world::Fell>(happening) || eventIn<world::Queried>(happening))
        return false;
    const auto* move =
        happening.beat ? std::get_if<world::staging::Move>(&*happening.beat) : nullptr;
    const world::Cell cell =
        move && !move->who.piece && move->who.place == 0 ? move->path.front() : now.cell();
    const QPointF place = layout::boxOf(cell).topLeft() + layout::lapOf(now);
    return std::ranges::any_of(
        std::array{before.cell(), before.stride(0).to}, [&](world::Cell was) {
            return layout::boxOf(was).topLeft() + layout::lapOf(before) == place;
        });
}

} // namespace

void Diorama::show(const world::Walk& walk, const world::Progress& progress,
                   const Happening& happening, bool watching)
{
    const bool walked = m_walk && hasWalked(*m_walk, walk, happening);
    const bool stepped = eventIn<world::Stepped>(happening) != nullptr;
    const Dressing before = m_scene ? m_scene->dressing() : Dressing();
    std::shared_ptr<RoomScene> scene = m_wings.bringOn(walk.room(), progress, happening.colouring);
    const bool redressed = scene->dressing() != before;

    m_idle = walk.isIdle(progress);
    m_exploring = happening.exploring;
    if (walked)
        m_walk = walk;
    else
        arrive(walk, std::move(scene), happening, watching);
    if (!m_exploring)
        m_tickBefore = walk;
    if (!isSinking())
        m_party.muster(m_members, walk);
    if (stepped || !walked || redressed)
        m_wings.expect(m_rooms, walk, progress, happening.colouring, happening.onward);
    if (stepped)
        m_sounds << QStringLiteral("step");
    direct(happening);
    // Whoever has just come on is put in their place before they are seen.
    if (redressed && walked)
        advance(0, 1);
}

void Diorama::advance(qreal seconds, qreal blend)
{
    m_seconds += seconds;
    if (m_plunge)
        advancePlunge(seconds);
    if (isSinking())
        return;

    const Instant now{*m_tickBefore, *m_walk, blend, m_exploring};
    m_party.advance(seconds, now);
    advanceMouse(seconds);
    m_scene->advance(seconds, now, leaderFeet(), m_sounds);
    if (m_change)
        m_change->advance(seconds);
    else if (!m_plunge)
        m_cutscene.advance(seconds);
    if (m_change && m_change->isOver())
        m_change.reset();
    m_camera.follow(subject(), seconds);
}

void Diorama::settle()
{
    constexpr qreal longEnough = 5;
    if (isEmpty())
        return;
    advance(longEnough, 1);
    while (isPlayingOut())
        advance(longEnough, 1);
    m_sounds.clear();
}

QTransform Diorama::lens() const
{
    return m_change ? m_change->lens(m_camera.view().center())
                    : layout::lensFrom(m_camera.view().topLeft());
}

bool Diorama::isPlayingOut() const
{
    return m_change || m_plunge || m_cutscene.isInBeat() || m_party.isCatchingUp()
           || (m_scene && m_scene->residents().isAnyOnDetour());
}

void Diorama::arrive(const world::Walk& walk, std::shared_ptr<RoomScene> scene,
                     const Happening& happening, bool watching)
{
    const std::optional<world::Walk> before = std::exchange(m_walk, walk);
    const auto* crossed = eventIn<world::Crossed>(happening);
    const auto* left = eventIn<world::TookExit>(happening);
    const auto* fell = eventIn<world::Fell>(happening);
    // The Cave's rooms are not seen from above.
    watching = watching && before && !before->room().firstPerson && !walk.room().firstPerson;

    const bool plunging = watching && (fell || eventIn<world::Queried>(happening));
    const bool leaving = watching && left && (&walk.room() != &before->room() || left->to.room);
    const bool staged = !currentLook().reducedMotion;
    if (before && crossed && crossed->piece->is<world::Swap>()) {
        swapFor(std::move(scene));
        return;
    }
    if (plunging)
        m_sounds << (fell ? QStringLiteral("trapdoor") : QStringLiteral("query"));
    else if (leaving)
        m_sounds << QStringLiteral("door");

    if (plunging && staged) {
        std::optional<QRectF> hole;
        if (fell)
            hole = layout::footprintOf(*fell->piece).translated(layout::lapOf(*before));
        m_party.advance(0, {*before, *before});
        m_crumbs.recall();
        m_plunge.emplace(std::move(scene), hole);
    } else if (leaving && staged) {
        changeTo(std::move(scene),
                 layout::thresholdOf(before->room(), *left->piece)
                     + travelOf(*left->piece, {*before, *before})
                     + layout::lapNearest(
                         before->room(), layout::footprintOf(*left->piece).center(), leaderFeet()));
    } else {
        m_plunge.reset();
        cutTo(std::move(scene));
        if (before && !currentLook().noFlashes)
            m_cutscene.comeOutOfDark();
    }
}

void Diorama::cutTo(std::shared_ptr<RoomScene> scene)
{
    m_change.reset();
    m_scene = std::move(scene);
    m_seemingRoom = &m_walk->room();
    m_tickBefore = m_walk;
    m_party.muster(m_members, *m_walk);
    m_party.standAsIn(*m_walk);
    m_crumbs.recall();
    m_cutscene.forgetPan();
    m_scene->standAsIn(*m_walk, leaderFeet());
    m_camera.cutTo(m_walk->room(), leaderFeet());
    advanceMouse(0);
}

void Diorama::changeTo(std::shared_ptr<RoomScene> scene, QPointF threshold)
{
    const world::Piece& wayIn = *m_walk->room().wayIn(m_walk->tableau().wayIn);
    RoomChange change(m_scene, m_camera.view().center(), threshold, m_walk->room(), wayIn);
    Procession arriving = m_party;
    arriving.comeIn(change.placement(), {layout::feetIn(layout::footprintOf(wayIn))});
    cutTo(std::move(scene));
    m_party = std::move(arriving);
    m_change = std::move(change);
    advanceMouse(0);
}

/// The party and the camera go on exactly as they were.
void Diorama::swapFor(std::shared_ptr<RoomScene> scene)
{
    scene->standAsIn(*m_walk, leaderFeet());
    scene->residents().takeOverFrom(m_scene->residents());
    m_crumbs.carryOver(m_scene->room(), scene->room());
    m_scene = std::move(scene);
}

void Diorama::advancePlunge(qreal seconds)
{
    m_plunge->advance(seconds);
    if (std::shared_ptr<RoomScene> landing = m_plunge->takeLanding()) {
        cutTo(std::move(landing));
        if (m_beat)
            perform(*m_beat);
    }
    for (std::size_t place = 0; m_party.member(place); ++place) {
        Actor& member = *m_party.member(place);
        member.setHeight(m_plunge->isOver() ? 0 : m_plunge->heightOf(place));
        member.feel(m_plunge->isSinking() ? std::optional(world::Feeling::Surprise) : std::nullopt);
        if (m_plunge->isSinking())
            member.advance(seconds, member.feet(), false);
    }
    if (m_plunge->isOver())
        m_plunge.reset();
}

/// Nobody comes with the leader into a nightmare, not even on her shoulder.
void Diorama::advanceMouse(qreal seconds)
{
    Actor* leader = m_party.member(0);
    if (!leader || !leader->hasPart(Crumbs::mouse))
        return;
    const bool alone = m_scene->dressing().colouring == Colouring::Nightmare;
    if (!alone && !m_party.isCatchingUp())
        m_crumbs.advance(seconds, *m_walk, *leader, m_sounds);
    leader->leaveOut(alone || m_crumbs.forager() ? Crumbs::mouse : "");
}

} // namespace ratking::ui
