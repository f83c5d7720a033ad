#include "ui/lab/lab_page.h"

#include "core/content/scenario_loader.h"
#include "core/lab/design.h"
#include "core/lab/scenario_run.h"
#include "ui/storage/files.h"
#include "ui/text/diagnostic_text.h"

namespace ratking::ui {

using namespace battle;

namespace {

/// With only the turns that are played, all of which are legal.
std::optional<Scenario> readPlayable(const QString& path, const Rulebook& rules,
                                     Diagnostics& problems)
{
    const std::optional<SourceFile> file = readFile(path, problems);
    std::optional<Scenario> scenario =
        file ? content::loadScenario(*file, rules, problems) : std::nullopt;
    if (!scenario)
        return std::nullopt;
    const lab::ScenarioRun run = lab::runScenario(rules, *scenario);
    if (run.foul) {
        problems.push_back(lab::diagnose(*run.foul, rules, *scenario));
        return std::nullopt;
    }
    scenario->turns.resize(run.turns.size());
    return scenario;
}

/// A list that stays as it was first made.
class FixedLinesPage : public LinesPage {
public:
    FixedLinesPage(const QString& name, const QString& heading, const QString& footnote,
                   const QString& excuse, const QList<Line>& lines)
        : LinesPage(name, heading, footnote, [lines] { return lines; })
    {
        setExcuse(excuse);
    }
};

} // namespace

LabPage::LabPage(LabBench& bench, const lab::Acquaintance& met, const LabShelf& shelf)
    : LinesPage("lab", tr("Battle Lab"), tr("Nothing that happens here reaches the story."),
                [this] { return lines(); }),
      m_bench(bench),
      m_met(met),
      m_shelf(shelf)
{
}

QList<Line> LabPage::lines()
{
    const std::vector<content::Puzzle>& puzzles = m_met.content().lab.puzzles;
    const QStringList solved = m_shelf.solvedPuzzles();
    const auto done = std::ranges::count_if(puzzles, [&](const content::Puzzle& puzzle) {
        return solved.contains(QString::fromStdString(puzzle.id));
    });
    const auto about = [this](const QString& text) {
        return [this, text] {
            return Notes()
                .troupe(m_bench.scenario.setup.roles(), QString::fromStdString(m_bench.backdrop),
                        300)
                .prose(text);
        };
    };
    return {
        {"setup",
         tr("Set up a battle"),
         {},
         about(tr("Choose who fights, with what, and in what state. Play either side or hand it to "
                  "a bot, step back when it goes wrong, and ask the mind what it was thinking.")),
         [this] { emit setupRequested(); }},
        {"encounters",
         tr("A battle from the story"),
         {},
         about(tr("Enemies that you have met, against the party of your latest save.")),
         [this] { openEncounters(); }},
        {"scenarios",
         tr("Open a scenario"),
         {},
         about(tr("A battle that you have saved, or that somebody has sent you.")),
         [this] { openScenarios(); }},
        {"puzzles", tr("Puzzles"), tr("%1 of %2 solved").arg(done).arg(puzzles.size()),
         about(tr("One turn, one goal, and an enemy who has shown its hand.")),
         [this] { emit puzzlesRequested(); }}};
}

void LabPage::openEncounters()
{
    QList<Line> all;
    for (const std::string& id : m_met.encounters())
        all << encounterLine(id);
    emit pageRequested(new FixedLinesPage("lab-encounters", tr("From the story"),
                                          tr("More come as you meet more."),
                                          tr("You have not met anyone yet."), all));
}

void LabPage::openScenarios()
{
    QList<Line> all;
    for (const QString& path : m_shelf.scenarios())
        all << scenarioLine(path);
    emit pageRequested(new FixedLinesPage(
        "lab-scenarios", tr("Scenarios"),
        tr("Scenarios are kept in %1").arg(QDir::toNativeSeparators(m_shelf.scenarioFolder())),
        tr("There is no scenario yet.\nSave one from a battle’s set-up, or put a file in the "
           "folder."),
        all));
}

/// That of a room which has been seen and has the encounter in it, or else the Lab's own.
QString LabPage::backdropOf(const std::string& encounter) const
{
    for (const auto& [id, room] : m_met.content().rooms) {
        const auto hosts = [&](const world::Piece& piece) {
            return piece.is<world::Enemy>() && piece.as<world::Enemy>()->encounter.id == encounter;
        };
        if (m_met.hasBeenIn(id) && std::ranges::any_of(room.pieces, hosts))
            return QString::fromStdString(room.backdrop.id);
    }
    return QString::fromStdString(m_met.content().lab.kit.backdrop);
}

Line LabPage::encounterLine(const std::string& id)
{
    const content::Content& content = m_met.content();
    const Words words(content.texts);
    const Setup setup = m_met.setupFor(id);
    return {.id = QString::fromStdString(id),
            .label = namesOn(Side::Enemies, setup.roles(), words),
            .detail = words.name("chapter", content.encounters.at(id).chapter),
            .notes =
                [this, id, setup, words] {
                    return Notes()
                        .troupe(setup.roles(), backdropOf(id))
                        .rollCall(setup, m_met.content().rules, words);
                },
            .run =
                [this, id, setup] {
                    m_bench.scenario = lab::designOf(setup, m_met.content().rules);
                    m_bench.backdrop = backdropOf(id).toStdString();
                    emit setupRequested();
                },
            .figure = QString::fromStdString(setup.combatants.back().role.puppet),
            .side = Side::Enemies};
}

Line LabPage::scenarioLine(const QString& path)
{
    const content::Content& content = m_met.content();
    const QString name = QFileInfo(path).fileName();
    Diagnostics problems;
    const std::optional<Scenario> scenario = readPlayable(path, content.rules, problems);
    if (!scenario) {
        return {.id = name,
                .label = name,
                .detail = tr("Cannot be read"),
                .notes =
                    [problems] {
                        return Notes().heading(tr("Cannot be read")).facts(describe(problems));
                    },
                .icon = "icons/caution"};
    }
    const Words words(content.texts);
    return {.id = name,
            .label = scenario->title.empty()
                         ? namesOn(Side::Enemies, scenario->setup.roles(), words)
                         : QString::fromStdString(scenario->title),
            .detail = name,
            .notes =
                [&content, setup = scenario->setup, words] {
                    return Notes()
                        .troupe(setup.roles(), QString::fromStdString(content.lab.kit.backdrop))
                        .rollCall(setup, content.rules, words);
                },
            .run =
                [this, scenario] {
                    m_bench.scenario = *scenario;
                    m_bench.backdrop = m_met.content().lab.kit.backdrop;
                    emit setupRequested();
                }};
}

} // namespace ratking::ui
