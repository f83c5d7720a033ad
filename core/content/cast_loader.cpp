#include "core/content/cast_loader.h"

#include "core/base/spelling.h"
#include "core/content/gear_loader.h"
#include "core/content/move_loader.h"
#include "core/content/sigil_loader.h"

namespace ratking::content {
namespace {

/// Reads a file of definitions by id into `all`.
template <typename Definition, typename Read>
void loadAll(const Definitions& file, ById<Definition>& all, Diagnostics& problems, Read read)
{
    file.forEach(problems, [&](const std::string& id, Fields& fields) {
        if (!all.emplace(id, read(id, fields)).second)
            fields.self().report(alreadyDefined(id));
    });
}

world::Reference puppetOf(const std::string& id, Fields& fields)
{
    const Field puppet = fields.optional("puppet");
    return {puppet ? puppet.id() : id, puppet.where()};
}

mind::Temperament readTemperament(Fields& fields, const battle::Rulebook& rules,
                                  const std::vector<battle::MoveId>& moves)
{
    const auto own = [&](const std::string& id, const Field& field) {
        const std::optional<battle::MoveId> move = moveNamed(id, field, rules);
        if (move && std::ranges::find(moves, *move) == moves.end())
            field.report(RK_PHRASE("Cast", "'%1' is not among this enemy's moves").arg(id));
        return move;
    };

    mind::Temperament temperament;
    temperament.finishes = fields.optional("finishes").boolean();
    if (const Field memory = fields.optional("memory"))
        temperament.memory = memory.choice<battle::MemoryTier>();
    for (const Field& liking : fields.optional("likes").entries()) {
        if (const auto move = own(liking.key(), liking))
            temperament.likings[*move] = liking.factor(0, 10000);
    }
    std::vector<Field> phases = fields.optional("later_routines").items();
    phases.insert(phases.begin(), fields.optional("routine"));
    for (const Field& phase : phases) {
        mind::Routine& routine = temperament.routines.emplace_back();
        for (const Field& turn : phase.items()) {
            const std::string id = turn.text();
            routine.push_back(id.empty() ? std::nullopt : own(id, turn));
        }
    }
    for (const Field& item : fields.optional("announces").items()) {
        if (const auto move = own(item.text(), item))
            temperament.announces.insert(*move);
    }
    return temperament;
}

} // namespace

void loadSpeakers(const SourceFile& file, Content& content, Diagnostics& problems)
{
    readToml(file, problems, [&](Fields& top) {
        top.required("speakers").table([&](Fields& speakers) {
            speakers.eachById([&](const std::string& id, Fields& fields) {
                fields.required("name").storeText(content.texts, "speaker." + id + ".name");
                const Field voice = fields.optional("voice");
                content.speakers[id] = {fields.optional("side").choice<Allegiance>(),
                                        {voice ? voice.id() : "voice_" + id, voice.where()},
                                        fields.self().where()};
            });
        });
    });
}

void loadMembers(const Definitions& file, Content& content, Diagnostics& problems)
{
    const std::size_t basics = content.rules.movesWith(battle::Access::Basic).size();
    const int mostSlots = std::max(1, static_cast<int>(battle::maxOrbs) - static_cast<int>(basics));
    loadAll(file, content.members, problems, [&](const std::string& id, Fields& fields) {
        fields.required("name").storeText(content.texts, "member." + id + ".name");
        const Field orbs = fields.optional("orbs");
        Member member{readBaseStats(fields),
                      static_cast<std::size_t>(fields.required("orb_slots").integer(1, mostSlots)),
                      readMoveList(orbs, content.rules, basics), puppetOf(id, fields)};
        if (member.orbs.size() > member.orbSlots)
            orbs.report(RK_PHRASE("Cast", "there are more orbs than 'orb_slots'"));
        return member;
    });
}

void loadEnemies(const Definitions& file, Content& content, Diagnostics& problems)
{
    loadAll(file, content.enemies, problems, [&](const std::string& id, Fields& fields) {
        fields.required("name").storeText(content.texts, "enemy." + id + ".name");
        fields.optional("epithet").storeText(content.texts, "enemy." + id + ".epithet");
        Enemy enemy{readBaseStats(fields), fields.optional("boss").boolean(),
                    readMoveList(fields.required("moves"), content.rules, 0)};
        enemy.temperament = readTemperament(fields, content.rules, enemy.moves);
        enemy.puppet = puppetOf(id, fields);
        enemy.stone = readStone(fields, content.rules);
        enemy.countsInputs = fields.optional("counts_inputs").boolean();
        enemy.threadless = fields.optional("threadless").boolean();
        if (enemy.threadless && enemy.temperament.memory > battle::MemoryTier::Battle)
            fields.optional("memory").report(
                RK_PHRASE("Cast", "an enemy with no thread remembers no other battle"));
        enemy.fateless = fields.optional("fateless").boolean();
        if (const Field remark = fields.optional("remark"))
            enemy.remark = {remark.text(), remark.where()};
        if (fields.optional("talk") || fields.optional("beaten")) {
            const Field talk = fields.required("talk");
            const Field beaten = fields.required("beaten");
            enemy.talk = {talk.text(), talk.where()};
            enemy.beaten = {beaten.text(), beaten.where()};
        }
        for (const Field& node : fields.optional("phase_scenes").items())
            enemy.phaseScenes.push_back({node.text(), node.where()});
        readBrought(fields.optional("passives"), battle::PassiveKind::Innate, content.rules,
                    enemy.passives);
        for (battle::Creature& creature : content.rules.creatures) {
            if (creature.role.id == id)
                creature = {{id, "enemy." + id + ".name", enemy.puppet.id},
                            enemy.base,
                            enemy.moves,
                            enemy.passives,
                            enemy.threadless};
        }
        return enemy;
    });
}

void loadEncounters(const Definitions& file, const std::string& chapter, Content& content,
                    Diagnostics& problems)
{
    const std::vector<std::string> enemies = keysOf(content.enemies);
    loadAll(file, content.encounters, problems, [&](const std::string& id, Fields& fields) {
        fields.optional("hint").storeText(content.texts, "encounter." + id + ".hint");
        const Field music = fields.required("music");
        Encounter encounter{readIdList(fields.required("enemies"), enemies, battle::maxEnemies),
                            {music.id(), music.where()},
                            fields.self().where(),
                            fields.optional("form").choice<BattleForm>(),
                            chapter};
        const auto counts = [&](const std::string& enemy) {
            return content.enemies.at(enemy).countsInputs;
        };
        if (encounter.form == BattleForm::Nightmare
            && std::ranges::any_of(encounter.enemies, counts))
            fields.self().report(countsUnderTempo());
        return encounter;
    });
}

std::vector<std::string> readIdList(const Field& list, const std::vector<std::string>& known,
                                    std::size_t most)
{
    const std::vector<Field> items = list.items();
    if (list.isList() && (items.empty() || items.size() > most))
        list.report(RK_PHRASE("Cast", "'%1' must name from 1 to %2").arg(list.key()).arg(most));
    std::vector<std::string> ids;
    for (const Field& item : items) {
        if (const std::optional<std::size_t> found = item.oneOf(known))
            ids.push_back(known[*found]);
    }
    return ids;
}

Phrase countsUnderTempo()
{
    return RK_PHRASE("Cast",
                     "an enemy who counts inputs takes no turns, so it cannot fight by tempo");
}

Phrase alreadyDefined(const std::string& id)
{
    return RK_PHRASE("Cast", "'%1' is already defined in another file").arg(id);
}

} // namespace ratking::content
