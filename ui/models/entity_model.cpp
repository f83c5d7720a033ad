#include "ui/models/entity_model.h"

#include "core/battle/stats.h"
#include "ui/text/move_words.h"

namespace ratking::ui {
namespace {

using namespace battle;

EntityCard::Plan planFor(const Moment& moment, const Pick& pick)
{
    EntityCard::Plan plan{moment.words.label(pick), moment.words.nameOf(pick.move)};
    if (pick.target) {
        plan.targetFigure = moment.figures[*pick.target];
        plan.targetSide = moment.board()[*pick.target].side;
    }
    return plan;
}

void addPassives(EntityCard& card, const Moment& moment)
{
    for (const Held& held : moment.board()[card.slot].passives) {
        const Passive& passive = moment.seen.rules()[held.passive];
        if (!passive.puppet.empty())
            card.guise = QString::fromStdString(passive.puppet);
        const auto usesLeft =
            passive.uses ? std::optional(*passive.uses - held.used) : std::nullopt;
        if (passive.kind != PassiveKind::Gear)
            card.passives.push_back({moment.words.nameOf(held.passive), held.turnsLeft,
                                     passive.harmful, passive.kind == PassiveKind::Innate,
                                     passive.trait, usesLeft});
    }
}

EntityCard entityCardFor(const Moment& moment, Slot slot)
{
    const Entity& entity = moment.board()[slot];
    const Result won = entity.home == Side::Party ? Result::Victory : Result::Defeat;
    EntityCard card{.slot = slot,
                    .side = entity.home, // The charmed keep their place on the stage.
                    .name = moment.words.nameOf(slot),
                    .figure = moment.figures[slot],
                    .life = entity.present() ? entity.life : Life::Dead,
                    .ap = {entity.ap, entity.base.ap},
                    .levels = entity.levels,
                    .priority = priorityOf(moment.seen.rules(), entity),
                    .prime = entity.prime,
                    .phase = entity.phase,
                    .turned = entity.side != entity.home,
                    .threaded = entity.home == Side::Enemies && !entity.threadless,
                    .leaving = entity.leaving,
                    .guarding = entity.braces[Brace::Guard],
                    .linked = entity.braces[Brace::Link] || entity.link.has_value(),
                    .acting = moment.actor == slot,
                    .picking = moment.menu && moment.actor == slot,
                    .announcing = !moment.pendingBlowsOf(slot).empty() || entity.charging,
                    .threatened = moment.threatens(slot),
                    .victorious = moment.board().result == won};
    if (const auto hp = moment.seen.hp(slot))
        card.hp = {hp->now, hp->most};
    else if (entity.up())
        card.wear = moment.seen.wear(slot);
    if (entity.revealed && entity.home == Side::Enemies)
        card.revealed = {entity.stats()[Stat::Attack], entity.stats()[Stat::Defense]};
    if (entity.charging)
        card.charging = moment.words.nameOf(entity.charging->move);
    if (entity.up())
        card.dice = entity.stone.dice;
    if (entity.rejoined())
        card.partOf = moment.board().splitter->who;
    if (const auto& splitter = moment.board().splitter;
        splitter && splitter->who == slot && splitter->form)
        card.form = {moment.words.nameOf(*splitter->form),
                     QString::fromStdString(moment.seen.rules()[*splitter->form].role.puppet)};
    if (entity.part && entity.up())
        card.guise = moment.figures[entity.part->model];
    for (const MoveId move : entity.expected)
        card.expected << moment.words.nameOf(move);
    addPassives(card, moment);
    for (const Status status : allOf<Status>()) {
        if (entity.statuses[status])
            card.statuses[status] = entity.statusTurns[status];
    }
    if (moment.plans[slot] && entity.up())
        card.plan = planFor(moment, *moment.plans[slot]);
    return card;
}

void markDetonations(std::vector<EntityCard>& cards, const Prospect& prospect, const Move& move)
{
    for (const Slot slot : prospect.detonates)
        cards[indexOf(slot)].wouldDetonate = move.detonates;
}

void markPicks(std::vector<EntityCard>& cards, const Moment& moment)
{
    for (const Slot member : moment.board().slotsOf(moment.seen.viewer())) {
        EntityCard& card = cards[indexOf(member)];
        if (!card.plan)
            continue;
        const Move& move = moment.seen.rules()[moment.plans[member]->move];
        const Prospect prospect = moment.menu->prospectOfPick(member);
        card.apToSpend = apCostOf(moment.seen.rules(), moment.board()[member], move);
        card.plan->caution = cautionAbout(prospect, move);
        if (!moment.menu->actor())
            markDetonations(cards, prospect, move);
    }
}

void markCursor(std::vector<EntityCard>& cards, const Menu& menu, const Rulebook& rules)
{
    const MoveOption& option = menu.moves()[menu.moveCursor()];
    cards[indexOf(*menu.actor())].apToSpend = option.refusal ? 0 : option.apCost;
    markDetonations(cards, option.prospect, rules[option.move]);
    for (const TargetOption& target : menu.targets())
        markDetonations(cards, target.prospect, rules[option.move]);

    if (menu.stage() != Menu::Stage::Target)
        return;
    for (EntityCard& card : cards)
        card.aim = EntityCard::Aim::Barred;
    for (const TargetOption& target : menu.targets())
        cards[indexOf(target.target)].aim = EntityCard::Aim::Open;
    cards[indexOf(menu.targets()[menu.targetCursor()].target)].aim = EntityCard::Aim::Chosen;
}

} // namespace

void EntityModel::show(const Moment& moment)
{
    std::vector<EntityCard> cards;
    for (const Slot slot : moment.board().allSlots())
        cards.push_back(entityCardFor(moment, slot));
    if (moment.menu)
        markPicks(cards, moment);
    if (moment.menu && moment.menu->actor())
        markCursor(cards, *moment.menu, moment.seen.rules());
    setCards(std::move(cards));
}

SideFilter::SideFilter(Side side, QAbstractItemModel* entities, QObject* parent)
    : QSortFilterProxyModel(parent),
      m_side(side)
{
    QSortFilterProxyModel::setSourceModel(entities);
}

void SideFilter::show(Side side, int firstRow, int rows)
{
    if (std::tie(side, firstRow, rows) == std::tie(m_side, m_firstRow, m_rows))
        return;
    std::tie(m_side, m_firstRow, m_rows) = std::tie(side, firstRow, rows);
    invalidateFilter();
}

bool SideFilter::filterAcceptsRow(int row, const QModelIndex& parent) const
{
    const auto card = cardAt<EntityCard>(sourceModel()->index(row, 0, parent));
    return card.side == m_side && !card.partOf && row >= m_firstRow && row < m_firstRow + m_rows;
}

} // namespace ratking::ui
