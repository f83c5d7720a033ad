#include "core/content/step_loader.h"

#include "core/base/spelling.h"

#include <map>

namespace ratking::content {
namespace {

using namespace battle::effect;
using EffectReader = battle::Effect (*)(Fields&);
/// For an effect that names something in the rulebook.
using NamingReader = battle::Effect (*)(Fields&, const battle::Rulebook&);

Hundredths factorIn(Fields& fields)
{
    return fields.required("factor").factor(0, 10000);
}

int percentIn(Fields& fields, const char* key = "percent")
{
    return fields.required(key).integer(0, 100);
}

battle::Stat statIn(Fields& fields)
{
    return fields.required("stat").choice<battle::Stat>();
}

battle::Effect readInflict(Fields& fields)
{
    const Field chance = fields.optional("chance");
    return Inflict{fields.required("status").choice<battle::Status>(),
                   chance ? chance.integer(0, 100) : 100};
}

battle::Effect readCure(Fields& fields)
{
    if (const Field list = fields.optional("statuses"))
        return Cure{readStatuses(list)};
    constexpr auto all = allOf<battle::Status>();
    return Cure{{all.begin(), all.end()}};
}

battle::PassiveId passiveIn(Fields& fields, const battle::Rulebook& rules)
{
    return passiveNamed(fields.required("passive"), rules).value_or(battle::PassiveId{});
}

battle::Effect readSummon(Fields& fields, const battle::Rulebook& rules)
{
    const auto idOf = [](const battle::Creature& creature) -> const std::string& {
        return creature.role.id;
    };
    const Field enemy = fields.required("enemy");
    auto found = std::ranges::find(rules.creatures, enemy.isText() ? enemy.text() : "", idOf);
    if (found == rules.creatures.end()) {
        std::vector<std::string> ids;
        std::ranges::transform(rules.creatures, std::back_inserter(ids), idOf);
        enemy.oneOf(ids);
        found = rules.creatures.begin();
    }
    return Summon{static_cast<battle::CreatureId>(found - rules.creatures.begin()),
                  fields.optional("count").integer(1, battle::maxEnemies)};
}

const std::map<std::string, NamingReader>& namingReaders()
{
    using battle::Effect;
    using battle::Rulebook;
    static const std::map<std::string, NamingReader> readers{
        {"give", [](Fields& f, const Rulebook& r) -> Effect { return Give{passiveIn(f, r)}; }},
        {"remove", [](Fields& f, const Rulebook& r) -> Effect { return Remove{passiveIn(f, r)}; }},
        {"summon", readSummon},
    };
    return readers;
}

const std::map<std::string, EffectReader>& effectReaders()
{
    using battle::Effect;
    static const std::map<std::string, EffectReader> readers{
        {"damage",
         [](Fields& f) -> Effect {
             return Damage{factorIn(f), f.optional("hits").integer(1, 20)};
         }},
        {"flat_damage",
         [](Fields& f) -> Effect { return FlatDamage{f.required("amount").integer(0, 9999)}; }},
        {"jump",
         [](Fields& f) -> Effect {
             return Jump{factorIn(f), percentIn(f, "chance"), percentIn(f, "chance_drop"),
                         f.required("most").integer(1, 100)};
         }},
        {"inflict", readInflict},
        {"shift_level",
         [](Fields& f) -> Effect {
             return ShiftLevel{statIn(f), f.required("by").integer(-8, 8)};
         }},
        {"set_level",
         [](Fields& f) -> Effect {
             return SetLevel{statIn(f), f.required("to").integer(-4, 4)};
         }},
        {"restore_ap",
         [](Fields& f) -> Effect {
             return RestoreAp{percentIn(f), f.optional("of").choice<battle::Whom>()};
         }},
        {"set_ap", [](Fields& f) -> Effect { return SetAp{percentIn(f)}; }},
        {"brace",
         [](Fields& f) -> Effect { return TakeBrace{f.required("as").choice<battle::Brace>()}; }},
        {"set_priority",
         [](Fields& f) -> Effect {
             return SetPriority{f.required("to").integer(-1, 1),
                                f.required("turns").integer(0, 100)};
         }},
        {"link", [](Fields&) -> Effect { return Link{}; }},
        {"help_up", [](Fields& f) -> Effect { return HelpUp{percentIn(f)}; }},
        {"feign_death", [](Fields& f) -> Effect { return FeignDeath{percentIn(f)}; }},
        {"boost",
         [](Fields& f) -> Effect {
             return Boost{f.required("element").choice<battle::Element>(), factorIn(f)};
         }},
        {"mimic", [](Fields&) -> Effect { return Mimic{}; }},
        {"rewind", [](Fields&) -> Effect { return Rewind{}; }},
        {"sap", [](Fields& f) -> Effect { return Sap{percentIn(f)}; }},
        {"heal", [](Fields& f) -> Effect { return Heal{percentIn(f)}; }},
        {"echo_damage",
         [](Fields& f) -> Effect {
             return Echo{percentIn(f), false};
         }},
        {"echo_heal",
         [](Fields& f) -> Effect {
             return Echo{percentIn(f), true};
         }},
        {"cure", readCure},
        {"pass_statuses", [](Fields&) -> Effect { return PassStatuses{}; }},
        {"invert_levels", [](Fields&) -> Effect { return InvertLevels{}; }},
        {"drain_ap", [](Fields& f) -> Effect { return DrainAp{percentIn(f)}; }},
        {"revive", [](Fields& f) -> Effect { return Revive{percentIn(f)}; }},
        {"prime",
         [](Fields& f) -> Effect { return Prime{f.required("type").choice<battle::PrimeType>()}; }},
        {"clear",
         [](Fields& f) -> Effect { return Clear{f.required("what").choice<battle::Clearable>()}; }},
        {"interrupt", [](Fields&) -> Effect { return Interrupt{}; }},
        {"reveal", [](Fields&) -> Effect { return Reveal{}; }},
        {"flee", [](Fields&) -> Effect { return Flee{}; }},
        {"talk", [](Fields&) -> Effect { return Talk{}; }},
        {"give_up", [](Fields&) -> Effect { return GiveUp{}; }},
        {"impersonate", [](Fields&) -> Effect { return Impersonate{}; }},
        {"drop_part", [](Fields&) -> Effect { return DropPart{}; }},
        {"take_back", [](Fields&) -> Effect { return TakeBack{}; }},
        {"next_phase", [](Fields&) -> Effect { return NextPhase{}; }},
    };
    return readers;
}

void readQuestion(Fields& fields, const battle::Rulebook& rules, battle::Proviso& proviso)
{
    proviso.of = fields.optional("of").choice<battle::Whom>();
    const Field status = fields.optional("status");
    const Field stance = fields.optional("is");
    const Field passive = fields.optional("passive");
    const Field share = fields.optional("hp_under");
    const Field lost = fields.optional("has_lost");
    if (std::ranges::count_if(std::array{status, stance, passive, share, lost}, &Field::present)
        != 1)
        fields.self().report(RK_PHRASE("Moves", "'%1' takes exactly one of: %2")
                                 .arg(fields.self().key())
                                 .arg("status, is, passive, hp_under, has_lost"));
    else if (status)
        proviso.what = status.choice<battle::Status>();
    else if (stance)
        proviso.what = stance.choice<battle::Stance>();
    else if (lost)
        proviso.what = battle::Proviso::HasLost{lost.integer(1, 9999)};
    else if (passive)
        proviso.what = passiveNamed(passive, rules).value_or(battle::PassiveId{});
    else
        proviso.what = battle::Proviso::HpUnder{share.integer(1, 100)};
}

} // namespace

std::vector<battle::Step> readSteps(const Field& list, const battle::Rulebook& rules)
{
    std::vector<std::string> kinds = keysOf(effectReaders());
    std::ranges::copy(keysOf(namingReaders()), std::back_inserter(kinds));
    std::vector<battle::Step> steps;
    for (const Field& item : list.items()) {
        item.table([&](Fields& fields) {
            const std::optional<std::size_t> kind = fields.required("do").oneOf(kinds);
            if (!kind) {
                fields.ignoreTheRest();
                return;
            }
            const std::string& name = kinds[*kind];
            steps.push_back(
                {effectReaders().contains(name) ? effectReaders().at(name)(fields)
                                                : namingReaders().at(name)(fields, rules),
                 fields.optional("on").choice<battle::Whom>(),
                 fields.optional("when").choice<battle::When>(), readProviso(fields, rules)});
        });
    }
    return steps;
}

std::optional<battle::Proviso> readProviso(Fields& fields, const battle::Rulebook& rules)
{
    const Field affirmed = fields.optional("if");
    const Field negated = fields.optional("unless");
    if (!affirmed && !negated)
        return std::nullopt;
    if (affirmed && negated)
        negated.report(RK_PHRASE("Moves", "'if' and 'unless' cannot stand together"));
    battle::Proviso proviso{.negated = !affirmed};
    (affirmed ? affirmed : negated).table([&](Fields& question) {
        readQuestion(question, rules, proviso);
    });
    return proviso;
}

std::optional<battle::PassiveId> passiveNamed(const Field& field, const battle::Rulebook& rules)
{
    const std::string id = field.text();
    const std::optional<battle::PassiveId> passive = rules.findPassive(id);
    if (!passive && field.isText()) {
        std::vector<std::string> ids;
        ids.reserve(rules.passives.size());
        for (const battle::Passive& known : rules.passives)
            ids.push_back(known.id);
        field.report(RK_PHRASE("Moves", "there is no gear or passive '%1'").arg(id),
                     nearestName(id, ids));
    }
    return passive;
}

std::vector<battle::Status> readStatuses(const Field& list)
{
    std::vector<battle::Status> statuses;
    for (const Field& item : list.items())
        statuses.push_back(item.choice<battle::Status>());
    return statuses;
}

} // namespace ratking::content
