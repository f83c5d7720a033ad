#include "core/content/audit.h"
#include "core/content/cast_loader.h"
#include "core/content/chapter_loader.h"
#include "core/content/facet_loader.h"
#include "core/content/gear_loader.h"
#include "core/content/lab_loader.h"
#include "core/content/move_loader.h"
#include "core/content/mystery_loader.h"
#include "core/content/mystery_search.h"
#include "core/content/references.h"
#include "core/content/room_loader.h"
#include "core/content/sigil_loader.h"
#include "core/lab/traveller.h"
#include "core/story/compiler.h"
#include "tests/fuzz/targets.h"
#include "tests/support/booth.h"
#include "tests/support/shipped.h"

// Loading a whole campaign for each input would be far too slow. So each loader reads into a copy
// of a very small one, and a bot then plays what it has read.
namespace ratking::fuzz {
namespace {

using content::Content;
using Loader = void (*)(const SourceFile&, Content&, Diagnostics&);

constexpr const char* boothScript = "chapters/booth/story/booth.yarn";

/// With no texts, by which some loaders know that an id is taken.
const Content& booth()
{
    static const Content small = [] {
        Diagnostics problems;
        Content loaded = content::loadContent(test::boothFiles(), problems).value();
        loaded.texts.clear();
        return loaded;
    }();
    return small;
}

void playABit(const Content& content)
{
    campaign::Playthrough game(
        content, campaign::Playthrough::newGame(content, 1, battle::Difficulty::Intended));
    lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
    for (int i = 0; i < 80 && game.activity() != campaign::Activity::Finished; ++i)
        game.apply(bot.next(game));
}

enum class Then : std::uint8_t { Stop, Play };

std::function<bool(const SourceFile&)> intoBooth(Loader load, Then then)
{
    return [=](const SourceFile& file) {
        Diagnostics problems;
        Content content = booth();
        load(file, content, problems);
        if (problems.empty() && then == Then::Play)
            content::checkReferences(content, problems);
        if (problems.empty() && then == Then::Play) {
            Diagnostics harmless;
            content::audit(content, {}, harmless);
            playABit(content);
        }
        return verdict(problems.empty(), problems);
    };
}

void freeTheIds(battle::Rulebook& rules)
{
    for (battle::Move& move : rules.moves)
        move.id += "_before";
}

void intoMoves(const SourceFile& file, Content& content, Diagnostics& problems)
{
    const std::size_t first = content.rules.moves.size();
    freeTheIds(content.rules);
    content::loadMoves({&file}, content.rules, content.texts, problems);
    std::vector<battle::MoveId> moves;
    for (std::size_t i = first; i < std::min(content.rules.moves.size(), first + 4); ++i)
        moves.push_back(static_cast<battle::MoveId>(i));
    content.members.at("wren").orbs = content.enemies.at("thread_rat").moves = moves;
}

void intoGear(const SourceFile& file, Content& content, Diagnostics& problems)
{
    const content::Definitions gear{&file};
    content::declarePassives(gear, content.rules);
    content::loadPassives(gear, content.rules, content.texts, problems);
    std::vector<battle::PassiveId>& worn = content.enemies.at("thread_rat").passives;
    for (const std::string& id : gear.ids()) {
        const battle::PassiveId passive = content.rules.findPassive(id).value();
        if (content.rules[passive].kind <= battle::PassiveKind::Innate
            && worn.size() < battle::maxBrought)
            worn.push_back(passive);
    }
}

void intoEnemies(const SourceFile& file, Content& content, Diagnostics& problems)
{
    const std::vector<std::string> ids = content::Definitions{&file}.ids();
    for (const std::string& id : ids)
        content.enemies.erase(id);
    content::loadEnemies({&file}, content, problems);
    for (auto& [id, enemy] : content.enemies) {
        enemy.talk = enemy.beaten = enemy.remark = {};
        enemy.phaseScenes.clear();
    }
    if (!ids.empty())
        content.encounters.at("heckler").enemies = {ids.front(), ids.back()};
}

void intoRoom(const SourceFile& file, Content& content, Diagnostics& problems)
{
    if (auto room = content::loadRoom("booth", file, content.texts, problems)) {
        room->chapter = "booth";
        content.rooms.at("booth") = std::move(*room);
    }
}

void intoScript(const SourceFile& file, Content& content, Diagnostics& problems)
{
    if (auto program = story::compile({&file, 1}, content::scriptFunctions(), problems))
        content.story = std::move(*program);
}

void intoRules(const SourceFile& file, Content& content, Diagnostics& problems)
{
    content::loadRules(file, content.rules, content.difficulties, problems);
}

void intoSigils(const SourceFile& file, Content& content, Diagnostics& problems)
{
    content.rules.moves.clear();
    content.rules.stone = {};
    content::loadSigils(file, content.rules, content.texts, problems);
}

void intoFacets(const SourceFile& file, Content& content, Diagnostics& problems)
{
    for (const battle::Facet& facet : std::exchange(content.rules.facets, {})) {
        for (const battle::MoveId move : {facet.split, facet.takeForm, facet.recombine})
            content.rules.moves[static_cast<std::size_t>(move)].id += "_before";
    }
    content::loadFacets(file, content.rules, content.texts, problems);
}

void intoMystery(const SourceFile& file, Content& content, Diagnostics& problems)
{
    content::loadMystery(file, "booth", content, problems);
    if (problems.empty())
        content::checkFairness(content.mysteries.at("booth"), problems);
}

void intoChapter(const SourceFile& file, Content& content, Diagnostics& problems)
{
    content::loadChapterFile(file, content.chapters.front(), content, problems);
}

void intoPuzzle(const SourceFile& file, Content& content, Diagnostics& problems)
{
    content::loadPuzzle("fuzzed", file, content, problems);
}

/// The first line of the input says which of the files it is.
bool readInWholeCampaign(const SourceFile& file)
{
    static const content::ContentFiles sound = test::boothFiles();
    const std::size_t firstLine = std::min(file.bytes.find('\n'), file.bytes.size());
    const std::string path = file.bytes.substr(0, firstLine);
    content::ContentFiles files = sound;
    files.mods.push_back({"fuzzed", {{path, {file.name, file.bytes.substr(firstLine)}}}});

    Diagnostics problems;
    const std::optional<Content> content = content::loadContent(files, problems);
    if (!verdict(content.has_value(), problems))
        return false;
    content::audit(*content, files, problems);
    playABit(*content);
    return true;
}

std::vector<std::string> wholeCampaignSeeds()
{
    std::vector<std::string> seeds{
        "chapters/booth/scenes/s.toml\n[s]\nroom = 'booth'\nat = 'start'\nnode = 'Bow'\n"};
    for (const auto& [path, file] : test::boothCampaign().sources)
        seeds.push_back(path + '\n' + file.bytes);
    for (const auto& [path, file] : test::shippedFiles().sources) {
        if (path.starts_with("duels/") || path == "party.toml" || path == "cast.toml"
            || path == "lab/kit.toml")
            seeds.push_back(path + '\n' + file.bytes);
    }
    return seeds;
}

std::vector<std::string> roomSeeds()
{
    return {R"(name = "All sorts"
tiles = "parquet"
backdrop = "hall"
on_enter = "Bow"
mirror = false
grid = '''
####N####
#a.,e..t#
W..o.ss.E
#R.g..p.#
#########
'''
[legend]
a = { kind = "entrance", id = "start" }
N = { kind = "exit", id = "north", to = "booth", at = "west", needs = "$bold", locked = "Start" }
W = { kind = "exit", id = "west", to = "booth", at = "east" }
E = { kind = "exit", id = "east", to = "booth", at = "west", instead = { when = "not $bold", to = "booth", at = "start" } }
R = { kind = "rest", id = "candle" }
e = { kind = "enemy", id = "rat", puppet = "frog", encounter = "heckler", patrol = "RRJTFN", facing = "east", sight = 3 }
o = { kind = "trapdoor" }
s = { kind = "scenery", prop = "desk", size = [2, 1] }
g = { kind = "trigger", id = "creak", talk = "Start", repeats = true }
p = { kind = "person", id = "maid", puppet = "duster", talk = "Start", when = "$bold" }
t = { kind = "thing", id = "post", name = "Post", prop = "signpost", talk = "Bow" }
)",
            test::boothCampaign().sources.at("chapters/booth/rooms/booth.toml").bytes};
}

std::vector<std::string> scriptSeeds()
{
    return {test::boothCampaign().sources.at(boothScript).bytes, R"(title: Start
---
<<join odile>>
<<give_orb swipe odile>>
<<give_gear umbrella wren>>
<<take_orb swipe>>
<<unlock splitting>>
<<walk wren post>>
<<emote wren note>>
<<wait 0.5>>
<<nightmare booth start>>
{name_of(favourite_move("wren"))} {times_used("wren", "guard")} {habit("odile", "wounded")}
<<wake>>
<<go {"booth"} start>>
<<shift_level wren attack 1>>
<<battle heckler>>
<<end_battle>>
===
title: Bow
---
<<mood memory>>
<<notebook>>
<<end_chapter>>
===
)"};
}

} // namespace

