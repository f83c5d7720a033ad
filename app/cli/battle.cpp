// The two verbs that play a battle from a file: `battle` and `replay`.

#include "app/cli/ledger_json.h"
#include "app/cli/verbs.h"
#include "core/content/scenario_loader.h"
#include "core/lab/replays.h"
#include "core/lab/screening.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"
#include "ui/storage/replay_shelf.h"
#include "ui/text/battle_words.h"

namespace ratking::cli {
namespace {

QJsonObject stateOf(const battle::Entity& entity)
{
    QJsonObject levels;
    for (const battle::Stat stat : allOf<battle::Stat>())
        levels[toQString(nameOf(stat))] = entity.levels[stat];
    QStringList statuses;
    for (const battle::Status status : allOf<battle::Status>()) {
        if (entity.statuses[status])
            statuses << toQString(nameOf(status));
    }
    statuses.sort();
    return {{"hp", entity.hp},
            {"ap", entity.ap},
            {"life", toQString(nameOf(entity.life))},
            {"levels", levels},
            {"statuses", QJsonArray::fromStringList(statuses)},
            {"prime", entity.prime ? toQString(nameOf(entity.prime->type)) : QJsonValue()}};
}

QJsonArray turnsOf(const lab::ScenarioRun& run, const std::vector<battle::Role>& roles)
{
    QJsonArray turns;
    for (const lab::ScenarioRun::Turn& turn : run.turns) {
        QJsonArray order;
        for (const battle::Slot slot : turn.order)
            order.append(idOf(slot, roles));
        QJsonObject state;
        for (const battle::Slot slot : turn.board.allSlots())
            state[idOf(slot, roles)] = stateOf(turn.board[slot]);
        turns.append(QJsonObject{{"turn", turn.board.turn}, {"order", order}, {"state", state}});
    }
    return turns;
}

QJsonObject reportOn(const lab::Reenactment& run, const battle::Rulebook& rules)
{
    return {{"result", toQString(nameOf(run.result))},
            {"turns", turnsOf(run, run.roles)},
            {"ledger", toJson(run.ledger, rules, run.roles)}};
}

void printLog(const std::string& title, const battle::Ledger& ledger, const ui::BattleWords& words)
{
    if (!title.empty())
        print(toQString(title) + "\n\n");
    print(ui::logText(ledger, words));
}

} // namespace

Exit BattleVerb::run() const
{
    Diagnostics problems;
    const std::optional<content::Content> content = ui::loadShippedContent(problems);
    const std::optional<SourceFile> source = ui::readFile(toQString(file), problems);
    if (!content || !source)
        return refuse(problems);
    const std::optional<battle::Scenario> scenario =
        content::loadScenario(*source, content->rules, problems);
    if (!scenario)
        return refuse(problems);
    const lab::ScenarioRun played = lab::runScenario(content->rules, *scenario);
    if (played.foul)
        return refuse(Diagnostics{lab::diagnose(*played.foul, content->rules, *scenario)});

    const campaign::Recording recording{{campaign::Bill::Kind::Scenario, scenario->title},
                                        lab::recordOf(*scenario, played.turns.size())};
    if (!replay.empty() && played.turns.empty())
        return refuse(tr("--replay: the scenario has no turn to record"));
    if (!replay.empty() && !ui::writeReplay(toQString(replay), recording, content->rules, problems))
        return refuse(problems);

    const lab::Reenactment run = lab::reenact(content->rules, recording.record);
    if (json) {
        print(reportOn(run, content->rules));
        return Exit::Success;
    }
    printLog(scenario->title, run.ledger, {content->rules, run.roles, ui::Words(content->texts)});
    if (run.result == battle::Result::Ongoing)
        print(tr("The battle is still undecided."));
    return Exit::Success;
}

Exit ReplayVerb::run() const
{
    Diagnostics problems;
    const std::optional<content::Content> content = ui::loadShippedContent(problems);
    if (!content)
        return refuse(problems);
    std::optional<campaign::Replay> read =
        ui::readReplay(toQString(file), content->rules, problems);
    if (!read)
        return refuse(problems);

    lab::Screening screening(content->rules, std::move(*read));
    screening.goTo(screening.turns());
    const campaign::Replay& replay = screening.replay();
    const battle::Rulebook& rules = replay.vocabulary(content->rules);
    if (json) {
        QJsonObject report = reportOn(lab::reenact(rules, replay.record), rules);
        report["verified"] = !screening.flaw();
        print(report);
    } else {
        battle::Ledger ledger;
        for (const lab::Screening::Beat& beat : screening.beats())
            ledger.push_back(beat.entry);
        printLog(replay.bill.title, ledger,
                 ui::BattleWords(rules, replay.roles, ui::Words(content->texts))
                     .under(lab::handicapIn(replay.record.deeds, 0)));
    }
    if (screening.flaw()) {
        refuse(Diagnostics{{{file}, *screening.flaw()}});
        return Exit::CheckFailed;
    }
    if (!json)
        print(tr("The replay verifies."));
    return Exit::Success;
}

} // namespace ratking::cli
