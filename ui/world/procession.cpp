#include "ui/world/procession.h"

#include "ui/world/room_layout.h"

#include <algorithm>

namespace ratking::ui {
namespace {

constexpr qreal hurryingPace = 620; // More than a run, so that a held key is overtaken.

QPointF feetAt(std::size_t place, const Instant& now)
{
    const auto feetIn = [place](const world::Walk& walk) {
        return layout::feetOf(walk.stride(place)) + layout::lapOf(walk);
    };
    return feetIn(now.before) + (feetIn(now.after) - feetIn(now.before)) * now.blend;
}

qreal asideAt(std::size_t place, const Instant& now)
{
    if (place == 0)
        return 0;
    const qreal behind = std::abs(feetAt(place, now).y() - feetAt(place - 1, now).y());
    return (place % 2 == 1 ? 0.42 : -0.36) * std::min<qreal>(behind, layout::cellSize);
}

} // namespace

void Procession::muster(const QStringList& members, const world::Walk& walk)
{
    if (std::ranges::equal(members, m_members, {}, {}, &Actor::puppet))
        return;
    std::vector<Actor> mustered;
    for (const QString& member : members.mid(0, std::ssize(m_aside))) {
        const QPointF feet = feetAt(mustered.size(), {walk, walk});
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
    const QPointF leader = feetAt(0, {walk, walk});
    for (std::size_t place = 0; place < m_members.size(); ++place) {
        m_aside[place] = asideAt(place, {walk, walk});
        m_members[place].standAt(feetAt(place, {walk, walk}) - QPointF(m_aside[place], 0),
                                 place == 0 ? leader + layout::stepToward(walk.facing()) : leader);
    }
    m_leaderFeet = leader;
    m_comingIn = false;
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
    m_comingIn = true;
}

void Procession::advance(qreal seconds, const Instant& now)
{
    for (std::size_t place = 0; place < m_members.size(); ++place) {
        const world::Stride stride = now.after.stride(place);
        Actor& member = m_members[place];
        const bool hurried = member.isOnDetour();
        const bool walking = stride.from != stride.to;
        if (walking || hurried)
            m_aside[place] +=
                std::clamp(asideAt(place, now) - m_aside[place], -200 * seconds, 200 * seconds);
        member.advance(seconds, feetAt(place, now) - QPointF(m_aside[place], 0), walking);
        const world::Cell ahead = place == 0 ? stride.from.toward(now.after.facing()) : stride.to;
        if (hurried && !member.isOnDetour() && m_comingIn)
            member.face(feetAt(0, now));
        if (!member.isOnDetour())
            member.face(member.feet() + QPointF(ahead.x - stride.from.x, 0) * layout::cellSize);
    }
    m_comingIn = m_comingIn && isCatchingUp();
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

} // namespace ratking::ui
