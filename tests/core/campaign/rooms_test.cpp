#include "core/campaign/caches.h"
#include "core/campaign/stops.h"
#include "core/campaign/travel.h"
#include "core/lab/scenes.h"
#include "tests/core/campaign/playing.h"
#include "tests/support/edited.h"
#include "tests/support/shipped.h"
#include "tests/support/suite.h"

using namespace ratking;
using namespace ratking::campaign;
using battle::Difficulty;

namespace {

/// Walks until the party has nothing left to do, or something stops it.
void walkTo(Playthrough& game, world::Cell cell)
{
    game.apply(world::WalkTo{cell, true});
    while (game.activity() == Activity::Exploring && !game.walk().awaitsOrders(game.progress()))
        game.apply(world::Tick{});
}

/// Goes to a piece, and gives the notices that came of it, having read them.
std::vector<Notice::Kind> goAndUse(Playthrough& game, const char* piece)
{
    walkTo(game, game.walk().cellOf({game.walk().room().piece(piece)}));
    std::vector<Notice::Kind> notices;
    while (game.conversation() && game.conversation()->options.empty()) {
        if (const auto* notice = std::get_if<Notice>(&game.conversation()->said.back()))
            notices.push_back(notice->kind);
        game.apply(Advance{});
    }
    return notices;
}

/// The patrols' room with nobody on watch.
test::Game quietDock(Difficulty difficulty)
{
    State state = test::gameAt("patrols", difficulty)->state();
    state.removed = {"scene_dock/sweeper", "scene_dock/doorkeeper", "scene_dock/past"};
    return std::make_unique<Playthrough>(test::shipped(), state);
}

} // namespace

class RoomsTest : public QObject {
    Q_OBJECT

    using Kind = Notice::Kind;
    using Kinds = std::vector<Kind>;

private slots:
    void aKeyOpensItsDoorAndItsExit()
    {
        const test::Game game = test::gameAt("keys-and-caches", Difficulty::Intended);
        QCOMPARE(goAndUse(*game, "cage"), Kinds{Kind::Locked});
        QCOMPARE(goAndUse(*game, "stairs"), Kinds{Kind::Locked});
        QCOMPARE(goAndUse(*game, "key"), Kinds{Kind::KeyFound});
        QCOMPARE(goAndUse(*game, "cage"), Kinds{Kind::Unlocked});
        QCOMPARE(goAndUse(*game, "in_the_cage").front(), Kind::CacheOpened);
        QCOMPARE(game->state().spareOrbs.size() + game->state().spareGear.size(), 1);
        QCOMPARE(cacheCount(game->state(), game->content()).found, 1);
        QCOMPARE(cacheCount(game->state(), game->content()).all, 4);
        QVERIFY(test::reloaded(*game)->state() == game->state());
        goAndUse(*game, "stairs");
        QCOMPARE(game->state().room, "stage_left");
    }

    void aTrapdoorDropsThePartyAtTheWayIn()
    {
        const test::Game game = test::gameAt("keys-and-caches", Difficulty::Intended);
        const world::Cell landing = game->state().cell;
        for (const Activity after : {Activity::Talking, Activity::Exploring}) {
            walkTo(*game, {7, 6});
            game->apply(world::Steer{world::Direction::East});
            for (int tick = 0; tick < 14; ++tick)
                game->apply(world::Tick{});
            QCOMPARE(game->state().cell, landing);
            QCOMPARE(game->activity(), after);
            game->apply(Advance{});
        }
    }

    void theSeedShufflesTheCaches()
    {
        const content::Chapter& chapter = *test::shipped().chapter("rehearsal");
        const auto dealt = [&](Seed seed) {
            State state{seed};
            dealCaches(state, test::shipped(), chapter);
            return state.caches;
        };
        std::set<content::ById<std::string>> deals;
        for (Seed seed = 1; seed <= 200; ++seed) {
            std::set<std::string> things;
            for (const auto& [spot, thing] : dealt(seed))
                things.insert(thing);
            QCOMPARE(things.size(), 4);
            QVERIFY(dealt(seed) == dealt(seed));
            deals.insert(dealt(seed));
        }
        QCOMPARE(deals.size(), 24);
    }

