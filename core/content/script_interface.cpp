#include "core/content/script_interface.h"

#include "core/base/spelling.h"
#include "core/content/fields.h"
#include "core/content/references.h"
#include "core/content/room_check.h"
#include "core/story/command_words.h"
#include "core/story/compose.h"
#include "core/world/commands.h"
#include "core/world/staging.h"

#include <charconv>

namespace ratking::content {
namespace {

using Verb = Direction::Verb;

/// What follows each verb, as a writer is told it.
constexpr EnumMap<Verb, std::string_view> usages{{"ENCOUNTER",    "WORD",
                                                  "RIVAL",        "MOVE MEMBER",
                                                  "MEMBER",       "GOAL",
                                                  "ROOM WAY_IN",  "BACKDROP",
                                                  "memory|plain", "MUSIC",
                                                  "SOUND",        "",
                                                  "EPILOGUE",     "GEAR MEMBER",
                                                  "MOVE",         "FIGHTER STAT LEVELS",
                                                  "FIGHTER",      "",
                                                  "ENEMY",        "ENEMY",
                                                  "ABILITY",      "RECAP",
                                                  "OBSTACLE WAY", "KEY",
                                                  "CLUE",         "",
                                                  "ROOM WAY_IN",  "",
                                                  "WHO PLACE",    "WHO PLACE|DIRECTION",
                                                  "WHO FEELING",  "PLACE",
                                                  "out|in",       "SECONDS"}};

void checkShift(const std::string& stat, const std::string& levels, const Location& where,
                Diagnostics& problems)
{
    if (!enumNamed<battle::Stat>(stat))
        problems.push_back({where, RK_PHRASE("Script", "there is no stat '%1'").arg(stat),
                            nearestName(stat, namesOf<battle::Stat>())});
    const std::string_view digit =
        std::string_view(levels).substr(levels.starts_with('-') || levels.starts_with('+') ? 1 : 0);
    if (digit.size() != 1 || digit[0] < '1' || digit[0] > '9')
        problems.push_back(
            {where,
             RK_PHRASE("Script", "'%1' is not a number of levels, such as 2 or -1").arg(levels)});
}

void checkWord(const world::Reference& word, const std::vector<std::string>& known,
               Diagnostics& problems)
{
    if (std::ranges::count(known, word.id) > 0)
        return;
    std::string all;
    for (const std::string& one : known)
        all += (all.empty() ? "" : ", ") + one;
    problems.push_back({word.where,
                        RK_PHRASE("Script", "'%1' is not one of: %2").arg(word.id).arg(all),
                        nearestName(word.id, known)});
}

void checkEpilogue(const world::Reference& epilogue, const Content& content, Diagnostics& problems)
{
    std::vector<std::string> known;
    std::ranges::transform(content.epilogues, std::back_inserter(known), &Chapter::id);
    if (!content.isEpilogue(epilogue.id))
        problems.push_back(
            {epilogue.where,
             RK_PHRASE("Script", "campaign.toml has no epilogue '%1'").arg(epilogue.id),
             nearestName(epilogue.id, known)});
}

void checkStaging(const Direction& direction, const Location& where, const Content& content,
                  Diagnostics& problems)
{
    const world::Reference first{direction.arguments.front(), where};
    const world::Reference last{direction.arguments.back(), where};
    if (direction.arguments.size() > 1)
        checkId(first, Kind::Performer, content, problems);
    if (direction.verb == Verb::Emote) {
        checkWord(last, namesOf<world::Feeling>(), problems);
    } else if (direction.verb == Verb::Fade) {
        checkWord(last, {"out", "in"}, problems);
    } else if (direction.verb == Verb::Wait) {
        if (!ticksIn(last.id))
            problems.push_back(
                {where, RK_PHRASE("Script", "'%1' is not a number of seconds from 0.1 to 10")
                            .arg(last.id)});
    } else if (direction.verb != Verb::Face || !enumNamed<world::Direction>(last.id)) {
        checkId(last, Kind::Place, content, problems);
    }
}

void checkArguments(const Direction& direction, const Location& where, const Content& content,
                    Diagnostics& problems)
{
    const auto argument = [&](std::size_t i) {
        return world::Reference{direction.arguments[i], where};
    };
    switch (direction.verb) {
    case Verb::Battle: checkId(argument(0), Kind::Encounter, content, problems); break;
    case Verb::Duel:
        if (const std::string& id = direction.arguments[0]; !content.duels.rivals.contains(id))
            problems.push_back({where, RK_PHRASE("Duels", "there is no rival '%1'").arg(id),
                                nearestName(id, keysOf(content.duels.rivals))});
        break;
    case Verb::GiveOrb:
        checkId(argument(0), Kind::Orb, content, problems);
        checkId(argument(1), Kind::Member, content, problems);
        break;
    case Verb::GiveGear:
        checkId(argument(0), Kind::Gear, content, problems);
        checkId(argument(1), Kind::Member, content, problems);
        break;
    case Verb::LearnWord: checkId(argument(0), Kind::Word, content, problems); break;
    case Verb::TakeOrb: checkId(argument(0), Kind::Orb, content, problems); break;
    case Verb::ShiftLevel:
        checkId(argument(0), Kind::Fighter, content, problems);
        checkShift(direction.arguments[1], direction.arguments[2], where, problems);
        break;
    case Verb::Reveal: checkId(argument(0), Kind::Fighter, content, problems); break;
    case Verb::Spare:
    case Verb::Finish: checkId(argument(0), Kind::NamedEnemy, content, problems); break;
    case Verb::Unlock: checkWord(argument(0), namesOf<Ability>(), problems); break;
    case Verb::Join: checkId(argument(0), Kind::Member, content, problems); break;
    case Verb::Mood:
        if (const std::string& mood = direction.arguments[0]; !enumNamed<Mood>(mood))
            problems.push_back({where, RK_PHRASE("Script", "there is no mood '%1'").arg(mood),
                                nearestName(mood, namesOf<Mood>())});
        break;
    case Verb::Ending: checkEpilogue(argument(0), content, problems); break;
    case Verb::Goal: checkId(argument(0), Kind::Goal, content, problems); break;
    case Verb::Recap: checkId(argument(0), Kind::Recap, content, problems); break;
    case Verb::GiveKey: checkId(argument(0), Kind::Key, content, problems); break;
    case Verb::Clue: checkId(argument(0), Kind::Clue, content, problems); break;
    case Verb::Solved:
        checkId(argument(0), Kind::Obstacle, content, problems);
        if (content.obstacles.contains(argument(0).id))
            checkWord(argument(1), keysOf(content.obstacles.at(argument(0).id).ways), problems);
        break;
    case Verb::Walk:
    case Verb::Face:
    case Verb::Emote:
    case Verb::Pan:
    case Verb::Fade:
    case Verb::Wait: checkStaging(direction, where, content, problems); break;
    case Verb::Nightmare:
    case Verb::Go: checkDestination({argument(0), argument(1)}, content.rooms, problems); break;
    case Verb::Backdrop:
    case Verb::Music:
    case Verb::Sound:
        // Play goes on without a picture or a sound, so it is the audit that looks for the file.
        if (!isContentId(direction.arguments[0]))
            problems.push_back({where, notAnId(direction.arguments[0])});
        break;
    default: break;
    }
}

} // namespace

std::optional<Direction> readDirection(std::string_view text, const Location& where,
                                       const Content& content, Diagnostics& problems)
{
    std::vector<std::string> words = story::commandWords(text);
    const std::string name = words.empty() ? std::string() : words.front();
    const std::optional<Verb> verb = enumNamed<Verb>(name);
    if (!verb) {
        problems.push_back({where, RK_PHRASE("Script", "there is no command '%1'").arg(name),
                            nearestName(name, namesOf<Verb>())});
        return std::nullopt;
    }
    words.erase(words.begin());
    if (words.size() != story::commandWords(usages[*verb]).size()
        || std::ranges::any_of(words, &std::string::empty)) {
        const std::string usage = name + (usages[*verb].empty() ? "" : " ") + usages[*verb].data();
        problems.push_back({where, RK_PHRASE("Script", "write this as <<%1>>").arg(usage)});
        return std::nullopt;
    }

    const std::size_t known = problems.size();
    Direction direction{*verb, std::move(words)};
    checkArguments(direction, where, content, problems);
    if (problems.size() != known)
        return std::nullopt;
    return direction;
}

std::optional<int> ticksIn(std::string_view seconds)
{
    double value = 0;
    const char* end = seconds.data() + seconds.size();
    const auto read = std::from_chars(seconds.data(), seconds.data() + seconds.size(), value);
    if (read.ec == std::errc() && read.ptr == end && value >= 0.1 && value <= 10)
        return static_cast<int>(value * world::ticksPerSecond);
    return std::nullopt;
}

story::Signatures scriptFunctions()
{
    using enum story::Type;
    return {{"times_used", {{String, String}, Number}},
            {"favourite_move", {{String}, String}},
            {"times_down", {{String}, Number}},
            {"name_of", {{String}, String}},
            {"habit", {{String, String}, String}},
            {"habit_times", {{String, String}, Number}},
            {"habit_chances", {{String, String}, Number}},
            {"moment_who", {{String}, String}},
            {"moment_whom", {{String}, String}},
            {"moment_move", {{String}, String}},
            {"moment_turn", {{String}, Number}},
            {"times_finished", {{}, Number}},
            {"times_spared", {{}, Number}},
            {"battle_turn", {{}, Number}},
            {"surprised_by", {{}, String}},
            {"won_duel", {{}, Bool}},
            {"fate", {{String}, String}},
            {"solved", {{String}, String}},
            {"has_key", {{String}, Bool}},
            {"has_clue", {{String}, Bool}},
            {"clues_found", {{}, Number}},
            {"spotted", {{}, Bool}},
            {"second_time", {{}, Bool}},
            {"caches_found", {{}, Number}},
            {"battles_won", {{}, Number}}};
}

std::string speakerOf(std::string_view pattern, std::span<const std::string> substitutions)
{
    std::string id = story::compose(pattern, substitutions, "en").speaker;
    for (char& letter : id) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
        else if (letter == ' ')
            letter = '_';
    }
    return id;
}

std::string tagValue(std::span<const std::string> tags, std::string_view name)
{
    const std::string prefix = std::string(name) + ':';
    for (const std::string& tag : tags) {
        if (tag.starts_with(prefix))
            return tag.substr(prefix.size());
    }
    return {};
}

} // namespace ratking::content
