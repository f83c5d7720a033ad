// The part of a diorama that acts out a cutscene. The rules have already moved everybody, so a beat
// only shows how they came to be there.

#include "core/base/overloaded.h"
#include "ui/world/diorama.h"
#include "ui/world/room_layout.h"

#include <span>

namespace ratking::ui {
namespace {

constexpr qreal stagePace = 210;

} // namespace

void Diorama::direct(const Happening& happening)
{
    if (const auto* emote = m_beat ? std::get_if<world::staging::Emote>(&*m_beat) : nullptr) {
        if (Actor* actor = actorOf(emote->who))
            actor->feel(std::nullopt);
    }
    m_beat = happening.beat;
    m_camera.makeRoomForTalk(happening.talkingOverRoom);
    if (!happening.talkingOverRoom)
        m_cutscene.end();
    if (m_beat && !isSinking())
        perform(*m_beat);
}

void Diorama::perform(const world::Staging& beat)
{
    using namespace world::staging;
    const auto feetOn = [&](world::Cell cell, const world::Performer& who) {
        if (!who.piece)
            return layout::feetIn(layout::boxOf(cell)) + layout::lapOf(*m_walk);
        QRectF footprint = layout::footprintOf(*who.piece);
        footprint.moveTopLeft(layout::boxOf(cell).topLeft());
        return layout::feetIn(footprint);
    };
    const auto walk = [&](const Move& move) {
        Actor* actor = actorOf(move.who);
        if (!actor || move.path.size() < 2)
            return;
        QList<QPointF> turns = actor->detour();
        for (const world::Cell cell : std::span(move.path).first(move.path.size() - 1))
            turns << feetOn(cell, move.who);
        // After a cut it has been put where the walk ends.
        if (!actor->isOnDetour() && QLineF(actor->feet(), turns.front()).length() > 40)
            actor->moveTo(turns.front());
        actor->takeDetour(turns, stagePace);
    };
    const auto face = [&](const Face& turn) {
        if (Actor* actor = actorOf(turn.who))
            actor->face(actor->feet() + layout::stepToward(turn.facing));
    };
    const auto emote = [&](const Emote& shown) {
        if (Actor* actor = actorOf(shown.who))
            actor->feel(shown.feeling);
        m_sounds << QStringLiteral("emote");
    };
    std::visit(Overloaded{walk, face, emote, [](const auto&) {}}, beat);

    QPointF place;
    if (const auto* pan = std::get_if<Pan>(&beat))
        place = layout::feetIn(layout::boxOf(pan->to));
    m_cutscene.begin(beat, subject(), place + layout::lapNearest(m_walk->room(), place, subject()));
}

/// Null for somebody who has left the room.
Actor* Diorama::actorOf(const world::Performer& who)
{
    return who.piece ? m_scene->residents().actorOf(*who.piece) : m_party.member(who.place);
}

QPointF Diorama::subject() const
{
    return m_cutscene.subject().value_or(leaderFeet());
}

} // namespace ratking::ui