    void theRoomComesBackFromABattleAsItWas()
    {
        State start = test::gameAt("patrols", Difficulty::Easy)->state();
        start.immuneIn = start.chapter;
        Playthrough game(test::shipped(), start);
        walkTo(game, {12, 8});
        for (int tick = 0; tick < 3000 && game.activity() == Activity::Exploring; ++tick)
            game.apply(world::Tick{});
        QCOMPARE(game.activity(), Activity::Fighting);
        QVERIFY(game.state().spotted);
        const world::Tableau before = game.walk().tableau();

        const test::Game later = test::reloaded(game);
        QVERIFY(test::playUntil(*later, Activity::Exploring));
        QVERIFY(later->walk().tableau() == before);
        QVERIFY(later->state().removed.contains("scene_dock/sweeper"));
        QCOMPARE(later->state().solutions.at("rehearsal_dock"), "fought");
    }

    void aPatrolCanBeTalkedRoundOrSlippedPast()
    {
        State start = test::gameAt("patrols", Difficulty::Intended)->state();
        start.removed.insert("scene_dock/sweeper");
        for (const std::string way : {"talked", "slipped"}) {
            Playthrough game(test::shipped(), start);
            walkTo(game, {14, 8});
            walkTo(game, {19, 8});
            if (way == "talked") {
                goAndUse(game, "doorkeeper");
                test::answer(game, "rehearsal_030");
                QVERIFY(test::playUntil(game, Activity::Exploring));
            }
            walkTo(game, {22, 8});
            QCOMPARE(game.state().solutions.at("rehearsal_dock"), way);
            QCOMPARE(game.state().battlesWon, 0);
        }
    }

    void aQueryIsTwoRoomsAndAFightAndThenImmunity()
    {
        std::set<std::string> firstRooms;
        for (Seed seed = 1; seed <= 6; ++seed) {
            State start = test::gameAt("patrols", Difficulty::Easy)->state();
            start.storyDice = Dice(seed);
            start.tableau.watched = world::Tableau::fullMeter;
            Playthrough awake(test::shipped(), start);
            awake.apply(world::Stop{});
            QVERIFY(awake.state().nightmare);
            QCOMPARE(awake.progress().walkers(), 1);
            firstRooms.insert(awake.state().room);

            const test::Game game = test::reloaded(awake);
            QVERIFY(game->state() == awake.state());
            QVERIFY(test::playUntil(*game,
                                    [](const Playthrough& now) { return !now.state().nightmare; }));
            QCOMPARE(game->state().battlesWon, 1);
            QCOMPARE(game->state().room, "scene_dock");
            QCOMPARE(game->state().cell, start.cell);
            QVERIFY(!game->progress().canBeQueried());
            QVERIFY(game->state().keys.empty());
        }
        QVERIFY(firstRooms.size() > 2);
    }

    void aJumpToANodeOffTheBotsWayIsStagedInItsOwnRoom()
    {
        QCOMPARE(test::gameAt("node:TavernPieTold", Difficulty::Easy)->state().room, "tavern");
    }

    void aCutsceneIsSavedAtAnyBeatAndEndsTheSame()
    {
        const test::Game game = test::gameAt("cutscene", Difficulty::Intended);
        std::set<std::size_t> kinds;
        std::vector<test::Game> saved;
        for (; game->conversation(); game->apply(Advance{})) {
            if (const auto& beat = game->conversation()->staging)
                kinds.insert(beat->index());
            saved.push_back(test::reloaded(*game));
        }
        QCOMPARE(kinds.size(), std::variant_size_v<world::Staging>);
        QCOMPARE(game->state().cell, game->walk().room().piece("centre")->cells.front());
        for (const test::Game& later : saved) {
            QVERIFY(test::playUntil(*later, Activity::Exploring));
            QVERIFY(later->state() == game->state());
        }
    }

