#include "app/cli/verbs.h"
#include "core/lab/brawl.h"
#include "ui/storage/content_folder.h"

namespace ratking::cli {
namespace {

struct Pace {
    lab::BrawlTally tally;
    double actionsPerSecond = 0;
    double targetsPerAction = 0;

    double nanosecondsPerAction() const { return 1e9 / actionsPerSecond; }
};

Pace timeBrawls(lab::Brawls brawls, int battles)
{
    const double targets = brawls.targetsPerAction(std::min(battles, 1000));
    const double start = cpuSeconds();
    for (int played = 0; played < battles; ++played)
        brawls.playNext();
    const double seconds = std::max(cpuSeconds() - start, 1e-6);
    return {brawls.tally(), static_cast<double>(brawls.tally().actions) / seconds, targets};
}

/// Each copy is made from the last, so that the compiler can leave none out.
double nanosecondsToCopy(const battle::Board& board)
{
    constexpr int copies = 200'000;
    std::vector<battle::Board> ring(3, board);
    const double start = cpuSeconds();
    for (std::size_t i = 0; i < copies; ++i) {
        battle::Board& copy = ring[(i + 1) % ring.size()];
        copy = ring[i % ring.size()];
        ++copy.turn;
    }
    const double seconds = cpuSeconds() - start;
    return seconds * 1e9 / (ring[copies % ring.size()].turn - board.turn);
}

} // namespace

Exit BenchVerb::run() const
{
    Diagnostics problems;
    const std::optional<content::Content> content = ui::loadShippedContent(problems);
    if (!content)
        return refuse(problems);
    const lab::Brawls pairs(content->rules, {}, seed);
    const Pace plain = timeBrawls(pairs, battles);
    const Pace geared = timeBrawls({content->rules, {.gear = 1}, seed}, battles / 4 + 1);
    const Pace crowded =
        timeBrawls({content->rules, {battle::maxParty, battle::maxEnemies}, seed}, battles / 4 + 1);
    const double copy = nanosecondsToCopy(pairs.openingBoard());
    const QString signature = QString::number(
        plain.tally.signature ^ geared.tally.signature ^ crowded.tally.signature, 16);

    if (json) {
        print(QJsonObject{{"actions_per_s", std::round(plain.actionsPerSecond)},
                          {"clone_ns", std::round(copy)},
                          {"state_bytes", static_cast<int>(sizeof(battle::Board))},
                          {"battles", battles},
                          {"actions", static_cast<qint64>(plain.tally.actions)},
                          {"geared_actions_per_s", std::round(geared.actionsPerSecond)},
                          {"crowded_actions_per_s", std::round(crowded.actionsPerSecond)},
                          {"ns_per_action", std::round(plain.nanosecondsPerAction())},
                          {"crowded_ns_per_action", std::round(crowded.nanosecondsPerAction())},
                          {"targets_per_action", plain.targetsPerAction},
                          {"crowded_targets_per_action", crowded.targetsPerAction},
                          {"signature", signature}});
        return Exit::Success;
    }
    print(tr("Actions a second: %1 at 2 against 2, %2 with gear, %3 at 4 against 16.")
              .arg(plain.actionsPerSecond, 0, 'f', 0)
              .arg(geared.actionsPerSecond, 0, 'f', 0)
              .arg(crowded.actionsPerSecond, 0, 'f', 0));
    print(tr("At 4 against 16 an action reaches %1 times as many targets, and costs %2 times as "
             "much.")
              .arg(crowded.targetsPerAction / plain.targetsPerAction, 0, 'f', 2)
              .arg(plain.actionsPerSecond / crowded.actionsPerSecond, 0, 'f', 2));
    print(tr("A board is %1 bytes, and is copied in %2 ns.")
              .arg(sizeof(battle::Board))
              .arg(copy, 0, 'f', 0));
    print(tr("Signature: %1").arg(signature));
    return Exit::Success;
}

} // namespace ratking::cli
