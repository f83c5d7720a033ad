#include "core/lab/story_party.h"

#include "core/campaign/loadout.h"
#include "core/campaign/party.h"
#include "core/content/references.h"
#include "core/content/sigil_loader.h"
#include "core/lab/packing.h"

namespace ratking::lab {
namespace {

using campaign::State;
using Verb = content::Direction::Verb;

content::Content walkoverOf(content::Content content)
{
    for (auto& [id, enemy] : content.enemies) {
        enemy.base = {};
        enemy.moves.clear();
        enemy.passives.clear();
        enemy.temperament = {};
    }
    return content;
}

/// The commands in a chapter's scripts.
std::vector<content::Direction> directionsIn(const content::Content& content,
                                             const std::string& chapter)
{
    std::vector<content::Direction> all;
    Diagnostics reportedAtLoading;
    for (const auto& [id, node] : content.story.nodes) {
        if (chapterOf(content, node) == chapter)
            std::ranges::copy(directionsOf(node, content, reportedAtLoading),
                              std::back_inserter(all));
    }
    return all;
}

/// The orbs that each member came with, and those that a chapter hands them.
campaign::Loadout handedOutIn(const content::Content& content, const std::string& chapter)
{
    campaign::Loadout handed;
    for (const auto& [id, member] : content.members) {
        for (const battle::MoveId move : member.orbs)
            handed[id].orbs.push_back(content.rules[move].id);
    }
    for (const auto& [verb, words] : directionsIn(content, chapter)) {
        if (verb == Verb::GiveOrb && words.size() > 1)
            handed[words[1]].orbs.push_back(words[0]);
    }
    return handed;
}

void emptyHands(State& state, const content::Content& content)
{
    campaign::Loadout bare;
    for (const campaign::Companion& companion : state.party)
        bare[companion.id].benched = companion.benched;
    wear(state, content, bare);
}

} // namespace

StoryParty::StoryParty(const content::Content& content)
    : m_content(content),
      m_walkover(walkoverOf(content))
{
}

State StoryParty::before(const std::string& encounter)
{
    State state = *m_scenes.stateAt("encounter:" + encounter, battle::Difficulty::Intended);
    const std::string& chapter = m_content.encounters.at(encounter).chapter;
    if (m_content.orderOf(chapter) >= m_content.chapters.size())
        return state; // A scene has dressed it.

    std::erase_if(state.party, [](const campaign::Companion& one) { return one.benched; });
    emptyHands(state, m_content);
    for (const auto& [spot, thing] : state.caches) {
        if (state.removed.contains(spot) && !takeOrb(state, thing))
            std::erase(state.spareGear, thing);
    }
    if (!m_handedOut.contains(chapter))
        m_handedOut[chapter] = handedOutIn(m_content, chapter);
    wear(state, m_content, packed(state, m_content, m_handedOut.at(chapter)));
    return state;
}

State partyWithEverything(const content::Content& content, std::string_view chapter)
{
    State state = campaign::Playthrough::newGame(content, 1, battle::Difficulty::Intended);
    std::set<std::string> orbs;
    std::set<std::string> gear;
    for (const content::Chapter& passed :
         std::span(content.chapters).first(content.orderOf(chapter) + 1)) {
        for (const world::Reference& thing : passed.caches)
            (content.rules.findMove(thing.id) ? orbs : gear).insert(thing.id);
        for (const auto& [verb, words] : directionsIn(content, passed.id)) {
            switch (verb) {
            case Verb::Join: join(state, content, words[0]); break;
            case Verb::GiveOrb: orbs.insert(words[0]); break;
            case Verb::GiveGear: gear.insert(words[0]); break;
            case Verb::LearnWord: state.grimoire.insert(content::spellIdOfWord(words[0])); break;
            case Verb::Unlock: state.unlocked.insert(*enumNamed<content::Ability>(words[0])); break;
            default: break;
            }
        }
    }
    emptyHands(state, content);
    for (const campaign::HeldOrb& orb : std::exchange(state.spareOrbs, {}))
        orbs.insert(orb.move);
    for (const std::string& orb : orbs)
        state.spareOrbs.push_back({orb});
    state.spareGear.assign(gear.begin(), gear.end());
    return state;
}

} // namespace ratking::lab
