#include "core/content/gear_loader.h"

#include "core/content/step_loader.h"

namespace ratking::content {
namespace {

using battle::Quantity;

battle::Mutator readMutator(Fields& fields, const battle::Rulebook& rules)
{
    battle::Mutator mutator{fields.required("of").choice<Quantity>()};
    if (const Field factor = fields.optional("factor"))
        mutator.factor = factor.factor(0, 400);
    if (mutator.of == Quantity::HitsTaken)
        mutator.armour = fields.optional("armour").integer(0, 9999);
    if (mutator.of == Quantity::HitsTaken || mutator.of == Quantity::HitsDealt) {
        if (const Field element = fields.optional("element"))
            mutator.element = element.choice<battle::Element>();
    }
    if (mutator.of > Quantity::ApCost)
        mutator.perAlly = fields.optional("per_ally").boolean();
    mutator.proviso = readProviso(fields, rules);
    return mutator;
}

battle::Trigger readTrigger(Fields& fields, const battle::Rulebook& rules)
{
    battle::Trigger trigger{fields.required("on").choice<battle::Occasion>(),
                            readProviso(fields, rules)};
    const std::vector<std::string> groups{"all_enemies", "all_allies", "everyone_else"};
    if (const std::optional<std::size_t> group = fields.optional("target").oneOf(groups))
        trigger.aim = enumNamed<battle::Aim>(groups[*group]);
    const Field effects = fields.required("effects");
    trigger.steps = readSteps(effects, rules);
    if (battle::includes<battle::effect::Rewind>(trigger.steps))
        effects.report(RK_PHRASE("Gear", "a reaction has no orb to keep a rewind in"));
    return trigger;
}

/// Reports what would be read and then do nothing.
void checkPlacing(const battle::Passive& passive, const Field& where)
{
    using enum battle::PassiveKind;
    const bool changesOwnNumbers = std::ranges::any_of(
        passive.mutators, [](const battle::Mutator& m) { return m.of <= Quantity::ApCost; });
    if (!passive.personal() && (changesOwnNumbers || passive.amplifier || passive.once))
        where.report(RK_PHRASE("Gear", "only gear, an innate passive or a mark can change stats "
                                       "or costs, amplify, or react once"));
    const bool takesBack = std::ranges::any_of(passive.triggers, [](const battle::Trigger& t) {
        return battle::includes<battle::effect::TakeBack>(t.steps);
    });
    if (!passive.personal() && (passive.uses || passive.expects > 0 || takesBack))
        where.report(RK_PHRASE("Gear", "only gear, an innate passive or a mark can have 'uses' or "
                                       "'expects', or take a turn back"));
    if (passive.kind != Mark && (passive.trait || passive.endsOn))
        where.report(RK_PHRASE("Gear", "only a mark can have 'trait' or 'ends_on'"));
    if (passive.turns && (passive.kind == Gear || passive.kind == Boss))
        where.report(RK_PHRASE("Gear", "a passive of this kind cannot have 'turns'"));
}

} // namespace

void readPassive(Fields& fields, const battle::Rulebook& rules, battle::Passive& passive)
{
    if (const Field kind = fields.optional("kind"))
        passive.kind = kind.choice<battle::PassiveKind>();
    passive.harmful = fields.optional("harmful").boolean();
    passive.sparesBosses = fields.optional("spares_bosses").boolean();
    passive.once = fields.optional("once").boolean();
    if (const Field uses = fields.optional("uses"))
        passive.uses = uses.integer(1, 9);
    if (const Field expects = fields.optional("expects"))
        passive.expects = expects.integer(1, battle::maxExpected);
    if (const Field turns = fields.optional("turns"))
        passive.turns = turns.integer(0, 100);
    if (const Field occasion = fields.optional("ends_on"))
        passive.endsOn = occasion.choice<battle::Occasion>();
    passive.element = fields.optional("element").choice<battle::Element>();
    if (const Field trait = fields.optional("trait"))
        passive.trait = trait.choice<battle::Trait>();
    if (const Field puppet = fields.optional("puppet"))
        passive.puppet = puppet.id();
    passive.immunities = readStatuses(fields.optional("immune"));
    for (const Field& item : fields.optional("mutators").items())
        item.table([&](Fields& one) { passive.mutators.push_back(readMutator(one, rules)); });
    for (const Field& item : fields.optional("triggers").items())
        item.table([&](Fields& one) { passive.triggers.push_back(readTrigger(one, rules)); });
    fields.optional("amplifies").table([&](Fields& one) {
        const std::vector<std::string> kinds{"gear", "innate", "mark", "hazard", "weather"};
        passive.amplifier = {
            *enumNamed<battle::PassiveKind>(kinds[one.required("kind").oneOf(kinds).value_or(0)]),
            one.required("times").integer(0, 3)};
    });
    checkPlacing(passive, fields.self());
}

void declarePassives(const Definitions& file, battle::Rulebook& rules)
{
    for (const std::string& id : file.ids()) {
        if (!rules.findPassive(id))
            rules.passives.push_back({id});
    }
}

void declareCreatures(const Definitions& file, battle::Rulebook& rules)
{
    for (const std::string& id : file.ids())
        rules.creatures.push_back({.role = {id}});
}

void loadPassives(const Definitions& file, battle::Rulebook& rules, TextTable& texts,
                  Diagnostics& problems)
{
    file.forEach(problems, [&](const std::string& id, Fields& fields) {
        const std::string key = "passive." + id;
        if (texts.contains(key + ".name"))
            fields.self().report(
                RK_PHRASE("Gear", "there is already gear or a passive '%1'").arg(id));
        fields.required("name").storeText(texts, key + ".name");
        fields.optional("flavour").storeText(texts, key + ".flavour");
        battle::Passive passive{id};
        readPassive(fields, rules, passive);
        *std::ranges::find(rules.passives, id, &battle::Passive::id) = std::move(passive);
    });
    rules.bossPassives = rules.passivesOf(battle::PassiveKind::Boss);
}

void readBrought(const Field& list, battle::PassiveKind kind, const battle::Rulebook& rules,
                 std::vector<battle::PassiveId>& brought)
{
    for (const Field& item : list.items()) {
        const std::optional<battle::PassiveId> passive = passiveNamed(item, rules);
        if (!passive || std::ranges::count(brought, *passive) > 0)
            continue;
        if (rules[*passive].kind != kind)
            item.report(RK_PHRASE("Gear", "'%1' is of the kind '%2', and '%3' takes the kind '%4'")
                            .arg(item.text())
                            .arg(std::string(nameOf(rules[*passive].kind)))
                            .arg(list.key())
                            .arg(std::string(nameOf(kind))));
        else if (brought.size() == battle::maxBrought)
            item.report(RK_PHRASE("Gear", "an entity brings %1 pieces of gear and passives at most")
                            .arg(battle::maxBrought));
        else
            brought.push_back(*passive);
    }
}

} // namespace ratking::content
