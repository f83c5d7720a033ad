#include "ui/world/residents.h"

#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

using world::Mood;

std::optional<Actor> actorFor(const world::Piece& piece)
{
    const QPointF feet = layout::feetIn(layout::footprintOf(piece));
    if (const auto* enemy = piece.as<world::Enemy>())
        return Actor(QString::fromStdString(enemy->puppet.id), Actor::Side::Enemy, feet,
                     enemy->thread);
    if (const auto* person = piece.as<world::Person>()) {
        return Actor(QString::fromStdString(person->puppet.id), Actor::Side::Bystander, feet,
                     person->thread);
    }
    return std::nullopt;
}

std::optional<world::Feeling> feelingIn(Mood mood)
{
    switch (mood) {
    case Mood::Alert: return world::Feeling::Surprise;
    case Mood::Chasing: return world::Feeling::Anger;
    case Mood::Searching: return world::Feeling::Question;
    case Mood::Returning: return world::Feeling::Dots;
    case Mood::Dazed: return world::Feeling::Sweat;
    case Mood::Walking: break;
    }
    return std::nullopt;
}

QPointF feetOfPiece(const world::Piece& piece, const Instant& now)
{
    return layout::feetIn(layout::footprintOf(piece)) + travelOf(piece, now);
}

QPointF gazeOf(const world::Piece& piece, const world::Walk& walk, QPointF feet, QPointF leader)
{
    if (const world::Mover* mover = walk.mover(piece))
        return feet + layout::stepToward(mover->facing);
    return leader + layout::lapNearest(walk.room(), leader, feet);
}

} // namespace

QPointF travelOf(const world::Piece& piece, const Instant& now)
{
    const auto travelIn = [&](const world::Walk& walk) {
        const world::Mover* mover = walk.mover(piece);
        const world::Cell home = piece.cells.front();
        return mover ? layout::feetOf(mover->stride()) - layout::feetOf({home, home}) : QPointF();
    };
    return travelIn(now.before) + (travelIn(now.after) - travelIn(now.before)) * now.blend;
}

void Residents::admit(const world::Piece& piece)
{
    if (m_all.contains(&piece))
        return;
    if (const std::optional<Actor> actor = actorFor(piece))
        m_all.emplace(&piece, Resident{*actor});
}

void Residents::keepOnly(const std::vector<const world::Piece*>& pieces)
{
    std::erase_if(m_all,
                  [&](const auto& one) { return std::ranges::count(pieces, one.first) == 0; });
}

void Residents::takeOverFrom(const Residents& others)
{
    for (auto& [piece, resident] : m_all) {
        for (const auto& [other, twin] : others.m_all) {
            if (other->cells == piece->cells && twin.actor.puppet() == resident.actor.puppet())
                resident = twin;
        }
    }
}

void Residents::standAsIn(const world::Walk& walk, QPointF leader, const world::Sight& sight)
{
    for (auto& [piece, resident] : m_all) {
        const QPointF feet = feetOfPiece(*piece, {walk, walk});
        resident.actor.standAt(feet, gazeOf(*piece, walk, feet, leader));
        resident.mood = piece->patrol() ? walk.mover(*piece)->mood : Mood::Walking;
        resident.actor.feel(feelingIn(resident.mood));
        resident.cone = {};
        resident.cone.advance(0, walk.coneOf(*piece), feet, sight);
    }
}

void Residents::advance(qreal seconds, const Instant& now, QPointF leader,
                        const world::Sight& sight, QStringList& sounds)
{
    for (auto& [piece, resident] : m_all) {
        Actor& actor = resident.actor;
        const world::Mover* mover = now.after.mover(*piece);
        const QPointF feet = feetOfPiece(*piece, now);
        actor.advance(seconds, feet, mover && mover->next && now.ticking);
        if (!actor.isOnDetour())
            actor.face(gazeOf(*piece, now.after, feet, leader));
        if (!piece->patrol())
            continue;

        resident.cone.advance(seconds, now.after.coneOf(*piece), actor.feet(), sight);
        const Mood before = std::exchange(resident.mood, mover->mood);
        if (before == mover->mood)
            continue;
        actor.feel(feelingIn(mover->mood));
        if (mover->mood == Mood::Alert || (before == Mood::Searching && mover->isHunting()))
            sounds << QStringLiteral("alert");
        else if (mover->mood == Mood::Returning && before == Mood::Searching)
            sounds << QStringLiteral("lost_sight");
    }
}

bool Residents::isAnyOnDetour() const
{
    return std::ranges::any_of(m_all,
                               [](const auto& one) { return one.second.actor.isOnDetour(); });
}

Actor* Residents::actorOf(const world::Piece& piece)
{
    const auto found = m_all.find(&piece);
    return found == m_all.end() ? nullptr : &found->second.actor;
}

} // namespace ratking::ui
