#pragma once

#include "core/campaign/playthrough.h"

namespace ratking::lab {

/// What the scripts and the rooms on one way to the ending ask about the story so far.
class Questions {
public:
    void addNode(const story::Node& node);
    void addRoom(const world::Room& room);
    void add(const Questions& others)
    {
        m_asked.insert(others.m_asked.begin(), others.m_asked.end());
    }

    /// How strong the party is, and what it has done in battle, are left out.
    std::string answersIn(const campaign::State& state, const content::Content& content) const;

private:
    /// A script's function and its argument, or one of two kinds of our own: a variable or a room.
    std::set<std::pair<std::string, std::string>> m_asked;
};

/// Starts of chapters from which the ending has been reached. A game that comes to one, and would
/// answer all that was asked on the way from there alike, can go the same way.
class Landmarks {
public:
    /// `content` must outlive this.
    explicit Landmarks(const content::Content& content) : m_content(content) {}

    void add(const campaign::State& start, const Questions& asked);
    /// What was asked on a way that is open to `start`, or null.
    const Questions* wayOnFrom(const campaign::State& start) const;

private:
    struct Landmark {
        Questions asked;
        std::string standing;
        std::string answers;
    };

    const content::Content& m_content;
    content::ById<std::vector<Landmark>> m_byChapter;
};

} // namespace ratking::lab