std::vector<Target> contentTargets()
{
    const auto shipped = [](const char* folder, const char* pattern) {
        return [=] { return shippedSeeds(folder, pattern); };
    };
    const auto anyRooms = [] {
        std::vector<std::string> seeds = shippedSeeds("chapters/rehearsal/rooms", "*.toml");
        std::ranges::copy(roomSeeds(), std::back_inserter(seeds));
        return seeds;
    };
    return {
        {"moves", shipped("moves", "*.toml"), intoBooth(intoMoves, Then::Play)},
        {"gear", shipped("gear", "*.toml"), intoBooth(intoGear, Then::Play)},
        {"passives", shipped("passives", "*.toml"), intoBooth(intoGear, Then::Play)},
        {"enemies", shipped("enemies", "*.toml"), intoBooth(intoEnemies, Then::Play)},
        {"room", anyRooms, intoBooth(intoRoom, Then::Play)},
        {"script", scriptSeeds, intoBooth(intoScript, Then::Play)},
        {"rules", [] { return std::vector{test::shippedFiles().sources.at("rules.toml").bytes}; },
         intoBooth(intoRules, Then::Play)},
        {"sigils", [] { return std::vector{test::shippedFiles().sources.at("sigils.toml").bytes}; },
         intoBooth(intoSigils, Then::Stop)},
        {"facets", [] { return std::vector{test::shippedFiles().sources.at("facets.toml").bytes}; },
         intoBooth(intoFacets, Then::Stop)},
        {"mystery", shipped("chapters", "mystery.toml"), intoBooth(intoMystery, Then::Stop)},
        {"chapter", shipped("chapters", "chapter.toml"), intoBooth(intoChapter, Then::Stop)},
        {"puzzle", shipped("lab/puzzles", "*.toml"), intoBooth(intoPuzzle, Then::Stop)},
        {"mod", wholeCampaignSeeds, readInWholeCampaign},
    };
}

} // namespace ratking::fuzz
