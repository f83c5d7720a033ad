#include "core/content/duel_loader.h"

#include "core/content/duel_rival_loader.h"
#include "core/content/gear_loader.h"
#include "core/content/step_loader.h"

namespace ratking::content {
namespace {

using battle::Ticks;
using battle::ticksPerSecond;

/// A timer on the board is one byte.
constexpr int longestEffect = 25;

/// A number of seconds.
Ticks readTicks(const Field& field, Ticks least, int mostSeconds)
{
    constexpr Hundredths perTick = 100 / ticksPerSecond;
    const Hundredths seconds = field.factor(least * perTick, mostSeconds * 100);
    if (seconds % perTick != 0)
        field.report(RK_PHRASE("Duels", "a duel counts in tenths of a second"));
    return std::max(least, seconds / perTick);
}

/// The same as a `turns`, which counts the ticks after the present one.
int readLasting(const Field& field)
{
    return readTicks(field, 1, longestEffect) - 1;
}

void readTime(Fields& fields, battle::Rulebook& book)
{
    battle::RealTime& time = *book.realTime;
    time.globalCooldown = readTicks(fields.required("global_cooldown"), 1, 10);
    time.pulse = readTicks(fields.required("pulse"), 1, 10);
    time.turn = readTicks(fields.required("healing_fades_every"), 1, 600);
    time.healingFade = fields.required("healing_fades_by").integer(0, 100);
    time.limit = readTicks(fields.required("draw_at"), 1, 3600);
    time.mostEffects = fields.required("most_effects").integer(1, 10);
    book.primeTurns = readLasting(fields.required("prime_seconds"));
    fields.required("status_seconds").table([&](Fields& statuses) {
        for (const battle::Status status : allOf<battle::Status>()) {
            battle::StatusRule& rule = book.statuses[status];
            rule.turns.reset();
            if (!rule.stopsActing)
                continue;
            if (const Field seconds = statuses.optional(std::string(nameOf(status))))
                rule.turns = readLasting(seconds);
        }
    });
}

void readSkill(Fields& fields, duel::Skill& skill)
{
    skill.shortestPause = readTicks(fields.required("shortest_pause"), 1, 30);
    skill.longestPause = readTicks(fields.required("longest_pause"), skill.shortestPause, 30);
    skill.strayChance = fields.required("strays").integer(0, 100);
    skill.combos = fields.optional("combos").boolean();
    if (const Field reaction = fields.optional("reaction"))
        skill.reaction = readTicks(reaction, 1, 10);
}

template <typename... Kinds>
bool isAnyOf(const battle::Effect& effect)
{
    return (std::holds_alternative<Kinds>(effect) || ...);
}

/// Reports what belongs to turns, or would outlast any bar.
void checkDuelSteps(const std::vector<battle::Step>& steps, const battle::Rulebook& book,
                    const Field& where)
{
    using namespace battle::effect;
    for (const battle::Step& step : steps) {
        if (!isAnyOf<Damage, FlatDamage, Jump, Sap, Heal, Echo, Inflict, Cure, Prime, Give, Remove,
                     Clear, Interrupt>(step.effect))
            where.report(RK_PHRASE("Duels", "one of these effects has no meaning in a duel"));
        const auto* inflict = std::get_if<Inflict>(&step.effect);
        if (inflict && !book.statuses[inflict->status].turns)
            where.report(RK_PHRASE("Duels", "'%1' is not in the duel rules' 'status_seconds'")
                             .arg(nameOf(inflict->status)));
    }
}

void readDuelTexts(const std::string& key, Fields& fields, TextTable& texts)
{
    if (texts.contains(key + ".name"))
        fields.self().report(RK_PHRASE("Duels", "the id '%1' is taken, in duels or in battles")
                                 .arg(fields.self().key()));
    fields.required("name").storeText(texts, key + ".name");
    fields.optional("flavour").storeText(texts, key + ".flavour");
}

void readMark(const std::string& id, Fields& fields, battle::Rulebook& book)
{
    battle::Passive mark{id, battle::PassiveKind::Mark};
    readPassive(fields, book, mark);
    if (mark.kind != battle::PassiveKind::Mark || mark.turns || mark.trait)
        fields.self().report(
            RK_PHRASE("Duels", "a duel's mark has 'seconds', and no 'kind', 'turns' or 'trait'"));
    mark.turns = readLasting(fields.required("seconds"));
    for (const battle::Trigger& trigger : mark.triggers)
        checkDuelSteps(trigger.steps, book, fields.self());
    *std::ranges::find(book.passives, id, &battle::Passive::id) = std::move(mark);
}

void readAbility(const std::string& id, Fields& fields, duel::Rules& rules)
{
    const duel::Ability ability{
        fields.required("kind").choice<duel::Kind>(), readTicks(fields.required("cast"), 0, 10),
        readTicks(fields.required("cooldown"), 1, 120), fields.self().where()};
    battle::Move move{.id = id, .aim = battle::Aim::Anyone, .charges = ability.cast > 0};
    if (const Field type = fields.optional("primes"))
        move.primes = type.choice<battle::PrimeType>();
    if (const Field type = fields.optional("detonates"))
        move.detonates = type.choice<battle::PrimeType>();
    move.element = fields.optional("element").choice<battle::Element>();
    if (const Field family = fields.optional("family"))
        move.family = family.choice<battle::Family>();
    const Field effects = fields.required("effects");
    move.steps = readSteps(effects, rules.book);
    checkDuelSteps(move.steps, rules.book, effects);
    rules.abilities.push_back(ability);
    rules.book.moves.push_back(std::move(move));
}

} // namespace

duel::Rules loadDuels(const DuelFiles& files, const battle::Rulebook& battles, TextTable& texts,
                      Diagnostics& problems)
{
    duel::Rules rules{battles};
    rules.book.moves.clear();
    rules.book.passives.clear();
    rules.book.creatures.clear();
    rules.book.facets.clear();
    rules.book.realTime.emplace();
    const auto eachIn = [&](const std::vector<Definitions>& some, const Definitions::Read& read) {
        for (const Definitions& file : some)
            file.forEach(problems, read);
    };

    readToml(*files.rules, problems, [&](Fields& top) {
        readTime(top, rules.book);
        rules.defendsUnder = top.required("defends_under").integer(1, 100);
        top.required("strengths").table([&](Fields& strengths) {
            for (const duel::Strength strength : allOf<duel::Strength>())
                strengths.required(std::string(nameOf(strength))).table([&](Fields& fields) {
                    readSkill(fields, rules.skills[strength]);
                });
        });

        for (const Definitions& file : files.marks)
            declarePassives(file, rules.book);
        eachIn(files.marks, [&](const std::string& id, Fields& fields) {
            readDuelTexts("passive." + id, fields, texts);
            readMark(id, fields, rules.book);
        });
        eachIn(files.abilities, [&](const std::string& id, Fields& fields) {
            readDuelTexts("move." + id, fields, texts);
            readAbility(id, fields, rules);
        });
        readDuelParty(top, rules, texts);
        eachIn(files.rivals,
               [&](const std::string& id, Fields& fields) { readRival(id, fields, rules, texts); });
    });
    return rules;
}

} // namespace ratking::content
