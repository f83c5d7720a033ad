#include "core/lab/acquaintance.h"

#include "core/campaign/party.h"
#include "core/campaign/playthrough.h"

namespace ratking::lab {

using namespace battle;

namespace {

template <typename Value>
void addOnce(std::vector<Value>& all, const Value& value)
{
    if (std::ranges::count(all, value) == 0)
        all.push_back(value);
}

bool hasOneCalled(const std::vector<Combatant>& all, const std::string& id)
{
    return std::ranges::any_of(all, [&](const Combatant& one) { return one.role.id == id; });
}

} // namespace

Acquaintance::Acquaintance(const content::Content& content,
                           const std::vector<campaign::State>& games)
    : m_content(&content),
      m_latest(games.empty() ? campaign::Playthrough::newGame(content, 0, Difficulty::Intended)
                             : games.front())
{
    const content::PracticeKit& kit = content.lab.kit;
    for (const std::string& id : kit.members) {
        meetMember(id);
        if (games.empty() && content.members.contains(id))
            campaign::join(m_latest, content, id);
    }
    for (const std::string& id : kit.enemies)
        meetEnemy(id);
    for (const std::string& id : kit.orbs)
        meetOrb(id);
    for (const std::string& id : kit.gear)
        meetGear(id);
    meetAllOf(m_latest);
    for (const campaign::State& game : games)
        meetAllOf(game);
    campaign::refillStacks(m_latest);
}

std::vector<MoveId> Acquaintance::moves() const
{
    std::vector<MoveId> all = m_orbs;
    for (const Combatant& enemy : m_enemies) {
        for (const Orb& orb : enemy.orbs)
            addOnce(all, orb.move);
    }
    return all;
}

std::vector<std::string> Acquaintance::encounters() const
{
    std::vector<std::string> ids;
    std::set<std::vector<std::string>> lineups;
    for (const content::Chapter& chapter : std::span(m_content->chapters).first(m_furthest + 1)) {
        for (const auto& [id, encounter] : m_content->encounters) {
            const auto isMet = [this](const std::string& enemy) {
                return hasOneCalled(m_enemies, enemy);
            };
            if (encounter.chapter == chapter.id && std::ranges::all_of(encounter.enemies, isMet)
                && lineups.insert(encounter.enemies).second)
                ids.push_back(id);
        }
    }
    return ids;
}

Setup Acquaintance::setupFor(const std::string& encounter) const
{
    campaign::State state = m_latest;
    return campaign::lineUp(state, *m_content, encounter).setup;
}

bool Acquaintance::knows(const Role& role) const
{
    const auto isMet = [&](const Combatant& one) { return one.role.nameKey == role.nameKey; };
    return (!role.nameKey.starts_with("member.") && !role.nameKey.starts_with("enemy."))
           || std::ranges::any_of(m_members, isMet) || std::ranges::any_of(m_enemies, isMet);
}

void Acquaintance::meetAllOf(const campaign::State& game)
{
    if (const std::size_t order = m_content->orderOf(game.chapter);
        order < m_content->chapters.size())
        m_furthest = std::max(m_furthest, order);
    for (const campaign::Companion& companion : game.party) {
        meetMember(companion.id);
        for (const campaign::HeldOrb& orb : companion.orbs)
            meetOrb(orb.move);
        for (const std::string& gear : companion.gear)
            meetGear(gear);
    }
    for (const campaign::HeldOrb& orb : game.spareOrbs)
        meetOrb(orb.move);
    for (const std::string& gear : game.spareGear)
        meetGear(gear);
    for (const auto& [id, sighting] : game.journal.bestiary)
        meetEnemy(id);
    m_rooms.insert(game.visitedRooms.begin(), game.visitedRooms.end());
}

void Acquaintance::meetMember(const std::string& id)
{
    campaign::State alone;
    if (m_content->members.contains(id) && !hasOneCalled(m_members, id)
        && campaign::join(alone, *m_content, id))
        m_members.push_back(campaign::combatantFor(alone.party.front(), *m_content));
}

void Acquaintance::meetEnemy(const std::string& id)
{
    if (const auto enemy = m_content->enemies.find(id);
        enemy != m_content->enemies.end() && !hasOneCalled(m_enemies, id))
        m_enemies.push_back(campaign::combatantFor(id, enemy->second, m_content->rules));
}

void Acquaintance::meetOrb(const std::string& id)
{
    if (const std::optional<MoveId> move = m_content->rules.findMove(id))
        addOnce(m_orbs, *move);
}

void Acquaintance::meetGear(const std::string& id)
{
    if (const std::optional<PassiveId> gear = m_content->rules.findPassive(id))
        addOnce(m_gear, *gear);
}

} // namespace ratking::lab
