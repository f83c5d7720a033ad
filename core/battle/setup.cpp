#include "core/battle/setup.h"

#include "core/battle/facet.h"
#include "core/battle/pipeline.h"

namespace ratking::battle {

Entity entityFor(const Combatant& combatant)
{
    Entity entity;
    entity.side = entity.home = combatant.side;
    entity.named = combatant.named;
    entity.boss = combatant.boss;
    entity.countsInputs = combatant.countsInputs;
    entity.threadless = combatant.threadless;
    entity.stone = combatant.stone;
    entity.base = combatant.base;
    entity.hp = combatant.startHp.value_or(combatant.base.hp);
    entity.ap = combatant.startAp.value_or(combatant.base.ap);
    for (const Stat stat : allOf<Stat>())
        entity.levels[stat] = static_cast<std::int8_t>(combatant.levels[stat]);
    entity.orbs.assign(combatant.orbs);
    for (const PassiveId passive : combatant.passives)
        entity.passives.push_back({passive});
    return entity;
}

Combatant combatantFor(const Rulebook& rules, CreatureId creature, Side side)
{
    const Creature& kind = rules[creature];
    Combatant combatant{.role = kind.role,
                        .side = side,
                        .base = kind.base,
                        .passives = kind.passives,
                        .threadless = kind.threadless};
    for (const MoveId move : kind.moves)
        combatant.orbs.push_back(fullOrb(rules, move));
    return combatant;
}

const Role& newcomersRole(const Rulebook& rules, const Entity& newcomer)
{
    return newcomer.facet ? rules[*newcomer.facet].role : rules[*newcomer.summoned].role;
}

void addSummonedRoles(std::vector<Role>& roles, const Rulebook& rules, const Board& board)
{
    while (roles.size() < board.entities.size()) {
        const Entity& entity = board.entities[roles.size()];
        roles.emplace_back(newcomersRole(rules, entity)).side = entity.home;
    }
}

std::vector<Role> Setup::roles() const
{
    std::vector<Role> all;
    all.reserve(combatants.size());
    for (const Combatant& combatant : combatants)
        all.emplace_back(combatant.role).side = combatant.side;
    return all;
}

Orb fullOrb(const Rulebook& rules, MoveId move)
{
    return {move, static_cast<std::uint8_t>(rules[move].stacks.value_or(0))};
}

Board openingBoard(const Rulebook& rules, const Setup& setup)
{
    Board board;
    board.turn = setup.startTurn - 1;
    board.practice = setup.practice;
    for (const Combatant& combatant : setup.combatants)
        board.entities.push_back(entityFor(combatant));
    board.escapable = setup.escapable && std::ranges::none_of(board.entities, &Entity::boss);
    if (setup.byTempo)
        board.tempo.emplace().turnsBegun.values.fill(board.turn);
    for (const Slot slot : board.allSlots()) {
        board[slot].revealed = setup.open && board[slot].home == Side::Enemies;
        if (setup.combatants[indexOf(slot)].splits) {
            board.splitter = Splitter{slot, board[slot].base.hp};
            board[slot].orbs = splitterOrbs(rules, board);
        }
    }

    if (std::ranges::all_of(setup.combatants,
                            [](const Combatant& one) { return one.statuses.empty(); }))
        return board;
    Pipeline pipeline(rules, board, Luck::never());
    for (const Slot slot : board.allSlots()) {
        for (const Status status : setup.combatants[indexOf(slot)].statuses)
            pipeline.inflict(slot, status);
    }
    board = pipeline.board();
    return board;
}

} // namespace ratking::battle
