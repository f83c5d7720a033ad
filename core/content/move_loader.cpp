#include "core/content/move_loader.h"

#include "core/base/input_limits.h"
#include "core/base/spelling.h"
#include "core/content/step_loader.h"

namespace ratking::content {
namespace {

void readConditions(Fields& fields, battle::Conditions& needs)
{
    needs.fromTurn = fields.optional("turn").integer(1, 1000);
    needs.targetDown = fields.optional("target_down").boolean();
    needs.targetNamed = fields.optional("target_named").boolean();
    if (const Field times = fields.optional("helped_up_fewer_than"))
        needs.helpedUpFewerThan = times.integer(1, 100);
    if (const Field share = fields.optional("target_hp_under"))
        needs.targetHpUnder = share.integer(1, 100);
    if (const Field element = fields.optional("not_boosted"))
        needs.notBoosted = element.choice<battle::Element>();
}

void checkStone(const Field& drafts, const battle::Move& move)
{
    if (move.drafts
        && (!move.steps.empty() || move.stacks || move.apCost > 0 || move.takesTarget()))
        drafts.report(
            RK_PHRASE("Moves", "a move that drafts has no target, cost or effects of its own"));
}

} // namespace

void readMove(Fields& fields, const battle::Rulebook& rules, TextTable& texts, battle::Move& move)
{
    fields.required("name").storeText(texts, "move." + move.id + ".name");
    fields.optional("flavour").storeText(texts, "move." + move.id + ".flavour");
    move.apCost = fields.optional("ap").integer(0, 100);
    if (const Field stacks = fields.optional("stacks"))
        move.stacks = stacks.integer(1, 9);
    if (const Field type = fields.optional("primes"))
        move.primes = type.choice<battle::PrimeType>();
    if (const Field type = fields.optional("detonates"))
        move.detonates = type.choice<battle::PrimeType>();
    move.aim = fields.required("target").choice<battle::Aim>();
    move.element = fields.optional("element").choice<battle::Element>();
    if (const Field family = fields.optional("family"))
        move.family = family.choice<battle::Family>();
    if (const Field token = fields.optional("token"))
        move.token = token.id();
    move.charges = fields.optional("charges").boolean();
    fields.optional("needs").table([&](Fields& needs) { readConditions(needs, move.conditions); });
    move.steps = readSteps(fields.optional("effects"), rules);
    fields.optional("aftermath").table([&](Fields& later) {
        move.aftermath = battle::Aftermath{later.required("turns").integer(0, 100),
                                           readSteps(later.required("effects"), rules)};
    });

    if (move.access == battle::Access::Practice
        && (move.stacks || move.aftermath || move.rewinds()))
        fields.self().report(RK_PHRASE(
            "Moves", "a practice move has no orb to keep stacks, an aftermath or a rewind in"));
    if (move.access == battle::Access::Spell && (move.stacks || move.aftermath || move.rewinds()))
        fields.self().report(
            RK_PHRASE("Moves", "a spell has no orb to keep stacks, an aftermath or a rewind in"));
    if (move.access == battle::Access::Facet && (move.stacks || move.aftermath || move.rewinds()))
        fields.self().report(RK_PHRASE(
            "Moves",
            "a facet's move comes and goes, so it cannot keep stacks, an aftermath or a rewind"));
}

void loadMoves(const Definitions& file, battle::Rulebook& rules, TextTable& texts,
               Diagnostics& problems)
{
    file.forEach(problems, [&](const std::string& id, Fields& fields) {
        if (rules.findMove(id))
            fields.self().report(RK_PHRASE("Moves", "there is already a move '%1'").arg(id));
        battle::Move& move = rules.moves.emplace_back(battle::Move{id});
        const Field access = fields.optional("access");
        move.access = access.choice<battle::Access>();
        if (move.access == battle::Access::Spell)
            access.report(RK_PHRASE("Moves", "spells are made in sigils.toml"));
        move.drafts = fields.optional("drafts").boolean();
        readMove(fields, rules, texts, move);
        checkStone(fields.optional("drafts"), move);
    });
}

std::optional<battle::MoveId> moveNamed(const std::string& id, const Field& field,
                                        const battle::Rulebook& rules)
{
    const std::optional<battle::MoveId> move = rules.findMove(id);
    if (!move)
        field.report(RK_PHRASE("Moves", "there is no move '%1'").arg(id),
                     nearestName(id, rules.moveIds()));
    return move;
}

std::vector<battle::MoveId> readMoveList(const Field& list, const battle::Rulebook& rules,
                                         std::size_t others)
{
    std::vector<battle::MoveId> moves;
    for (const Field& item : list.items()) {
        const std::string id = item.text();
        const auto move = item.isText() ? moveNamed(id, item, rules) : std::nullopt;
        if (move && std::ranges::find(moves, *move) == moves.end())
            moves.push_back(*move);
    }
    if (moves.size() + others > battle::maxOrbs) {
        list.report(RK_PHRASE("Moves", "an entity holds %1 moves at most").arg(battle::maxOrbs));
        moves.clear();
    }
    return moves;
}

battle::BaseStats readBaseStats(Fields& fields)
{
    battle::BaseStats base;
    base.hp = fields.required("hp").integer(1, limits::baseStat);
    base.ap = fields.required("ap").integer(1, limits::baseStat);
    for (const battle::Stat stat : allOf<battle::Stat>())
        base.stats[stat] = fields.required(std::string(nameOf(stat))).integer(1, limits::baseStat);
    return base;
}

} // namespace ratking::content
