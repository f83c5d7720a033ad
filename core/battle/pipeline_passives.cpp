// The part of the pipeline that gives passives and takes them away.

#include "core/battle/pipeline.h"

#include "core/battle/in_force.h"

namespace ratking::battle {
namespace {

/// A PassiveGained or a PassiveLost that names whatever holds a passive of this kind.
template <typename Change>
Change changeOf(PassiveId passive, const Passive& rule, Slot who, Side side)
{
    return {passive, rule.personal() ? std::optional(who) : std::nullopt,
            rule.kind == PassiveKind::Hazard ? std::optional(side) : std::nullopt};
}

} // namespace

Holdings& Pipeline::holdingsFor(Slot who, PassiveKind kind)
{
    if (kind == PassiveKind::Weather)
        return m_board.field.weather;
    if (kind == PassiveKind::Hazard)
        return m_board.field.hazards[m_board[who].side];
    return m_board[who].passives;
}

bool Pipeline::refuses(Slot who, const Passive& passive) const
{
    const Entity& entity = m_board[who];
    // A side is never charmed out of existence.
    return (entity.boss && passive.sparesBosses)
           || (passive.trait == Trait::Charmed && entity.side == entity.home
               && m_board.upOn(entity.side).size() == 1);
}

void Pipeline::give(Slot who, PassiveId passive, Slot giver)
{
    const Passive& rule = rules()[passive];
    if (rule.personal() && (!m_board[who].up() || (rule.trait == Trait::Covered && who == giver)))
        return;
    Holdings& holdings = holdingsFor(who, rule.kind);
    const auto bearer = rule.personal() ? std::optional(who) : std::nullopt;
    const Held fresh{passive, rule.turns ? m_board.timer(bearer, *rule.turns) : TurnsLeft{}, giver};
    Held* held = std::ranges::find(holdings, passive, &Held::passive);
    if (held != holdings.end()) {
        // A move that reaches a whole side lays its hazard once.
        if (std::exchange(*held, fresh) == fresh)
            return;
    } else if (holdings.full() || (rule.personal() && refuses(who, rule))) {
        write(event::PassiveRefused{who, passive});
        return;
    } else {
        if (rule.kind == PassiveKind::Weather)
            clear(who, Clearable::Weather);
        holdings.push_back(fresh);
    }
    m_rarities.review(rules(), m_board, bearer);

    const Because gained(
        *this, write(changeOf<event::PassiveGained>(passive, rule, who, m_board[who].side)));
    if (rule.trait == Trait::Harmless)
        breakCharge(who);
    settleSide(who);
}

void Pipeline::remove(Slot who, PassiveId passive)
{
    const Passive& rule = rules()[passive];
    drop(holdingsFor(who, rule.kind),
         changeOf<event::PassiveLost>(passive, rule, who, m_board[who].side));
}

void Pipeline::drop(Holdings& holdings, const event::PassiveLost& lost)
{
    if (!find(holdings, lost.passive))
        return;
    holdings.eraseIf([&](const Held& held) { return held.passive == lost.passive; });
    m_rarities.review(rules(), m_board, lost.who);
    write(lost);
    if (lost.who)
        settleSide(*lost.who);
}

void Pipeline::clear(Slot who, Clearable what)
{
    const PassiveKind kind = what == Clearable::Weather   ? PassiveKind::Weather
                             : what == Clearable::Hazards ? PassiveKind::Hazard
                                                          : PassiveKind::Mark;
    const Holdings before = holdingsFor(who, kind);
    for (const Held& held : before) {
        const Passive& rule = rules()[held.passive];
        // What steadies a boss cannot be talked out of it.
        const bool kept = kind == PassiveKind::Mark
                          && (rule.harmful != (what == Clearable::HarmfulMarks)
                              || (m_board[who].boss && !rule.immunities.empty()));
        if (rule.kind == kind && !kept)
            remove(who, held.passive);
    }
}

void Pipeline::expirePassives()
{
    for (const Slot slot : m_rarities.holdingTimedPassives) {
        if (m_board.isTurnOf(slot))
            countDown(m_board[slot].passives, slot, std::nullopt);
    }
    if (std::ranges::none_of(m_rarities.field.values, &Concerns::timed) || !m_board.keepsTime())
        return;
    for (const Side side : allOf<Side>())
        countDown(m_board.field.hazards[side], std::nullopt, side);
    countDown(m_board.field.weather, std::nullopt, std::nullopt);
}

void Pipeline::countDown(Holdings& holdings, std::optional<Slot> who, std::optional<Side> side)
{
    FixedVector<PassiveId, maxHeld> over;
    for (Held& held : holdings) {
        if (runsOut(held.turnsLeft))
            over.push_back(held.passive);
    }
    for (const PassiveId passive : over)
        drop(holdings, {passive, who, side});
}

std::optional<EntryId> Pipeline::beginReaction(Slot who, PassiveId passive)
{
    if (rules()[passive].once) {
        Holdings& holdings = holdingsFor(who, rules()[passive].kind);
        Held* held = std::ranges::find(holdings, passive, &Held::passive);
        if (held == holdings.end() || std::exchange(held->spent, true))
            return std::nullopt;
    }
    const std::optional<int> uses = rules()[passive].uses;
    if (!uses)
        return write(event::Reacted{who, passive});

    Holdings& holdings = m_board[who].passives;
    Held* held = std::ranges::find(holdings, passive, &Held::passive);
    if (held == holdings.end())
        return std::nullopt;
    ++held->used;
    const EntryId reaction = write(event::Reacted{who, passive});
    if (held->used >= *uses) {
        const Because spent(*this, reaction);
        remove(who, passive);
    }
    return reaction;
}

void Pipeline::breakCharm(Slot who)
{
    while (const Held* charm = markWith(rules(), m_board[who], Trait::Charmed))
        remove(who, charm->passive);
}

void Pipeline::settleSide(Slot who)
{
    Entity& entity = m_board[who];
    const Side side =
        markWith(rules(), entity, Trait::Charmed) ? opposite(entity.home) : entity.home;
    if (std::exchange(entity.side, side) == side)
        return;
    recount(who);
    entity.announcements.clear();
    entity.leaving = false;
    dropAnnouncementsAt(who);
    write(event::ChangedSides{who, side});
    breakCharge(who);
}

} // namespace ratking::battle
