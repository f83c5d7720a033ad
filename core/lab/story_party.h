#pragma once

#include "core/lab/scenes.h"

namespace ratking::lab {

/// The party that the story gives by the time of each encounter, whatever became of the battles
/// before it. It owns the gifts of a thorough player and nothing from a cache. Everyone holds what
/// they came with and what this chapter has handed them, and the planner packs the rest. Whoever is
/// on the bench is left behind, with their orbs.
class StoryParty {
public:
    /// `content` must outlive this.
    explicit StoryParty(const content::Content& content);
    StoryParty(const StoryParty&) = delete;
    StoryParty& operator=(const StoryParty&) = delete;

    /// `encounter` must be one of the campaign's, or be staged by a scene.
    campaign::State before(const std::string& encounter);

private:
    const content::Content& m_content;
    content::Content m_walkover; ///< The same story, in which every enemy falls at a touch.
    content::ById<campaign::Loadout> m_handedOut; ///< By chapter.
    SceneFinder m_scenes{m_walkover, 1};
};

/// A party with all that can be had by a chapter's end, from scripts and caches, in its bag: one of
/// each, and nothing in anyone's hands.
campaign::State partyWithEverything(const content::Content& content, std::string_view chapter);

} // namespace ratking::lab
