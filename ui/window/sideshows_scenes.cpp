// The ways straight into each screen of the Battle Lab, versus and the replays, for --scene.

#include "ui/window/sideshows.h"

#include "core/lab/replays.h"
#include "core/lab/versus.h"
#include "ui/window/replay_play.h"

namespace ratking::ui {
namespace {

/// The battle on the bench, as a bot plays it for so many turns.
lab::Exhibition sampleOf(const LabBench& bench, const content::Content& content, int turns)
{
    lab::Exhibition sample(content, {bench.scenario.setup}, {{lab::BotKind::Mash}});
    do
        sample.letBotPick();
    while (sample.turn() + 1 < turns && sample.proceed());
    return sample;
}

} // namespace

const Sideshows::Scenes& Sideshows::scenes()
{
    static const Scenes all{
        {"lab", [](Sideshows& self) { self.openLabAt({}); }},
        {"lab-setup", [](Sideshows& self) { self.openLabAt({"setup"}); }},
        {"lab-fighter",
         [](Sideshows& self) {
             self.openLabAt({"setup", "party-1"});
         }},
        {"lab-cast",
         [](Sideshows& self) {
             self.openLabAt({"setup", "enemies-add"});
         }},
        {"lab-moves",
         [](Sideshows& self) {
             self.openLabAt({"setup", "party-1", "moves"});
         }},
        {"lab-gear",
         [](Sideshows& self) {
             self.openLabAt({"setup", "party-1", "gear"});
         }},
        {"lab-statuses",
         [](Sideshows& self) {
             self.openLabAt({"setup", "party-1", "statuses"});
         }},
        {"lab-encounters", [](Sideshows& self) { self.openLabAt({"encounters"}); }},
        {"lab-scenarios", [](Sideshows& self) { self.openLabAt({"scenarios"}); }},
        {"lab-battle",
         [](Sideshows& self) {
             self.openLabAt({"setup", "begin"});
         }},
        {"lab-pause",
         [](Sideshows& self) {
             self.openLabAt({"setup", "begin"});
             if (auto* view = qobject_cast<BattleView*>(self.m_stage.front())) {
                 view->settle();
                 emit view->pauseRequested();
             }
         }},
        {"lab-reasons",
         [](Sideshows& self) {
             if (self.openLab())
                 self.openReasons(sampleOf(self.m_bench, self.m_content, 3));
         }},
        {"puzzles", [](Sideshows& self) { self.openLabAt({"puzzles"}); }},
        {"puzzle",
         [](Sideshows& self) {
             if (!self.m_content.lab.puzzles.empty())
                 self.beginPuzzle(self.m_content.lab.puzzles.front());
         }},
        {"versus", [](Sideshows& self) { self.openVersus(); }},
        {"versus-curtain", [](Sideshows& self) { self.beginSampleVersus(); }},
        {"versus-battle",
         [](Sideshows& self) {
             if (self.beginSampleVersus())
                 self.m_stage.closePages();
         }},
        {"replays", [](Sideshows& self) { self.openReplays(); }},
        {"replay", [](Sideshows& self) { self.watchSample(); }},
    };
    return all;
}

QStringList Sideshows::sceneNames()
{
    QStringList names;
    for (const auto& scene : scenes())
        names << scene.first;
    return names;
}

void Sideshows::jumpTo(const QString& scene)
{
    std::ranges::find(scenes(), scene, &Scenes::value_type::first)->second(*this);
}

void Sideshows::openLabAt(const QStringList& path)
{
    if (!openLab())
        return;
    for (const QString& id : path)
        static_cast<LinesPage*>(m_stage.front())->choose(id);
}

bool Sideshows::beginSampleVersus()
{
    std::optional<lab::VersusDraft> draft = lab::VersusDraft::deal(meetEveryone(), 1);
    if (!draft)
        return false;
    for (const battle::MoveId orb : draft->pool())
        draft->take(orb);
    beginVersus(draft->setup());
    return true;
}

void Sideshows::watchSample()
{
    if (!openLab())
        return;
    const campaign::Record record =
        sampleOf(m_bench, m_content, m_content.rules.lastTurn).fight().record();
    watch(lab::replayOf(m_content.rules, {{campaign::Bill::Kind::Lab}, record})).scrubTo(1);
}

} // namespace ratking::ui
