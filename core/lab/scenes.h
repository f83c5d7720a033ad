#pragma once

#include "core/lab/traveller.h"

namespace ratking::lab {

/// Every place that a game can jump to: the content's own scenes, then "chapter:mansion",
/// "room:hall", "node:Opening" and "encounter:night_porter". The prefix may be left out where only
/// one kind has the id.
std::vector<std::string> sceneNames(const content::Content& content);

/// The chapter whose folder holds the node.
std::string chapterOf(const content::Content& content, const story::Node& node);

/// Finds the state that begins a scene, with the party, orbs and flags that the story gives by
/// then: a bot plays up to it. What the bot passes is kept, so many scenes cost one playthrough.
class SceneFinder {
public:
    /// `content` must outlive this. Some scenes lie behind choices, so a few scouts are sent.
    explicit SceneFinder(const content::Content& content, Seed mostScouts = 4)
        : m_content(content),
          m_mostScouts(mostScouts)
    {
    }

    /// Nothing if there is no such scene.
    std::optional<campaign::State> stateAt(std::string_view name, battle::Difficulty difficulty);

private:
    struct Scout {
        Scout(const content::Content& content, Seed seed);

        campaign::Playthrough game;
        Traveller bot;
    };

    campaign::State scoutFor(const std::string& kind, const std::string& id);
    const campaign::State* besideNode(const std::string& id) const;
    void note(const campaign::Playthrough& game);

    const content::Content& m_content;
    Seed m_mostScouts;
    std::vector<std::string> m_names; ///< Listed when first wanted.
    std::deque<Scout> m_scouts;
    content::ById<campaign::State> m_found; ///< By scene name.
};

/// The start of the game with everyone in the party, every orb and piece of gear owned, and every
/// slot filled.
campaign::State stockedState(const content::Content& content, battle::Difficulty difficulty);

} // namespace ratking::lab