    void aDoorLeadsElsewhereOnTheWayBack()
    {
        const test::Game game = test::gameAt("room-change", Difficulty::Intended);
        goAndUse(*game, "north");
        QCOMPARE(game->state().room, "stage_right");
        goAndUse(*game, "south");
        QCOMPARE(game->state().room, "green_room");
    }

    void theCaveIsChartedAsItIsWalked()
    {
        const test::Game game = test::gameAt("cave", Difficulty::Intended);
        QVERIFY(!game->state().charted.at("understage").contains({5, 5}));
        walkTo(*game, {3, 5});
        QVERIFY(game->state().charted.at("understage").contains({5, 5}));
        QVERIFY(test::reloaded(*game)->state() == game->state());
    }

    void travelGoesOnlyToRestsThatWereUsedAndStationsThatWereSeen()
    {
        const test::Game game = quietDock(Difficulty::Intended);
        const auto stops = [&] {
            return stopsInReach(game->state(), game->content(), game->walk(), game->progress());
        };
        goAndUse(*game, "candle");
        QVERIFY(stops().empty());
        QVERIFY(game->apply(TravelTo{"prop_store/candle"}).refusal);
        goAndUse(*game, "east");
        QVERIFY(game->apply(TravelTo{"scene_dock/candle"}).refusal);
        goAndUse(*game, "candle");
        QCOMPARE(stops(), std::vector<std::string>{"scene_dock/candle"});
        QVERIFY(!game->apply(TravelTo{"scene_dock/candle"}).refusal);
        QCOMPARE(stops(), std::vector<std::string>{"prop_store/candle"});
        goAndUse(*game, "stage_door");
        QVERIFY(!game->apply(TravelTo{"prop_store/goods_lift"}).refusal);
        QCOMPARE(game->walk().usable(game->progress())->id, "goods_lift");
    }

    void theLinesGoBackToAnEarlierDistrictAndReturn()
    {
        const content::Content& content = test::shipped();
        const std::string here = content.piecesOf<world::Station>("gluttony").front();
        const std::string there = content.piecesOf<world::Station>("sanctuary").front();
        const auto [room, station] = world::findPiece(content.rooms, here);
        State state = test::gameAt("encounter:the_maitre_d", Difficulty::Easy)->checkpoint();
        state.agenda.clear();
        state.stops.insert(there);
        keepUpWith(state, content, {*room, *station});

        Playthrough game(content, state);
        QVERIFY(!game.apply(TravelTo{there}).refusal);
        QCOMPARE(game.walk().room().chapter, "sanctuary");
        QCOMPARE(game.state().chapter, "gluttony");
        QCOMPARE(cacheCount(game.state(), content).found,
                 cacheCount(game.state(), content, "sanctuary").found);
        QVERIFY(game.music().starts_with("sanctuary"));
        QVERIFY(!test::reloaded(game)->apply(TravelTo{here}).refusal);
    }

    void aTripToTheLastRestBriefsTheEnemiesOnIntended()
    {
        for (const Difficulty difficulty : allOf<Difficulty>()) {
            State state = quietDock(difficulty)->state();
            state.chapter = "mansion";
            state.mindMemory.byEnemy["clerk"][{"wren"}] = {3, {{"swipe", 3}}};
            Playthrough game(test::shipped(), state);
            QCOMPARE(game.restTrip(), RestTrip::None);
            goAndUse(game, "candle");
            walkTo(game, {20, 7});
            QVERIFY(!game.apply(GoToRest{}).refusal);
            QVERIFY(test::playUntil(game, Activity::Exploring));
            QCOMPARE(game.walk().usable(game.progress())->id, "candle");
            const bool intended = difficulty == Difficulty::Intended;
            QCOMPARE(game.state().mindMemory.byEnemy.contains("stoker"), intended);
            QCOMPARE(game.state().briefed.contains("stoker"), intended);
            QVERIFY(!game.apply(GoBack{}).refusal);
            QCOMPARE(game.state().cell, (world::Cell{20, 7}));
        }
    }

