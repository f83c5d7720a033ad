#include "core/lab/detours.h"

#include "core/battle/legality.h"
#include "core/campaign/stops.h"
#include "core/lab/traveller.h"

namespace ratking::lab {
namespace {

using campaign::Activity;
using campaign::Playthrough;

template <typename Effect>
bool isOffered(const Playthrough& game)
{
    return std::ranges::any_of(game.fight()->menu().moves(), [&](const battle::MoveOption& option) {
        return !option.refusal && game.content().rules[option.move].template has<Effect>();
    });
}

void addWaysOut(const Playthrough& game, std::vector<Detour>& detours)
{
    using enum Detour::Kind;
    detours.push_back({LoseAndRetry, game.encounter()});
    if (game.state().lastRest && !game.state().nightmare)
        detours.push_back({LoseAndRest, game.encounter()});
    if (isOffered<battle::effect::Flee>(game))
        detours.push_back({Retreat, game.encounter()});
    if (isOffered<battle::effect::Talk>(game))
        detours.push_back({Talk, game.encounter()});
}

void addWaysBack(const Playthrough& game, std::vector<Detour>& detours)
{
    const world::Walk& walk = game.walk();
    const world::Progress& progress = game.progress();
    for (const world::Piece* piece : walk.present(progress)) {
        const auto* exit = piece->as<world::Exit>();
        if (exit && progress.isOpen(*exit)
            && game.state().visitedRooms.contains(progress.destinationOf(*exit).room.id)
            && walk.stepsTo(*piece, progress))
            detours.push_back({Detour::Kind::WalkBack, world::pieceKey(walk.room().id, piece->id)});
    }
    if (game.restTrip() != campaign::RestTrip::None)
        detours.push_back({Detour::Kind::Rest, walk.room().id});
    for (std::string& stop : campaign::stopsInReach(game.state(), game.content(), walk, progress))
        detours.push_back({Detour::Kind::Travel, std::move(stop)});
}

/// Each member takes the move with that effect if they can, and otherwise does their worst.
template <typename Effect>
battle::Picks picksToward(const battle::Observation& seen, Dice& dice)
{
    battle::Picks picks;
    for (const battle::Slot member : seen.estimate().upOn(battle::Side::Party)) {
        const auto legal = battle::legalPicks(seen.rules(), seen.estimate(), member);
        const auto wanted = std::ranges::find_if(legal, [&](const battle::Pick& pick) {
            const battle::Move& move = seen.rules()[pick.move];
            return move.has<Effect>()
                   && (!move.has<battle::effect::Talk>() || seen.estimate()[*pick.target].named);
        });
        if (wanted != legal.end()) {
            picks[member] = *wanted;
        } else if (!legal.empty()) {
            const std::vector<battle::Pick> options = fightingPicks(seen, member);
            std::vector<mind::Score> harm(options.size());
            std::ranges::transform(options, harm.begin(), [&](const battle::Pick& pick) {
                return -damageOf(seen.rules(), seen.estimate(), member, pick);
            });
            picks[member] = options[chooseNearBest(harm, 1, dice)];
        }
    }
    return picks;
}

/// Plays until `isDone`, and says whether it came to that before the battle was left.
template <typename Effect, typename Condition>
bool fightToward(Playthrough& game, Condition isDone)
{
    constexpr int mostCommands = 10'000;
    Dice dice(game.state().seed, DiceStream::Bot);
    Traveller reader(BotKind::Mash, game.state().seed, Optional::Skipped);
    const int won = game.state().battlesWon;
    std::optional<battle::Observation> pickedFor;
    battle::Picks picks;
    for (int commands = 0; commands < mostCommands && !isDone(); ++commands) {
        const campaign::Fight* fight = game.fight();
        if (game.activity() != Activity::Fighting && game.activity() != Activity::Talking)
            return false;
        if (!fight || fight->phase() != campaign::Fight::Phase::Choosing) {
            if (game.state().battlesWon != won)
                return false;
            game.apply(reader.next(game));
            continue;
        }
        if (const battle::Observation seen = fight->observation(); seen != pickedFor) {
            picks = picksToward<Effect>(seen, dice);
            pickedFor = seen;
        }
        if (game.apply(pressFor(fight->menu(), picks)).refusal)
            return false;
    }
    return isDone();
}

bool loseBattle(Playthrough& game)
{
    const battle::Difficulty before = game.state().difficulty;
    game.apply(campaign::SetDifficulty{battle::Difficulty::Intended});
    const bool lost = fightToward<battle::effect::GiveUp>(
        game, [&] { return game.activity() == Activity::Defeated; });
    game.apply(campaign::SetDifficulty{before});
    return lost;
}

bool walkTo(const std::string& key, Playthrough& game)
{
    constexpr int mostTicks = 10'000;
    const world::Piece* piece = world::findPiece(game.content().rooms, key).second;
    game.apply(world::WalkTo{game.walk().cellOf({piece}), true});
    for (int ticks = 0; ticks < mostTicks && !game.walk().awaitsOrders(game.progress()); ++ticks)
        game.apply(world::Tick{});
    return true; // Whatever stopped the party on its way is part of the detour.
}

} // namespace

std::vector<Detour> detoursFrom(const Playthrough& game)
{
    std::vector<Detour> detours;
    if (const campaign::Conversation* talk = game.conversation()) {
        for (const story::Option& option : talk->options) {
            if (option.enabled)
                detours.push_back({Detour::Kind::Answer, option.line.id});
        }
    } else if (game.match() && game.match()->phase() != duel::Match::Phase::Over) {
        detours.push_back({Detour::Kind::LoseDuel, game.match()->rival().id});
    } else if (game.activity() == Activity::Fighting
               && game.fight()->phase() == campaign::Fight::Phase::Choosing) {
        addWaysOut(game, detours);
    } else if (game.activity() == Activity::Exploring
               && game.walk().awaitsOrders(game.progress())) {
        addWaysBack(game, detours);
    }
    return detours;
}

bool take(const Detour& detour, Playthrough& game)
{
    const auto obeys = [&](const campaign::Command& order) { return !game.apply(order).refusal; };
    using enum Detour::Kind;
    switch (detour.kind) {
    case Autosave: break;
    case Answer: {
        const std::vector<story::Option>& options = game.conversation()->options;
        const auto option = std::ranges::find(
            options, detour.id, [](const story::Option& each) { return each.line.id; });
        return obeys(campaign::Choose{static_cast<int>(option - options.begin())});
    }
    case LoseAndRetry: return loseBattle(game) && obeys(campaign::Retry{});
    case LoseAndRest: return loseBattle(game) && obeys(campaign::GoToRest{});
    case Retreat:
        return fightToward<battle::effect::Flee>(game, [&] {
            return game.fight() && game.fight()->result() == battle::Result::Retreated;
        });
    case Talk:
        return fightToward<battle::effect::Talk>(game,
                                                 [&] { return game.conversation() != nullptr; });
    case LoseDuel:
        obeys(duel::Command{duel::Command::Kind::Begin});
        return obeys(duel::Command{duel::Command::Kind::Concede});
    case WalkBack:
    case Use: return walkTo(detour.id, game);
    case Rest: return obeys(campaign::GoToRest{});
    case Travel: return obeys(campaign::TravelTo{detour.id});
    }
    return true;
}

} // namespace ratking::lab
