#include "app/cli/verbs.h"
#include "core/base/spelling.h"
#include "core/lab/duels.h"
#include "ui/storage/content_folder.h"

#include <QJsonObject>

namespace ratking::cli {

Exit DuelVerb::run() const
{
    Diagnostics problems;
    const std::optional<content::Content> content = ui::loadShippedContent(problems);
    if (!content)
        return refuse(problems);
    const duel::Rules& rules = content->duels;

    std::vector<const duel::Rival*> rivals = rules.menuRivals();
    std::erase_if(rivals, [](const duel::Rival* one) { return !one->lesson.empty(); });
    if (const auto named = rules.rivals.find(rival); named != rules.rivals.end())
        rivals = {&named->second};
    else if (!rival.empty() || rivals.empty())
        return refuse({{{"--rival"},
                        RK_PHRASE("Duels", "there is no rival '%1'").arg(rival),
                        nearestName(rival, keysOf(rules.rivals))}});

    const lab::DuelTally tally =
        lab::playDuels(rules, rivals, enumNamed<duel::Strength>(strength), battles, seed);
    if (json)
        print(QJsonObject{{"battles", battles},
                          {"wins", tally.wins},
                          {"draws", tally.draws},
                          {"median_seconds", tally.medianSeconds()}});
    else
        print(tr("Duels: %1. Won by the party: %2. Drawn: %3. The median took %4 s.")
                  .arg(battles)
                  .arg(tally.wins)
                  .arg(tally.draws)
                  .arg(tally.medianSeconds()));
    return Exit::Success;
}

} // namespace ratking::cli
