// A playthrough's battles: the scenes within them, and the ways out of them.

#include "core/campaign/ending.h"
#include "core/campaign/loadout.h"
#include "core/campaign/party.h"
#include "core/campaign/playthrough.h"
#include "core/campaign/travel.h"

namespace ratking::campaign {
namespace {

/// Whether the story has shut every door of the room.
bool isShutIn(const world::Walk& walk, const world::Progress& progress)
{
    return std::ranges::none_of(walk.present(progress), [&](const world::Piece* piece) {
        const auto* exit = piece->as<world::Exit>();
        return exit && (!exit->needs || progress.holds(*exit->needs));
    });
}

} // namespace

bool Playthrough::startFight(const std::string& encounter)
{
    ++m_sceneNumber;
    m_defeated = false;
    m_encounter = encounter;
    if (m_runner)
        m_waitingScript = std::exchange(m_runner, std::nullopt);
    m_walk.halt();
    if (m_state.wayBack && m_state.wayBack->room == m_state.room)
        m_state.wayBack.reset();

    const Escape escape = challenger() ? Escape::Open : Escape::Barred;
    m_fight =
        std::make_unique<Fight>(m_content.rules, lineUp(m_state, m_content, encounter, escape),
                                m_content.difficulties[m_state.difficulty], m_audience);
    m_beforeFight = m_state;
    return true;
}

/// The enemy in the room whose battle this is. Null if it is a script's.
const world::Piece* Playthrough::challenger() const
{
    return m_waitingScript ? nullptr : enemyAwaitingRemoval(m_state, m_content);
}

void Playthrough::queueTalk()
{
    if (m_fight->result() != battle::Result::Ongoing)
        return;
    for (const battle::Slot enemy : m_fight->spokenTo()) {
        const std::string& id = m_fight->roles()[indexOf(enemy)].id;
        m_asides.push_back(m_content.enemies.at(id).talk.id);
    }
    const battle::Observation seen = m_fight->observation();
    for (const battle::Slot slot : seen.estimate().upOn(battle::Side::Enemies)) {
        const auto enemy = m_content.enemies.find(m_fight->roles()[indexOf(slot)].id);
        const int latest = seen.estimate()[slot].phase - 2;
        if (enemy == m_content.enemies.end() || latest < 0
            || latest >= std::ssize(enemy->second.phaseScenes))
            continue;
        if (const std::string& node = enemy->second.phaseScenes[latest].id;
            m_state.journal.scenesSeen.insert(node).second)
            m_asides.push_back(node);
    }
    queueRemarks();
}

void Playthrough::queueRemarks()
{
    std::set<std::string> heard;
    const battle::Observation seen = m_fight->observation();
    for (const battle::Slot slot : seen.estimate().upOn(battle::Side::Enemies)) {
        const auto enemy = m_content.enemies.find(m_fight->roles()[indexOf(slot)].id);
        if (enemy == m_content.enemies.end() || !enemy->second.remark)
            continue;
        // After another scene it must wait its turn, and there is no battle left to interrupt.
        if (const std::string& node = enemy->second.remark.id;
            heard.insert(node).second && (!m_asides.empty() || !runsInSilence(node)))
            m_asides.push_back(node);
    }
}

/// Runs the node to its end if it has nothing to deliver. Otherwise it changes nothing.
bool Playthrough::runsInSilence(const std::string& node)
{
    story::Memory memory = m_state.memory;
    Dice dice = m_state.storyDice;
    ScriptHost host(&m_content, m_state, m_fight.get());
    if (!std::holds_alternative<story::End>(
            story::Runner(m_content.story, node).next(memory, host, dice)))
        return false;
    m_state.memory = std::move(memory);
    m_state.storyDice = dice;
    return true;
}

bool Playthrough::finishTurn()
{
    if (m_fight->result() != battle::Result::Ongoing) {
        m_state.journal.record(*m_fight, m_encounter, m_state.room);
        m_outcome.recording = {{Bill::Kind::Story, {}, m_encounter, m_state.room, backdrop()},
                               m_fight->record()};
        m_state.grimoire.merge(m_fight->grimoire());
    }
    switch (m_fight->result()) {
    case battle::Result::Ongoing: m_fight->proceed(); return true;
    case battle::Result::Defeat:
        // Whatever was said or given in the lost battle never was.
        m_beforeFight.difficulty = m_state.difficulty;
        m_beforeFight.journal = m_state.journal;
        m_beforeFight.notebook.marks = m_state.notebook.marks;
        m_beforeFight.grimoire = m_fight->grimoire();
        m_state = m_beforeFight;
        m_walk = walkIn(m_state, m_content);
        m_defeated = true;
        return true;
    case battle::Result::Retreated:
        recordFight(m_state, m_content, *m_fight);
        leaveEnemyStanding(m_state, *challenger());
        m_walk = walkIn(m_state, m_content);
        break;
    case battle::Result::Victory:
        recordFight(m_state, m_content, *m_fight);
        if (!m_fight->wasCalledOff())
            queueReckonings();
        break;
    }
    m_fight.reset();
    m_outcome.worthSaving = true;
    ++m_sceneNumber;
    return false;
}

/// The scenes in which the named enemies are spared or finished.
void Playthrough::queueReckonings()
{
    auto due = m_state.agenda.begin();
    for (const std::string& id : m_content.encounters.at(m_encounter).enemies) {
        const world::Reference& node = m_content.enemies.at(id).beaten;
        if (node && m_waitingScript)
            m_asides.push_back(node.id);
        else if (node) // From the agenda it is a checkpoint, so a save need not replay the battle.
            due = std::next(m_state.agenda.insert(due, {Task::Kind::Talk, node.id}));
    }
}

void Playthrough::sway(const std::string& fighter, const Fight::Sway& effect)
{
    for (std::size_t slot = 0; m_fight && slot < m_fight->roles().size(); ++slot) {
        if (m_fight->roles()[slot].id == fighter)
            m_fight->intervene(static_cast<battle::Slot>(slot), effect);
    }
}

std::optional<Refusal> Playthrough::obey(Retry /*command*/)
{
    if (activity() != Activity::Defeated)
        return Refusal::NotNow;
    m_fight.reset();
    if (m_waitingScript) {
        startFight(m_encounter);
    } else {
        // By way of the agenda the retry is a checkpoint, and a save forgets the lost tries.
        m_state.agenda.push_front({Task::Kind::Fight, m_encounter});
        carryOn();
    }
    return std::nullopt;
}

RestTrip Playthrough::restTrip() const
{
    if (activity() == Activity::Finished && !m_state.crossroads.empty())
        return RestTrip::BeforeTheEnding;
    if (!m_state.lastRest || m_state.nightmare)
        return RestTrip::None;
    if (activity() == Activity::Exploring) {
        const bool isThere =
            m_state.lastRest->room == m_state.room && m_state.lastRest->cell == m_state.cell;
        return isThere || m_walk.isHunted(m_progress) || isShutIn(m_walk, m_progress)
                   ? RestTrip::None
                   : RestTrip::OneWay;
    }
    if (activity() != Activity::Defeated)
        return RestTrip::None;
    const bool canWait =
        challenger() || (m_waitingScript && canBeBegunAgain(m_checkpoint, m_content));
    return canWait ? RestTrip::OneWay : RestTrip::ThereAndBack;
}

std::optional<Refusal> Playthrough::obey(GoToRest /*command*/)
{
    switch (restTrip()) {
    case RestTrip::None:
        return activity() == Activity::Defeated || activity() == Activity::Exploring
                   ? Refusal::Unavailable
                   : Refusal::NotNow;
    case RestTrip::ThereAndBack:
        refillStacks(m_state);
        m_outcome.sounds.emplace_back("rest");
        return obey(Retry{});
    case RestTrip::BeforeTheEnding:
        m_state = turnBack(m_state, m_content);
        moveTo(walkIn(m_state, m_content));
        carryOn();
        return std::nullopt;
    case RestTrip::OneWay: break;
    }

    if (const world::Piece* enemy = challenger())
        leaveEnemyStanding(m_state, *enemy);
    else if (m_waitingScript)
        undoConversation();
    m_fight.reset();
    tripToRest();
    return std::nullopt;
}

/// The story goes back to before the conversation; what the player has chosen since stands.
void Playthrough::undoConversation()
{
    const State now = std::exchange(m_state, m_checkpoint);
    m_waitingScript.reset();
    m_state.agenda.clear();
    m_state.difficulty = now.difficulty;
    m_state.battleDice = now.battleDice;
    m_state.mindDice = now.mindDice;
    m_state.loadouts = now.loadouts;
    m_state.journal = now.journal;
    m_state.notebook.marks = now.notebook.marks;
    m_state.grimoire = now.grimoire;
    wear(m_state, m_content, loadoutOf(now));
}

} // namespace ratking::campaign
