#pragma once

#include "core/battle/board.h"
#include "core/content/lab_content.h"
#include "core/content/mystery.h"
#include "core/content/rules_loader.h"
#include "core/duel/rules.h"
#include "core/mind/temperament.h"
#include "core/story/program.h"
#include "core/world/room.h"

#include <map>
#include <set>

namespace ratking::content {

template <typename Definition>
using ById = std::map<std::string, Definition, std::less<>>;

/// Somebody who can be in the party.
struct Member {
    battle::BaseStats base;
    std::size_t orbSlots = 0;
    std::vector<battle::MoveId> orbs; ///< Those they come with.
    world::Reference puppet;
};

struct Enemy {
    battle::BaseStats base;
    bool boss = false;
    std::vector<battle::MoveId> moves;
    mind::Temperament temperament;
    world::Reference puppet;
    std::vector<battle::PassiveId> passives;
    /// A named enemy has both: the node that Talk runs, and the one that spares or finishes them.
    world::Reference talk;
    world::Reference beaten;
    /// The nodes that run as its second phase begins, its third, and so on.
    std::vector<world::Reference> phaseScenes;
    bool countsInputs = false;
    battle::Stone stone;
    bool threadless = false; ///< The Source neither tells it anything nor learns from it.
    bool fateless = false;   ///< It is named, and yet neither spared nor finished.
    world::Reference remark; ///< The node that runs after every turn.
};

/// A nightmare is fought by the first member alone, by tempo.
enum class BattleForm : std::uint8_t { Ordinary, Nightmare };

/// Enemies who are met together. Its hint is the text "encounter.<id>.hint".
struct Encounter {
    std::vector<std::string> enemies;
    world::Reference music;
    Location where;
    BattleForm form = BattleForm::Ordinary;
    std::string chapter;
};

/// What the seed makes a nightmare of, when a patrol has watched the party too long.
struct Queries {
    static constexpr std::string_view wayIn = "in";

    std::vector<world::Reference> rooms;
    std::vector<world::Reference> encounters;
    world::Reference opening;
    world::Reference waking;
};

struct Chapter {
    std::string id;
    world::Reference music;
    world::Destination start;
    world::Reference opening;
    std::vector<world::Reference> caches; ///< The orbs and gear in them.
    std::optional<Queries> queries;
    /// Its stage colours as 0xRRGGBB: dark, mid and light.
    std::array<std::uint32_t, 3> colours{0x3a2b57, 0x84669f, 0xf7cfae};
    Location where;
};

/// What plays once an epilogue is over.
inline constexpr std::string_view creditsMusic = "credits";

/// Something in the way that has more than one solution. Each is told by the text
/// "obstacle.<id>.ways.<way>".
struct Obstacle {
    std::string chapter;
    ById<Location> ways;
    Location where;
};

/// A place that `ratking --scene` jumps to without playing up to it.
struct Scene {
    world::Destination start; ///< With no way in given, the room's first.
    world::Reference setup;   ///< A node that is played through unseen.
    world::Reference node;
    world::Reference encounter;
};

/// What a script can turn on for the rest of a playthrough.
enum class Ability : std::uint8_t { Splitting };

/// Whose side a speaker is on, which colours their name.
enum class Allegiance : std::uint8_t { Other, Party, Enemy, Source };

struct Speaker {
    Allegiance side = Allegiance::Other;
    world::Reference voice; ///< The effect that sounds as their lines type.
    Location where;
};

/// How a conversation is lit.
enum class Mood : std::uint8_t { Plain, Memory };

/// A whole campaign, loaded and immutable. Ids are shared by all chapters.
///
/// Names are in `texts` as "<kind>.<id>.name", for the kinds move, passive, member, enemy, speaker,
/// chapter, room, goal, key, recap and obstacle. Script lines are there under their ids.
struct Content {
    battle::Rulebook rules;
    Difficulties difficulties;
    duel::Rules duels;
    ById<Member> members;
    ById<Enemy> enemies;
    ById<Encounter> encounters;
    ById<Speaker> speakers;
    ById<Location> goals;
    ById<Location> keys;
    ById<Location> recaps;
    ById<Obstacle> obstacles;
    ById<Mystery> mysteries; ///< By chapter.
    ById<Location> clues;    ///< Of them all.
    ById<Scene> scenes;
    world::Rooms rooms;
    ById<bool> pieceIds; ///< Of all rooms, with whether any piece of that id is somebody.
    story::Program story;
    std::vector<Chapter> chapters;          ///< In the order of play; never empty.
    std::vector<Chapter> epilogues;         ///< One for each ending.
    std::vector<Chapter> asides;            ///< Outside the campaign: only scenes lead to them.
    std::vector<std::string> startingParty; ///< Never empty.
    world::Reference memory;                ///< The node that the journal shows, if any.
    LabContent lab;
    TextTable texts;
    /// The mods in use, less those that bring only pictures and sound: a save needs these.
    std::vector<std::string> mods;

    /// Every piece of that kind in a chapter's rooms, as "room/piece".
    template <typename Kind>
    std::vector<std::string> piecesOf(std::string_view chapterId) const
    {
        std::vector<std::string> found;
        for (const auto& [id, room] : rooms) {
            if (room.chapter != chapterId)
                continue;
            for (const world::Piece& piece : room.pieces) {
                if (piece.is<Kind>())
                    found.push_back(world::pieceKey(id, piece.id));
            }
        }
        return found;
    }

    /// The chapters, the epilogues and the asides.
    std::vector<const Chapter*> everyChapter() const;
    /// Any of those, or null.
    const Chapter* chapter(std::string_view id) const;
    bool isEpilogue(std::string_view chapterId) const;
    /// Its place in the story, from 0. An epilogue shares the last chapter's, and an aside comes
    /// after them all.
    std::size_t orderOf(std::string_view chapterId) const;
};

} // namespace ratking::content

template <>
inline constexpr auto ratking::enumNames<ratking::content::Allegiance> =
    ratking::names("other", "party", "enemy", "source");
template <>
inline constexpr auto ratking::enumNames<ratking::content::Mood> =
    ratking::names("plain", "memory");
template <>
inline constexpr auto ratking::enumNames<ratking::content::BattleForm> =
    ratking::names("ordinary", "nightmare");
template <>
inline constexpr auto ratking::enumNames<ratking::content::Ability> = ratking::names("splitting");
