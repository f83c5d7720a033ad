#pragma once

#include "app/cli/console.h"
#include "core/base/dice.h"

#include <QCoreApplication>

#include <string>
#include <vector>

// A struct for each verb: main() fills in its options, and run() is in the file of its name.
namespace ratking::cli {

/// What the verbs that fight many battles have in common.
struct RunOptions {
    Seed seed = 1;
    int jobs = 0; ///< If 0, one for each core.
    std::string shard = "1/1";
    std::string resume; ///< If empty, nothing is kept.
};

struct BalanceVerb {
    std::string chapter = "all";
    int effort = 1;
    std::string report = "balance.html"; ///< If empty, none is written.
    RunOptions options;
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(BalanceVerb)
};

struct BattleVerb {
    std::string file;
    std::string replay; ///< Where to write one, if anywhere.
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(BattleVerb)
};

struct BenchVerb {
    int battles = 10'000;
    Seed seed = 1;
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(BenchVerb)
};

struct BenchMindVerb {
    int battles = 5;
    Seed seed = 1;
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(BenchMindVerb)
};

struct CheckVerb {
    std::string folder;
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(CheckVerb)
};

struct DeadEndsVerb {
    Seed seed = 1;
    int oneIn = 1;
    std::string saves;
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(DeadEndsVerb)
};

struct DuelVerb {
    int battles = 100;
    Seed seed = 1;
    std::string rival;    ///< If empty, those of the Duel menu in turn.
    std::string strength; ///< Of the party's mind; if empty, the rival's.
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(DuelVerb)
};

struct HabitsVerb {
    int battles = 100;
    Seed seed = 1;
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(HabitsVerb)
};

struct MergeVerb {
    std::vector<std::string> files;
    std::string report = "balance.html";
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(MergeVerb)
};

struct PatrolVerb {
    std::string route;
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(PatrolVerb)
};

struct PlaythroughVerb {
    std::string difficulty; ///< If empty, the save's, or else intended.
    std::string bot = "planner";
    Seed seed = 1;
    bool noOptional = false;
    std::string until;
    std::string save;
    std::string from;
    std::string replays; ///< The folder to write one into for each battle, if any.
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(PlaythroughVerb)
};

struct ReplayVerb {
    std::string file;
    bool json = false;

    Exit run() const; // In battle.cpp.

    Q_DECLARE_TR_FUNCTIONS(ReplayVerb)
};

struct SigilsVerb {
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(SigilsVerb)
};

struct SimulateVerb {
    std::string encounter;
    std::string bot = "planner";
    int battles = 100;
    RunOptions options;
    std::string difficulty = "intended";
    std::string memory; ///< If empty, as the difficulty and the enemies have it.
    std::vector<std::string> without;
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(SimulateVerb)
};

struct StoryVerb {
    std::vector<std::string> files;
    std::string start;
    std::vector<int> choices;
    Seed seed = 1;
    bool json = false;

    Exit run() const;

    Q_DECLARE_TR_FUNCTIONS(StoryVerb)
};

struct TextsVerb {
    Exit run() const;
};

} // namespace ratking::cli
