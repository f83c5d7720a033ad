#include "app/cli/verbs.h"
#include "core/campaign/ending.h"
#include "core/campaign/save.h"
#include "core/lab/journey.h"
#include "ui/storage/content_folder.h"
#include "ui/storage/files.h"
#include "ui/storage/replay_shelf.h"

#include <QJsonArray>

namespace ratking::cli {
namespace {

using campaign::Playthrough;

std::unique_ptr<Playthrough> setOut(const PlaythroughVerb& verb, const content::Content& content,
                                    Diagnostics& problems)
{
    const std::optional<battle::Difficulty> chosen = enumNamed<battle::Difficulty>(verb.difficulty);
    if (verb.from.empty())
        return std::make_unique<Playthrough>(
            content,
            Playthrough::newGame(content, verb.seed, chosen.value_or(battle::Difficulty::Intended)),
            campaign::Audience::None);

    const std::optional<SourceFile> file = ui::readFile(toQString(verb.from), problems);
    std::optional<campaign::LoadedGame> loaded;
    if (file)
        loaded = campaign::loadGame(*file, content, problems, campaign::Audience::None);
    if (!loaded)
        return nullptr;
    if (chosen)
        loaded->game->apply(campaign::SetDifficulty{*chosen});
    return std::move(loaded->game);
}

QJsonObject reportOn(const lab::Journey& journey, const std::string& chapter,
                     const std::string& ending)
{
    QJsonArray fights;
    for (const lab::Journey::BattleRecord& battle : journey.battles)
        fights.append(QJsonObject{{"encounter", toQString(battle.encounter)},
                                  {"won", battle.won},
                                  {"turns", battle.turns}});
    const auto defeats =
        std::ranges::count(journey.battles, false, &lab::Journey::BattleRecord::won);
    return {{"finished", journey.end == lab::Journey::End::Arrived},
            {"outcome", toQString(nameOf(journey.end))},
            {"chapter", toQString(chapter)},
            {"battles", fights.size()},
            {"defeats", static_cast<int>(defeats)},
            {"ending", ending.empty() ? QJsonValue() : toQString(ending)},
            {"words_read", journey.wordsRead},
            {"fights", fights}};
}

bool writeReplays(const lab::Journey& journey, const QDir& folder, const battle::Rulebook& rules,
                  Diagnostics& problems)
{
    folder.mkpath(".");
    int number = 0;
    return std::ranges::all_of(journey.recordings, [&](const campaign::Recording& recording) {
        ++number;
        const QString name = QString::number(number).rightJustified(3, '0') + '-'
                             + toQString(recording.bill.encounter) + ".replay";
        return ui::writeReplay(folder.filePath(name), recording, rules, problems);
    });
}

void narrate(const lab::Journey& journey, const campaign::State& state)
{
    for (const lab::Journey::BattleRecord& battle : journey.battles)
        print((battle.won ? PlaythroughVerb::tr("%1: won in turn %2")
                          : PlaythroughVerb::tr("%1: lost in turn %2"))
                  .arg(toQString(battle.encounter), QString::number(battle.turns)));
    print(PlaythroughVerb::tr("Words read: %1").arg(journey.wordsRead));
    print((journey.end == lab::Journey::End::Arrived ? PlaythroughVerb::tr("Finished, in %1.")
                                                     : PlaythroughVerb::tr("Gave up, in %1."))
              .arg(toQString(state.chapter + '/' + state.room)));
}

} // namespace

Exit PlaythroughVerb::run() const
{
    Diagnostics problems;
    const std::optional<content::Content> content = ui::loadShippedContent(problems);
    if (!content)
        return refuse(problems);
    const std::size_t last = until.empty() ? content->chapters.size() - 1 : content->orderOf(until);
    if (last >= content->chapters.size())
        return refuse(tr("--until: there is no chapter '%1'").arg(toQString(until)));
    const std::unique_ptr<Playthrough> game = setOut(*this, *content, problems);
    if (!game)
        return refuse(problems);

    const auto chapter = [&] { return content->orderOf(game->state().chapter); };
    lab::Traveller traveller(*enumNamed<lab::BotKind>(bot), seed,
                             noOptional ? lab::Optional::Skipped : lab::Optional::Visited);
    const lab::Journey journey =
        lab::travel(*game, traveller, [&](const Playthrough&) { return chapter() > last; });
    if (!save.empty() && !ui::writeFile(toQString(save), campaign::saveGame(*game), problems))
        return refuse(problems);
    if (!replays.empty() && !writeReplays(journey, toQString(replays), content->rules, problems))
        return refuse(problems);

    if (json)
        print(reportOn(journey, content->chapters[std::min(chapter(), last)].id,
                       campaign::endingOf(game->state(), *content)));
    else
        narrate(journey, game->state());
    if (!journey.faults.empty())
        refuse(journey.faults);
    return journey.end == lab::Journey::End::Arrived ? Exit::Success : Exit::CheckFailed;
}

} // namespace ratking::cli
