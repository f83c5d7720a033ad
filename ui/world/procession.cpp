#include "ui/world/procession.h"

#include "ui/world/room_layout.h"

#include <algorithm>

namespace ratking::ui {
namespace {

constexpr qreal hurryingPace = 620; // More than a run, so that a held key is overtaken.

QPointF feetAt(std::size_t place, const Instant& now)
{
    return layout::feetOf(now.before.stride(place)) * (1 - now.blend)
           + layout::feetOf(now.after.stride(place)) * now.blend;
}

/// In file from north to south they would hide each other, so every other one keeps to one side.
QPointF spotInFile(std::size_t place, const Instant& now)
{
    QPointF feet = feetAt(place, now);
    if (place % 2 == 1)
        feet.rx() -= 0.4 * std::abs(feet.y() - feetAt(place - 1, now).y());
    return feet;
}

} // namespace

void Procession::muster(const QStringList& members, const world::Walk& walk)
{
    std::vector<Actor> mustered;
    for (const QString& member : members) {
        const QPointF feet = spotInFile(mustered.size(), {walk, walk});
        if (const auto known = std::ranges::find(m_members, member, &Actor::puppet);
            known != m_members.end())
            mustered.push_back(*known);
        else
            mustered.emplace_back(member, Actor::Side::Party, feet);
    }
    m_members = std::move(mustered);
}

void Procession::standAsIn(const world::Walk& walk)
{
    const QPointF leader = spotInFile(0, {walk, walk});
    for (std::size_t place = 0; place < m_members.size(); ++place) {
        m_members[place].standAt(spotInFile(place, {walk, walk}),
                                 place == 0 ? leader + layout::stepToward(walk.facing()) : leader);
    }
    m_leaderFeet = leader;
}

void Procession::comeIn(const QTransform& placement, const QList<QPointF>& doorway)
{
    QList<QPointF> turns = doorway;
    for (Actor& member : m_members) {
        member.moveTo(placement.map(member.feet()));
        member.takeDetour(turns, hurryingPace);
        turns.prepend(member.feet());
    }
    m_leaderFeet = placement.map(m_leaderFeet);
}

void Procession::advance(qreal seconds, const Instant& now)
{
    for (std::size_t place = 0; place < m_members.size(); ++place) {
        const world::Stride stride = now.after.stride(place);
        Actor& member = m_members[place];
        const bool hurried = member.isOnDetour();
        member.advance(seconds, spotInFile(place, now), stride.from != stride.to);
        const world::Cell ahead = place == 0 ? stride.from.toward(now.after.facing()) : stride.to;
        if (hurried && !member.isOnDetour())
            member.face(feetAt(0, now));
        if (!member.isOnDetour())
            member.face(member.feet() + QPointF(ahead.x - stride.from.x, 0) * layout::cellSize);
    }
    m_leaderFeet = m_members.empty() ? feetAt(0, now) : m_members.front().feet();
}

bool Procession::isCatchingUp() const
{
    return std::ranges::any_of(m_members, &Actor::isOnDetour);
}

bool Procession::isAtRest() const
{
    return std::ranges::all_of(m_members, &Actor::isAtRest);
}

std::vector<const Actor*> Procession::figures() const
{
    std::vector<const Actor*> all;
    all.reserve(m_members.size());
    for (const Actor& member : m_members)
        all.push_back(&member);
    return all;
}

} // namespace ratking::ui
