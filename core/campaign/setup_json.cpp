#include "core/campaign/setup_json.h"

#include "core/base/input_limits.h"
#include "core/battle/facet.h"

#include <charconv>

namespace ratking::campaign {
namespace {

using namespace battle;

constexpr std::array<std::pair<const char*, bool Combatant::*>, 5> combatantFlags{
    {{"boss", &Combatant::boss},
     {"named", &Combatant::named},
     {"counts_inputs", &Combatant::countsInputs},
     {"splits", &Combatant::splits},
     {"threadless", &Combatant::threadless}}};
constexpr std::array<std::pair<const char*, bool Setup::*>, 4> setupFlags{
    {{"practice", &Setup::practice},
     {"escapable", &Setup::escapable},
     {"tempo", &Setup::byTempo},
     {"open", &Setup::open}}};

Json combatantJson(const Combatant& one, const Rulebook& rules)
{
    Role role = one.role;
    role.side = one.side;
    Json json = toJson(role);
    json["hp"] = one.base.hp;
    json["ap"] = one.base.ap;
    for (const Stat stat : allOf<Stat>()) {
        json[std::string(nameOf(stat))] = one.base.stats[stat];
        if (one.levels[stat] != 0)
            json["levels"][std::string(nameOf(stat))] = one.levels[stat];
    }
    for (const Orb& orb : one.orbs)
        json["orbs"][rules[orb.move].id] = orb.stacks;
    for (const PassiveId passive : one.passives)
        json["passives"].push_back(rules[passive].id);
    for (const Status status : one.statuses)
        json["statuses"].push_back(nameOf(status));
    for (const Sigil sigil : one.stone.dice)
        json["dice"].push_back(nameOf(sigil));
    for (const MoveId word : one.stone.words)
        json["words"].push_back(rules[word].id);
    if (one.startHp)
        json["start_hp"] = *one.startHp;
    if (one.startAp)
        json["start_ap"] = *one.startAp;
    for (const auto& [key, flag] : combatantFlags) {
        if (one.*flag)
            json[key] = true;
    }
    return json;
}

int numberWithin(const JsonField& json, int least, int most)
{
    if (!json.raw().is_number_integer() || json.raw().get<double>() < least
        || json.raw().get<double>() > most)
        json.refuse(
            RK_PHRASE("Replay", "this must be a whole number from %1 to %2").arg(least).arg(most));
    return json.raw().get<int>();
}

std::vector<JsonField> atMost(std::size_t most, const std::optional<JsonField>& list)
{
    return list ? list->items(most) : std::vector<JsonField>();
}

template <typename Id>
Id listedAs(const std::string& id, const std::optional<Id>& found, const JsonField& where)
{
    if (!found)
        where.refuse(
            RK_PHRASE("Replay", "'%1' is not among the replay's moves and passives").arg(id));
    return *found;
}

void readKit(const JsonField& json, const Rulebook& rules, Combatant& one)
{
    if (const std::optional<JsonField> orbs = json.optional("orbs")) {
        for (const auto& [id, stacks] : orbs->entries())
            one.orbs.push_back({listedAs(id, rules.findMove(id), stacks),
                                static_cast<std::uint8_t>(numberWithin(stacks, 0, UINT8_MAX))});
        if (one.orbs.size() + (one.splits ? mostFacetOrbs(rules) : 0) > maxOrbs)
            orbs->refuse(RK_PHRASE("Moves", "an entity holds %1 moves at most").arg(maxOrbs));
    }
    for (const JsonField& id : atMost(maxBrought, json.optional("passives")))
        one.passives.push_back(listedAs(id.text(), rules.findPassive(id.text()), id));
    for (const JsonField& sigil : atMost(maxDice, json.optional("dice")))
        one.stone.dice.push_back(sigil.choice<Sigil>());
    for (const JsonField& id : atMost(maxWords, json.optional("words")))
        one.stone.words.push_back(listedAs(id.text(), rules.findMove(id.text()), id));
}

Combatant readCombatant(const JsonField& json, const Rulebook& rules)
{
    constexpr std::size_t mostStatuses = 64; // A scenario may name one twice.
    Combatant one{readRole(json)};
    one.side = one.role.side;
    for (const auto& [key, flag] : combatantFlags)
        one.*flag = json.optional(key) && json[key].boolean();
    one.base.hp = numberWithin(json["hp"], 1, limits::baseStat);
    one.base.ap = numberWithin(json["ap"], 1, limits::baseStat);
    const std::optional<JsonField> levels = json.optional("levels");
    for (const Stat stat : allOf<Stat>()) {
        const std::string key(nameOf(stat));
        one.base.stats[stat] = numberWithin(json[key], 1, limits::baseStat);
        if (levels && levels->optional(key))
            one.levels[stat] = numberWithin((*levels)[key], INT8_MIN, INT8_MAX);
    }
    if (const std::optional<JsonField> hp = json.optional("start_hp"))
        one.startHp = numberWithin(*hp, 1, one.base.hp);
    if (const std::optional<JsonField> ap = json.optional("start_ap"))
        one.startAp = numberWithin(*ap, 0, one.base.ap);
    for (const JsonField& status : atMost(mostStatuses, json.optional("statuses")))
        one.statuses.push_back(status.choice<Status>());
    readKit(json, rules, one);
    return one;
}

/// The dice's state is text, as not every reader of JSON has 64 bits for a number.
std::string luckText(const Luck& luck)
{
    if (const std::optional<Dice> dice = luck.dice())
        return std::to_string(dice->state());
    return luck == Luck::never() ? "never" : "always";
}

Luck readLuck(const JsonField& json)
{
    const std::string text = json.text();
    const char* end = text.data() + text.size();
    Seed state = 0;
    if (const auto read = std::from_chars(text.data(), end, state);
        read.ec == std::errc() && read.ptr == end)
        return Luck(Dice(state));
    return json.oneOf({"never", "always"}) == "never" ? Luck::never() : Luck::always();
}

bool canMeet(const Setup& setup)
{
    const std::vector<Combatant>& all = setup.combatants;
    const auto party =
        static_cast<std::size_t>(std::ranges::count(all, Side::Party, &Combatant::side));
    const auto isMiscast = [&](const Combatant& one) {
        return one.side == Side::Party ? one.countsInputs
                                       : one.splits || (one.countsInputs && setup.byTempo);
    };
    return party >= 1 && party <= maxParty && all.size() > party && all.size() - party <= maxEnemies
           && std::ranges::is_sorted(all, {}, &Combatant::side)
           && std::ranges::count_if(all, &Combatant::splits) <= 1
           && std::ranges::none_of(all, isMiscast);
}

} // namespace

Json toJson(const Role& role)
{
    return {{"id", role.id},
            {"name", role.nameKey},
            {"puppet", role.puppet},
            {"side", nameOf(role.side)}};
}

Role readRole(const JsonField& json)
{
    return {json["id"].text(), json["name"].text(), json["puppet"].text(),
            json["side"].choice<Side>()};
}

Json toJson(const Setup& setup, const Rulebook& rules)
{
    Json json{{"start_turn", setup.startTurn}, {"luck", luckText(setup.luck)}};
    for (const auto& [key, flag] : setupFlags)
        json[key] = setup.*flag;
    for (const Combatant& one : setup.combatants)
        json["combatants"].push_back(combatantJson(one, rules));
    return json;
}

Setup readSetup(const JsonField& json, const Rulebook& rules)
{
    constexpr int latestStart = 9999;
    Setup setup{.startTurn = numberWithin(json["start_turn"], 1, latestStart),
                .luck = readLuck(json["luck"])};
    for (const auto& [key, flag] : setupFlags)
        setup.*flag = json[key].boolean();
    for (const JsonField& one : atMost(maxParty + maxEnemies, json["combatants"]))
        setup.combatants.push_back(readCombatant(one, rules));
    if (!canMeet(setup))
        json["combatants"].refuse(RK_PHRASE("Replay", "these cannot meet in one battle"));
    return setup;
}

} // namespace ratking::campaign
