#include "core/campaign/ledger_text.h"
#include "core/campaign/save.h"
#include "core/content/scenario_loader.h"
#include "core/lab/replays.h"
#include "core/lab/screening.h"
#include "core/lab/traveller.h"
#include "tests/fuzz/targets.h"
#include "tests/support/shipped.h"

namespace ratking::fuzz {
namespace {

bool readScenario(const SourceFile& file)
{
    const battle::Rulebook& rules = test::shipped().rules;
    Diagnostics problems;
    const std::optional<battle::Scenario> scenario = content::loadScenario(file, rules, problems);
    if (scenario) {
        if (const auto foul = lab::runScenario(rules, *scenario).foul)
            lab::diagnose(*foul, rules, *scenario);
    }
    return verdict(scenario.has_value(), problems);
}

bool readLedgerText(const SourceFile& file)
{
    const battle::Rulebook& rules = test::shipped().rules;
    const campaign::ReadLedger read = campaign::readLedger(file.bytes, rules, 4);
    const std::string written = campaign::writeLedger(read.ledger, rules);
    require(campaign::readLedger(written, rules, 4).linesLost == 0, "a ledger reads back whole");
    return read.linesLost == 0;
}

std::vector<std::string> ledgerSeeds()
{
    const battle::Rulebook& rules = test::shipped().rules;
    return {campaign::writeLedger(lab::runScenario(rules, test::shippedScenario("combo")).ledger,
                                  rules)};
}

bool readSavedGame(const SourceFile& file)
{
    Diagnostics problems;
    const auto loaded = campaign::loadGame(file, test::shipped(), problems);
    if (!verdict(loaded.has_value(), problems))
        return false;
    campaign::Playthrough& game = *loaded->game;
    lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
    for (int i = 0; i < 12 && game.activity() != campaign::Activity::Finished; ++i)
        game.apply(bot.next(game));
    require(campaign::loadGame({file.name, campaign::saveGame(game)}, test::shipped(), problems)
                .has_value(),
            "a game that was loaded can be saved and loaded again");
    return true;
}

/// The start of a new game, in each of its activities and again after its first battle.
std::vector<std::string> saveSeeds()
{
    const content::Content& content = test::shipped();
    campaign::Playthrough game(
        content, campaign::Playthrough::newGame(content, 1, battle::Difficulty::Easy));
    lab::Traveller bot(lab::BotKind::Mash, 1, lab::Optional::Skipped);
    std::map<campaign::Activity, std::string> saves;
    for (bool won = false; !won;) {
        game.apply(bot.next(game));
        won = saves.contains(campaign::Activity::Fighting)
              && game.activity() == campaign::Activity::Exploring;
        if (won || (game.sinceCheckpoint().size() == 5 && !saves.contains(game.activity())))
            saves[game.activity()] = campaign::saveGame(game);
    }
    std::vector<std::string> seeds;
    seeds.reserve(saves.size());
    for (const auto& [activity, save] : saves)
        seeds.push_back(save);
    return seeds;
}

bool readReplay(const SourceFile& file)
{
    const battle::Rulebook& rules = test::shipped().rules;
    Diagnostics problems;
    const std::optional<campaign::Replay> replay = campaign::loadReplay(file, rules, problems);
    if (replay) {
        lab::Screening screening(rules, *replay);
        screening.goTo(screening.turns());
        screening.beats();
    }
    return verdict(replay.has_value(), problems);
}

std::vector<std::string> replaySeeds()
{
    const battle::Rulebook& rules = test::shipped().rules;
    const battle::Scenario scenario = test::shippedScenario("combo");
    return {campaign::saveReplay(
        lab::replayOf(rules, {{}, lab::recordOf(scenario, scenario.turns.size())}), rules)};
}

} // namespace

std::vector<Target> recordTargets()
{
    return {
        {"scenario", [] { return shippedSeeds("scenarios", "*.toml"); }, readScenario},
        {"ledger", ledgerSeeds, readLedgerText},
        {"save", saveSeeds, readSavedGame},
        {"replay", replaySeeds, readReplay},
    };
}

} // namespace ratking::fuzz
