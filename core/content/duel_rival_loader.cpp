#include "core/content/duel_rival_loader.h"

#include "core/content/move_loader.h"

namespace ratking::content {
namespace {

battle::MoveId readAbilityId(const Field& field, const duel::Rules& rules)
{
    const std::string id = field.text();
    return field.isText() ? moveNamed(id, field, rules.book).value_or(battle::MoveId{})
                          : battle::MoveId{};
}

/// All but the ability. Its name is filed as "<prefix>.<id>.name".
duel::Duellist readDuellist(const std::string& prefix, const std::string& id, Fields& fields,
                            TextTable& texts)
{
    constexpr int largestStat = 9999;
    duel::Duellist duellist{.role = {id, prefix + '.' + id + ".name", id},
                            .where = fields.self().where()};
    fields.required("name").storeText(texts, duellist.role.nameKey);
    if (const Field puppet = fields.optional("puppet"))
        duellist.role.puppet = puppet.id();
    duellist.base.hp = fields.required("hp").integer(1, largestStat);
    for (const battle::Stat stat : {battle::Stat::Attack, battle::Stat::Defense})
        duellist.base.stats[stat] =
            fields.required(std::string(nameOf(stat))).integer(1, largestStat);
    return duellist;
}

bool checkFive(const Field& field, std::size_t count)
{
    if (field && count != duel::teamSize)
        field.report(RK_PHRASE("Duels", "a duel needs %1 of these").arg(duel::teamSize));
    return count == duel::teamSize;
}

void checkArmed(const Field& field, const duel::Abilities& abilities, const duel::Rules& rules)
{
    if (!rules.abilities.empty()
        && std::ranges::none_of(abilities, [&](battle::MoveId id) { return rules.harms(id); }))
        field.report(RK_PHRASE("Duels", "five who can do no harm would lose at once"));
}

duel::Team readTeam(const Field& table, const std::string& prefix, const duel::Rules& rules,
                    TextTable& texts)
{
    duel::Team team;
    const std::vector<Field> members = table.entries();
    if (!checkFive(table, members.size()))
        return team;
    for (std::size_t place = 0; place < duel::teamSize; ++place) {
        members[place].table([&](Fields& fields) {
            team[place] = readDuellist(prefix, members[place].key(), fields, texts);
            team[place].ability = readAbilityId(fields.required("ability"), rules);
        });
    }
    checkArmed(table, duel::abilitiesOf(team), rules);
    return team;
}

std::optional<duel::Abilities> readFiveAbilities(const Field& list, const duel::Rules& rules)
{
    const std::vector<Field> items = list.items();
    if (!checkFive(list, items.size()))
        return std::nullopt;
    duel::Abilities abilities{};
    std::ranges::transform(items, abilities.begin(),
                           [&](const Field& item) { return readAbilityId(item, rules); });
    checkArmed(list, abilities, rules);
    return abilities;
}

} // namespace

void readDuelParty(Fields& fields, duel::Rules& rules, TextTable& texts)
{
    const Field party = fields.required("party");
    rules.party = readTeam(party, "duellist", rules, texts);
    std::vector<std::string> ids;
    for (const duel::Duellist& member : rules.party)
        ids.push_back(member.role.id);
    for (const Field& entry : fields.optional("reliefs").entries()) {
        entry.table([&](Fields& relief) {
            rules.reliefs.push_back({readDuellist("duellist", entry.key(), relief, texts),
                                     relief.required("relieves").oneOf(ids).value_or(0)});
        });
    }
}

void readRival(const std::string& id, Fields& fields, duel::Rules& rules, TextTable& texts)
{
    const std::string key = "rival." + id;
    duel::Rival rival{.id = id, .where = fields.self().where()};
    fields.required("name").storeText(texts, key + ".name");
    fields.optional("boast").storeText(texts, key + ".boast");
    rival.team = readTeam(fields.required("team"), key, rules, texts);
    rival.strength = fields.required("strength").choice<duel::Strength>();
    rival.style.focus = fields.optional("focus").choice<duel::Focus>();
    fields.optional("likes").table([&](Fields& likes) {
        for (const duel::Kind kind : allOf<duel::Kind>()) {
            if (const Field factor = likes.optional(std::string(nameOf(kind))))
                rival.style.likes[kind] = factor.factor(10, 1000);
        }
    });
    rival.threadless = fields.optional("threadless").boolean();
    rival.inMenu = fields.optional("in_menu").boolean();
    if (const Field backdrop =
            rival.inMenu ? fields.required("backdrop") : fields.optional("backdrop"))
        rival.backdrop = backdrop.id();
    rival.partyAbilities = readFiveAbilities(fields.optional("party_abilities"), rules);
    for (const Field& item : fields.optional("lesson").items()) {
        item.table([&](Fields& step) {
            rival.lesson.push_back({step.required("until").choice<duel::Feat>(),
                                    step.optional("rival_waits").boolean()});
            step.required("text").storeText(texts,
                                            key + ".lesson_" + std::to_string(rival.lesson.size()));
        });
    }
    if (!rules.rivals.emplace(id, std::move(rival)).second)
        fields.self().report(RK_PHRASE("Duels", "there is already a rival '%1'").arg(id));
}

} // namespace ratking::content
