// The part of a playthrough that runs by itself between commands. Each function that gives a bool
// says whether it has left something waiting for the player.

#include "core/base/input_limits.h"
#include "core/base/overloaded.h"
#include "core/campaign/cutscene.h"
#include "core/campaign/ending.h"
#include "core/campaign/nightmare.h"
#include "core/campaign/party.h"
#include "core/campaign/playthrough.h"
#include "core/campaign/stops.h"
#include "core/campaign/travel.h"
#include "core/content/sigil_loader.h"

namespace ratking::campaign {

void Playthrough::carryOn()
{
    // Commands that never show anything are not counted by the runner's own guard against loops.
    for (int steps = 0;; ++steps) {
        if (m_runner && steps > limits::silentCommands) {
            m_outcome.faults.push_back({m_content.story.nodes.at(m_runner->node()).where,
                                        RK_PHRASE("Script", "this node loops and says nothing")});
            m_runner.reset();
            steps = 0;
        }
        if (m_runner) {
            if (stepScript())
                return;
            // The fight comes back on as a new scene.
            if (!m_runner && m_fight)
                ++m_sceneNumber;
            continue;
        }
        if (m_loot && changeParty(*std::exchange(m_loot, std::nullopt)))
            return;
        if (!m_asides.empty()) {
            beginScene(m_asides.front());
            m_asides.pop_front();
            continue;
        }
        if (m_fight) {
            if (finishTurn())
                return;
            continue;
        }
        if (m_waitingScript) {
            m_runner = std::exchange(m_waitingScript, std::nullopt);
            continue;
        }

        endConversation();
        m_sinceCheckpoint.clear();
        if (m_state.agenda.empty()
            || (m_state.agenda.front().kind == Task::Kind::NextChapter && !nextChapter()))
            return;
        m_checkpoint = m_state;
        m_state.agenda.pop_front();
        if (begin(m_checkpoint.agenda.front()))
            return;
    }
}

const content::Chapter* Playthrough::nextChapter() const
{
    const std::size_t next = m_content.orderOf(m_state.chapter) + 1;
    return next < m_content.chapters.size() ? &m_content.chapters[next] : nullptr;
}

bool Playthrough::begin(const Task& task)
{
    switch (task.kind) {
    case Task::Kind::Talk: beginScene(task.id); break;
    case Task::Kind::Fight:
        // Whoever has been talked round is gone already.
        if (const world::Piece* enemy = challenger();
            enemy && !m_progress.isPresent(m_walk.room(), *enemy)) {
            leaveEnemyStanding(m_state, *enemy);
            break;
        }
        return startFight(task.id);
    case Task::Kind::Remove: m_state.removed.insert(task.id); break;
    case Task::Kind::Rest: return rest();
    case Task::Kind::NextChapter: moveTo(beginChapter(m_state, m_content, *nextChapter())); break;
    case Task::Kind::Ending:
        moveTo(beginChapter(m_state, m_content, *m_content.chapter(task.id)));
        break;
    case Task::Kind::Try: return tryPiece(task.id);
    case Task::Kind::Wake:
        moveTo(wake(m_state, m_content));
        m_state.immuneIn = task.id;
        return tell({Notice::Kind::Immune}, "rest");
    case Task::Kind::Share:
        return shareWhatWasSeen(m_state, m_content) && tell({Notice::Kind::Shared}, "debuff");
    }
    return false;
}

void Playthrough::beginScene(const std::string& node)
{
    ++m_sceneNumber;
    if (!m_conversation)
        m_conversation.emplace();
    m_runner.emplace(m_content.story, node);
}

bool Playthrough::stepScript()
{
    ScriptHost host(&m_content, m_state, m_fight.get());
    return std::visit(Overloaded{
                          [&](const story::Line& line) {
                              m_conversation->said.emplace_back(
                                  asRemembered(line, m_state, m_conversation->mood));
                              return true;
                          },
                          [&](const story::Options& offer) {
                              if (std::ranges::any_of(offer.options, &story::Option::enabled))
                                  m_conversation->options = offer.options;
                              return !m_conversation->options.empty();
                          },
                          [&](const story::Command& command) {
                              const std::optional<content::Direction> direction =
                                  content::readDirection(command.text, command.where, m_content,
                                                         m_outcome.faults);
                              return direction && follow(*direction, command.where);
                          },
                          [&](const story::Fault& fault) {
                              m_outcome.faults.push_back(fault.problem);
                              return false;
                          },
                          [&](story::End) {
                              m_runner.reset();
                              return false;
                          },
                      },
                      m_runner->next(m_state.memory, host, m_state.storyDice));
}

bool Playthrough::follow(const content::Direction& direction, const Location& where)
{
    using Verb = content::Direction::Verb;
    const std::vector<std::string>& words = direction.arguments;
    switch (direction.verb) {
    case Verb::Battle:
        if (!m_fight && !m_waitingScript)
            return startFight(words[0]);
        m_outcome.faults.push_back(
            {where, RK_PHRASE("Script", "a battle cannot begin in a scene of another battle")});
        break;
    case Verb::Duel: return startDuel(words[0], where);
    case Verb::EndBattle:
        if (m_fight)
            m_fight->callOff();
        break;
    case Verb::ShiftLevel:
        sway(words[0],
             battle::effect::ShiftLevel{*enumNamed<battle::Stat>(words[1]), std::stoi(words[2])});
        break;
    case Verb::LearnWord: {
        const std::string spell = content::spellIdOfWord(words[0]);
        return m_state.grimoire.insert(spell).second
               && announce({Notice::Kind::WordLearned, {}, spell}, "sigil");
    }
    case Verb::Reveal: sway(words[0], battle::effect::Reveal{}); break;
    case Verb::Spare: m_state.fates[words[0]] = Fate::Spared; break;
    case Verb::Finish: m_state.fates[words[0]] = Fate::Finished; break;
    case Verb::GiveOrb:
    case Verb::TakeOrb:
    case Verb::GiveGear:
    case Verb::Join: return changeParty(direction);
    case Verb::Unlock:
        return m_state.unlocked.insert(*enumNamed<content::Ability>(words[0])).second
               && announce({Notice::Kind::CanSplit, m_state.party.front().id}, "split");
    case Verb::Goal: m_state.goal = words[0]; break;
    case Verb::Recap:
        if (std::ranges::count(m_state.recaps, words[0]) == 0)
            m_state.recaps.push_back(words[0]);
        break;
    case Verb::Solved: m_state.solutions.emplace(words[0], words[1]); break;
    case Verb::GiveKey:
        return m_state.keys.insert(words[0]).second
               && announce({Notice::Kind::KeyFound, {}, words[0]}, "key");
    case Verb::Clue:
        return m_state.notebook.write(words[0])
               && announce({Notice::Kind::ClueFound, {}, words[0]}, "page");
    case Verb::Notebook: m_outcome.opensNotebook = true; break;
    case Verb::Go:
        // The story has moved on, and there may be no walking back to here.
        if (!m_state.nightmare)
            m_state.wayBack.reset();
        moveTo(enterRoom(m_state, m_content, words[0], words[1]));
        break;
    case Verb::Nightmare: moveTo(fallAsleep(m_state, m_content, words[0], words[1])); break;
    case Verb::Wake: moveTo(wake(m_state, m_content)); break;
    case Verb::Walk:
    case Verb::Face:
    case Verb::Emote:
    case Verb::Pan:
    case Verb::Fade:
    case Verb::Wait:
        m_walk.halt();
        m_conversation->staging =
            stage(direction, where, m_state, m_content, m_walk, m_outcome.faults);
        m_conversation->overRoom = true;
        keepUpWith(m_state, m_content, m_walk);
        return m_conversation->staging.has_value();
    case Verb::Backdrop:
        m_conversation->backdrop = words[0];
        m_conversation->overRoom = false;
        break;
    case Verb::Mood: m_conversation->mood = *enumNamed<content::Mood>(words[0]); break;
    case Verb::Music: m_state.music = words[0]; break;
    case Verb::Sound: m_outcome.sounds.push_back(words[0]); break;
    case Verb::Ending: chooseEnding(m_state, m_checkpoint, m_content, words[0]); break;
    case Verb::EndChapter:
        if (std::ranges::count(m_state.agenda, Task{Task::Kind::NextChapter}) == 0
            && !isRevisiting(m_state, m_content))
            m_state.agenda.push_back({Task::Kind::NextChapter});
        m_outcome.worthSaving = true;
        break;
    }
    return false;
}

bool Playthrough::changeParty(const content::Direction& direction)
{
    using Verb = content::Direction::Verb;
    using enum Notice::Kind;
    const std::vector<std::string>& words = direction.arguments;
    if (direction.verb == Verb::Join)
        return join(m_state, m_content, words[0]) && announce({Joined, words[0]}, "orb");
    if (direction.verb == Verb::TakeOrb)
        return takeOrb(m_state, words[0]) && announce({OrbTaken, {}, words[0]}, "debuff");
    const Notice::Kind kind =
        direction.verb == Verb::GiveOrb
            ? (giveOrb(m_state, m_content, {words[0]}, words[1]) ? OrbGiven : OrbStowed)
            : (giveGear(m_state, words[0], words[1]) ? GearGiven : GearStowed);
    return announce({kind, words[1], words[0]}, "orb");
}

bool Playthrough::announce(const Notice& notice, const char* sound)
{
    m_conversation->said.emplace_back(notice);
    m_outcome.sounds.emplace_back(sound);
    return true;
}

} // namespace ratking::campaign
