#include "core/content/rules_loader.h"

namespace ratking::content {
namespace {

void readMeetings(const Field& table, battle::StatusRule& rule)
{
    std::vector<std::string> outcomes = namesOf<battle::Status>();
    outcomes.emplace_back("neither");
    table.table([&](Fields& meetings) {
        for (const battle::Status held : allOf<battle::Status>()) {
            if (const Field outcome = meetings.optional(std::string(nameOf(held))))
                rule.meetings.push_back({held, enumNamed<battle::Status>(
                                                   outcomes[outcome.oneOf(outcomes).value_or(0)])});
        }
    });
}

void readStatus(Fields& fields, battle::StatusRule& rule)
{
    if (const Field turns = fields.optional("turns"))
        rule.turns = turns.integer(0, 100);
    rule.stopsActing = fields.optional("stops_acting").boolean();
    rule.endsOnDamage = fields.optional("ends_on_damage").boolean();
    rule.fatalAtZero = fields.optional("fatal_at_zero").boolean();
    rule.forbidsAimingAtOthers = fields.optional("forbids_aiming_at_others").boolean();
    rule.ignoresOwnLink = fields.optional("ignores_own_link").boolean();
    if (const Field priority = fields.optional("priority"))
        rule.lockedPriority = priority.integer(-1, 1);
    if (const Field divisor = fields.optional("damage_divisor"))
        rule.damageDivisor = divisor.integer(1, 100);
    for (const battle::Stat stat : allOf<battle::Stat>()) {
        if (const Field factor = fields.optional(std::string(nameOf(stat))))
            rule.statFactors[stat] = factor.factor(0, 400);
    }
    readMeetings(fields.optional("lands_on"), rule);
}

void readDifficulty(Fields& fields, battle::DifficultyRules& difficulty)
{
    difficulty.handicap.damageToParty = fields.required("damage_to_party").factor(0, 1000);
    difficulty.handicap.partyCanDie = fields.required("party_can_die").boolean();
    difficulty.handicap.enemyHpShown = fields.required("enemy_hp_shown").boolean();
    difficulty.intentsShown = fields.required("intents_shown").boolean();
    difficulty.jointPlans = fields.required("joint_plans").boolean();
    difficulty.stacksRefillAfterBattle = fields.required("stacks_refill_after_battle").boolean();
    if (const Field inputs = fields.optional("inputs_per_strike"))
        difficulty.inputsPerStrike = inputs.integer(2, 12);
    if (const Field memory = fields.optional("memory"))
        difficulty.memory = memory.choice<battle::MemoryTier>();
}

void readSplitting(Fields& fields, battle::SplittingRules& splitting)
{
    splitting.share = fields.required("hp_percent").integer(1, 99);
    splitting.mostApart = fields.required("most_apart").integer(1, battle::maxFacets);
    splitting.levelFactor = fields.required("level_factor").factor(0, 400);
    splitting.apRegained = fields.required("ap_percent").integer(0, 100);
}

void readTempo(Fields& fields, battle::TempoRules& tempo)
{
    tempo.spread = fields.required("spread").integer(1, 10);
    tempo.actorsShown = fields.required("actors_shown").integer(1, 12);
}

/// Reads a table that must hold one table for each enumerator.
template <typename Enum, typename Value>
void readEach(const Field& table, EnumMap<Enum, Value>& values, void (*read)(Fields&, Value&))
{
    table.table([&](Fields& all) {
        for (const Enum key : allOf<Enum>())
            all.required(std::string(nameOf(key))).table([&](Fields& one) {
                read(one, values[key]);
            });
    });
}

} // namespace

void loadRules(const SourceFile& file, battle::Rulebook& rules, Difficulties& difficulties,
               Diagnostics& problems)
{
    readToml(file, problems, [&](Fields& fields) {
        rules.levelLimit = fields.required("level_limit").integer(1, 10);
        rules.levelStep = fields.required("level_step").factor(1, 100);
        rules.defenseFloor = fields.required("defense_floor").factor(1, 100);
        rules.braceFactor = fields.required("brace_factor").factor(0, 100);
        rules.bossAilmentFactor = fields.required("boss_ailment_factor").factor(0, 100);
        rules.primeTurns = fields.required("prime_turns").integer(0, 100);
        rules.warningTurn = fields.required("warning_turn").integer(1, 1000);
        rules.lastTurn = fields.required("last_turn").integer(1, 1000);
        fields.required("splitting").table([&](Fields& own) {
            readSplitting(own, rules.splitting);
        });
        fields.required("tempo").table([&](Fields& own) { readTempo(own, rules.tempo); });
        readEach(fields.required("statuses"), rules.statuses, readStatus);
        rules.statusesThat = battle::traitsOf(rules.statuses);
        readEach(fields.required("difficulty"), difficulties, readDifficulty);
    });
}

} // namespace ratking::content