    void theWayBackIsForgottenOnceThePartyHasGoneOn()
    {
        const test::Game game = quietDock(Difficulty::Easy);
        goAndUse(*game, "candle");
        walkTo(*game, {20, 7});
        game->apply(GoToRest{});
        QVERIFY(test::playUntil(*game, Activity::Exploring));
        QVERIFY(game->state().wayBack);
        goAndUse(*game, "east");
        QCOMPARE(game->apply(GoBack{}).refusal, Refusal::Unavailable);
    }

    void aBotGivesUpOnAnExitThatItCannotGetTo()
    {
        const content::Content barred =
            test::Edited()
                .replace("chapters/rehearsal/rooms/stage_left.toml", "#k..ss...,", "#k..ss...b")
                .replace("chapters/rehearsal/rooms/stage_left.toml", "[legend]",
                         "[legend]\nb = { kind = 'scenery', prop = 'crate', when = 'not "
                         "$rehearsal_lapped' }")
                .load();
        State start = *lab::SceneFinder(barred).stateAt("room-change", Difficulty::Easy);
        start.immuneIn = start.chapter;
        Playthrough game(barred, start, Audience::None);
        lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
        QCOMPARE(lab::travel(game, bot).end, lab::Journey::End::Lost);
    }

    void checkFindsWhatCannotWork_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* file, const char* from, const char* to,
                            const char* problem) {
            QTest::newRow(problem) << file << from << to << problem;
        };
        row("rooms/scene_dock.toml", "DDDDPLLPTFY", "DDxD",
            "scene_dock.toml:23:101: a route is made of");
        row("rooms/scene_dock.toml", "DDDDPLLPTFY", "DTNNUUTNN",
            "scene_dock.toml:23:104: this step of the route walks into a wall");
        row("rooms/scene_dock.toml", "DDDDPLLPTFY", "DD",
            "scene_dock.toml:23:101: the route must end where it began");
        row("rooms/scene_dock.toml", "\"prop_store\"", "\"prop_stor\"",
            "scene_dock.toml:20:40: there is no room 'prop_stor' (did you mean 'prop_store'?)");
        row("rooms/prop_store.toml", "\"key\", key = \"stage_key\"", "\"key\", key = \"hatch_key\"",
            "'in_the_cage' lies behind a lock whose key cannot be had first");
        row("rooms/prop_store.toml", "#t..#", "#ttt#", "'key' cannot be reached on foot");
        row("rooms/back_passage_after.toml", "k.....l", "k....l.", "the swap would show: row 3");
        row("rooms/long_foyer.toml", "cells = 16", "cells = 18",
            "to recede, 'door' needs 18 cells");
        row("rooms/stage_right.toml", "tiles =", "loops = true\ntiles =", "to loop, a row must");
        row("rooms/stage_right.toml",
            "tiles =", "mirror = true\ntiles =", "a mirror needs a middle");
        row("chapter.toml", "\"eel\", ", "",
            "the chapter's rooms have 4 caches, and 'caches' lists 3");
        row("story/rooms.yarn", "dock talked", "dock talk",
            "'talk' is not one of: fought, slipped, talked");
        row("story/rooms.yarn", "wren centre", "wren center",
            "there is no member or piece 'center' (did you mean 'centre'?)");
        row("story/rooms.yarn", "<<wait 1>>", "<<wait long>>", "'long' is not a number of seconds");
    }
    void checkFindsWhatCannotWork()
    {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, problem);
        const QString found =
            QString::fromStdString(test::Edited()
                                       .replace("chapters/rehearsal/" + file.toStdString(),
                                                from.toStdString(), to.toStdString())
                                       .problems());
        QVERIFY2(found.contains(problem), qPrintable(found));
    }
};

RATKING_TEST(RoomsTest)
#include "rooms_test.moc"
