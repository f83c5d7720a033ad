#pragma once

#include "core/content/content.h"

namespace ratking::content {

/// Everything that a chain of exits, jumps and commands leads to from the start of a chapter,
/// whatever the flags say. A lock is passed only once its key has been come to.
struct Reach {
    using Ids = std::set<std::string, std::less<>>;

    Ids rooms;
    Ids nodes;
    Ids encounters;
    Ids enemies;
    Ids members;
    Ids moves;
    Ids goals;
    Ids pieces; ///< "room/piece"
    Ids keys;
    Ids recaps;
    Ids clues;
    Ids solutions; ///< "obstacle way"
};

/// Whether the search also starts from the scenes, from the chapters outside the campaign, and from
/// the journal's memory, which only repeats what is said in play.
enum class Asides : std::uint8_t { LeftOut, Included };

Reach reachOf(const Content& content, Asides asides = Asides::LeftOut);

} // namespace ratking::content
