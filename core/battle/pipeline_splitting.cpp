// The part of the pipeline that splits Wren and puts her together again.

#include "core/battle/pipeline.h"

#include "core/battle/facet.h"
#include "core/battle/stats.h"

namespace ratking::battle {
namespace {

Entity freshFacet(const Rulebook& rules, FacetId id, const Entity& whole, int hp)
{
    Entity facet;
    facet.facet = id;
    facet.hp = facet.base.hp = hp;
    facet.ap = facet.base.ap = whole.base.ap;
    for (const Stat stat : allOf<Stat>())
        facet.base.stats[stat] =
            std::max(1, shareOf(whole.base.stats[stat], rules[id].statFactors[stat]));
    for (const MoveId move : rules[id].moves)
        facet.orbs.push_back({move});
    for (const Orb& orb : whole.orbs) {
        const Access access = rules[orb.move].access;
        if ((access == Access::Basic || access == Access::Granted) && !facet.orbs.full())
            facet.orbs.push_back({orb.move, orb.stacks});
    }
    return facet;
}

} // namespace

void Pipeline::split(FacetId facet)
{
    Splitter& splitter = *m_board.splitter;
    Entity& self = m_board[splitter.who];
    const int hp = facetHp(rules(), m_board);
    Entity part = freshFacet(rules(), facet, self, hp);
    self.hp -= hp;
    self.base.hp -= hp;

    if (const std::optional<Slot> kept = slotOf(m_board, facet)) {
        part.timesHelpedUp = m_board[*kept].timesHelpedUp;
        m_board[*kept] = part;
    } else {
        m_board.entities.push_back(part);
    }
    if (splitter.form == facet)
        splitter.form.reset();
    dealFacetOrbs();
    write(event::SplitOff{*slotOf(m_board, facet), splitter.who, hp});
}

void Pipeline::takeForm(FacetId facet)
{
    m_board.splitter->form = facet;
    dealFacetOrbs();
    write(event::FormTaken{m_board.splitter->who, rules()[facet].takeForm});
}

void Pipeline::recombine(FacetId facet)
{
    const Slot who = m_board.splitter->who;
    const Slot slot = *slotOf(m_board, facet);
    const Entity part = m_board[slot];
    Entity& self = m_board[who];
    self.hp += part.hp;
    self.base.hp += part.base.hp;
    self.wounds += part.wounds;
    m_board[slot].life = Life::Gone;
    m_board[slot].hp = 0;
    strip(slot);
    dealFacetOrbs();

    const Because whole(*this, write(event::Recombined{slot, who, part.hp}));
    for (const Status status : allOf<Status>()) {
        if (part.statuses[status])
            inflict(who, status);
    }
    // Whole numbers divide toward zero, as the rule asks.
    for (const Stat stat : allOf<Stat>())
        setLevel(who, stat,
                 self.levels[stat] + part.levels[stat] * rules().splitting.levelFactor / 100);
}

void Pipeline::dealFacetOrbs()
{
    if (!m_board.splitter)
        return;
    m_board[m_board.splitter->who].orbs = splitterOrbs(rules(), m_board);
    recountAll();
}

} // namespace ratking::battle
