#include "core/duel/match.h"

#include "core/duel/lesson.h"

#include <set>

namespace ratking::duel {
namespace {

bool isBelow(int index, std::size_t bound)
{
    return index >= 0 && static_cast<std::size_t>(index) < bound;
}

Team equipped(Team team, const std::optional<Abilities>& abilities)
{
    for (std::size_t place = 0; abilities && place < teamSize; ++place)
        team[place].ability = (*abilities)[place];
    return team;
}

} // namespace

Match::Match(const Rules& rules, const Rival& rival, Team party, Seed seed,
             Hundredths damageToParty)
    : m_rules(&rules),
      m_rival(&rival),
      m_party(equipped(std::move(party), rival.partyAbilities)),
      m_seed(seed),
      m_damageToParty(damageToParty),
      m_duel(freshDuel()),
      m_mind(Side::Enemies, rules.skills[rival.strength], rival.style,
             Dice(seed, DiceStream::Mind)),
      m_begun(rival.partyAbilities.has_value())
{
}

Duel Match::freshDuel() const
{
    return {rules(), m_party, rival().team, battle::Luck(Dice(m_seed, DiceStream::Battle)),
            m_damageToParty};
}

bool Match::apply(const Command& command)
{
    switch (phase()) {
    case Phase::Over: return false;
    case Phase::Running: return play(command);
    case Phase::Assigning: break;
    }
    if (command.kind == Command::Kind::Assign)
        return assign(command.index, command.ability);
    m_begun = command.kind == Command::Kind::Begin && canBegin();
    return m_begun;
}

void Match::setDamageToParty(Hundredths factor)
{
    m_damageToParty = factor;
    if (m_begun)
        m_duel.setDamageToParty(factor);
    else
        m_duel = freshDuel();
}

Match::Phase Match::phase() const
{
    if (!m_begun)
        return Phase::Assigning;
    return m_duel.verdict() ? Phase::Over : Phase::Running;
}

const Duellist& Match::duellist(Slot who) const
{
    return (sideOf(who) == Side::Party ? m_party : rival().team)[placeOf(who)];
}

std::vector<battle::Role> Match::roles() const
{
    std::vector<battle::Role> all;
    for (const Slot slot : m_duel.board().allSlots())
        all.emplace_back(duellist(slot).role).side = sideOf(slot);
    return all;
}

bool Match::canBegin() const
{
    return std::ranges::any_of(
        m_party, [this](const Duellist& member) { return rules().harms(member.ability); });
}

std::optional<std::size_t> Match::exercise() const
{
    return m_exercise < rival().lesson.size() ? std::optional(m_exercise) : std::nullopt;
}

bool Match::assign(int place, const std::string& ability)
{
    const std::optional<MoveId> wanted = rules().book.findMove(ability);
    if (!wanted || !isBelow(place, teamSize))
        return false;
    const MoveId old = m_party[place].ability;
    for (Duellist& member : m_party) {
        if (member.ability == wanted)
            member.ability = old;
    }
    m_party[place].ability = *wanted;
    m_duel = freshDuel();
    return true;
}

bool Match::play(const Command& command)
{
    bool done = false;
    switch (command.kind) {
    case Command::Kind::Assign:
    case Command::Kind::Begin: break;
    case Command::Kind::Aim: done = aim(command.index); break;
    case Command::Kind::Press:
        done = isBelow(command.index, teamSize)
               && m_duel.press(slotOf(Side::Party, command.index), m_target);
        break;
    case Command::Kind::LetGo: done = m_duel.letGo(Side::Party); break;
    case Command::Kind::Concede: done = m_duel.concede(Side::Party); break;
    case Command::Kind::Wait:
        for (int i = 0; i < command.index && !m_duel.verdict(); ++i)
            tick();
        done = command.index > 0;
        break;
    }
    catchUp();
    return done;
}

bool Match::aim(int slot)
{
    if (!isBelow(slot, 2 * teamSize) || !m_duel.board()[static_cast<Slot>(slot)].up())
        return false;
    if (std::exchange(m_target, static_cast<Slot>(slot)) != static_cast<Slot>(slot))
        credit(Feat::Aim);
    return true;
}

void Match::tick()
{
    m_duel.tick();
    if (!exercise() || !rival().lesson[m_exercise].rivalWaits)
        letPlay(m_mind, m_duel);
    catchUp();
}

/// Moves the lesson on, and the aim off whoever has fallen.
void Match::catchUp()
{
    for (; m_entriesRead < m_duel.ledger().size(); ++m_entriesRead) {
        if (const std::optional<Feat> feat = featIn(m_duel.ledger()[m_entriesRead].event))
            credit(*feat);
    }
    const battle::Slots standing = m_duel.board().upOn(sideOf(m_target));
    if (!standing.empty()) {
        const Slot* next = std::ranges::lower_bound(standing, m_target);
        m_target = next == standing.end() ? standing[0] : *next;
    }
}

void Match::credit(Feat feat)
{
    if (exercise() && rival().lesson[m_exercise].until == feat)
        ++m_exercise;
}

Team partyFor(const Rules& rules, const std::vector<std::string>& joined,
              const std::vector<std::string>& abilities)
{
    Team team = rules.party;
    for (const Relief& relief : rules.reliefs) {
        if (std::ranges::count(joined, relief.duellist.role.id) > 0)
            team[relief.place] = relief.duellist;
    }
    Abilities chosen = abilitiesOf(rules.party);
    std::set<MoveId> known;
    for (std::size_t place = 0; place < std::min(teamSize, abilities.size()); ++place) {
        if (const std::optional<MoveId> ability = rules.book.findMove(abilities[place])) {
            chosen[place] = *ability;
            known.insert(*ability);
        }
    }
    return equipped(team, known.size() == teamSize ? chosen : abilitiesOf(rules.party));
}

std::vector<std::string> abilityIdsOf(const Rules& rules, const Team& team)
{
    std::vector<std::string> ids;
    for (const Duellist& member : team)
        ids.push_back(rules.book[member.ability].id);
    return ids;
}

} // namespace ratking::duel
