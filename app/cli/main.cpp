#include "app/cli/verbs.h"
#include "core/battle/difficulty.h"
#include "core/duel/terms.h"
#include "core/lab/tactics.h"
#include "ui/storage/files.h"
#include "ui/text/language.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace ratking::cli {
namespace {

/// Declares the verbs and their options, and runs the one that is asked for.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    Exit run(int argc, char** argv)
    {
        m_app.description(
            tr("Ratking without a window, for modders, balancing and CI.").toStdString());
        m_app.set_version_flag("--version", "ratking-cli " RATKING_VERSION);
        m_app.require_subcommand(1);
        addBalance();
        addBattle();
        addBench();
        addBenchMind();
        addCheck();
        addDeadEnds();
        addDuel();
        addHabits();
        addMerge();
        addPatrol();
        addPlaythrough();
        addReplay();
        add<SigilsVerb>("sigils", tr("List the spells of the sigil stone"));
        addSimulate();
        addStory();
        add<TextsVerb>("texts", tr("Print every text of the campaign as a Qt Linguist file"));
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? Exit::Success : Exit::BadInput;
        }
        return m_exit;
    }

private:
    template <typename Verb>
    Verb& add(const std::string& name, const QString& help)
    {
        auto verb = std::make_shared<Verb>();
        m_verb = m_app.add_subcommand(name, help.toStdString());
        m_verb->callback([this, verb] {
            ui::useMods(m_mods);
            m_exit = verb->run();
        });
        modOption();
        if constexpr (requires { verb->json; })
            flag("--json", verb->json, tr("Print one JSON document and nothing else"));
        return *verb;
    }

    template <typename Value>
    CLI::Option* option(const std::string& name, Value& value, const QString& help)
    {
        return m_verb->add_option(name, value, help.toStdString());
    }

    void flag(const std::string& name, bool& value, const QString& help)
    {
        m_verb->add_flag(name, value, help.toStdString());
    }

    void modOption()
    {
        const auto read = [this](const std::vector<std::string>& folders) {
            std::ranges::transform(folders, std::back_inserter(m_mods), toQString);
        };
        m_verb
            ->add_option_function<std::vector<std::string>>(
                "--mod", read,
                tr("Lay this mod over the game. It may be given more than once.").toStdString())
            ->type_name("DIR")
            ->allow_extra_args(false);
    }

    /// CLI11 would read "010" as eight and "-1" as a very large number.
    void seedOption(Seed& seed)
    {
        const auto read = [&seed](const CLI::results_t& words) {
            const char* end = words[0].data() + words[0].size();
            const auto result = std::from_chars(words[0].data(), end, seed);
            return result.ec == std::errc() && result.ptr == end;
        };
        m_verb->add_option("--seed", read, tr("For all dice (default: 1)").toStdString())
            ->type_name("N");
    }

    void battlesOption(int& battles, const QString& help)
    {
        option("--battles", battles, help)->check(CLI::Range(1, 10'000'000))->capture_default_str();
    }

    void runOptions(RunOptions& run)
    {
        seedOption(run.seed);
        option("--jobs", run.jobs, tr("Threads, which change no result (default: one a core)"))
            ->check(CLI::Range(1, 1024));
        option("--shard", run.shard, tr("Do only part I of N, counted from 1, for merge to join"))
            ->type_name("I/N");
        option("--resume", run.resume, tr("Keep each battle here, and go on from those that are"))
            ->type_name("FILE");
    }

    void reportOption(std::string& report)
    {
        option("--report", report, tr("Where the HTML report of balance goes"))
            ->type_name("FILE")
            ->capture_default_str();
    }

    void addBalance()
    {
        auto& verb =
            add<BalanceVerb>("balance", tr("Search loadouts, and nerf what dominates them"));
        option("--chapter", verb.chapter, tr("Default: all"))->type_name("ID");
        option("--effort", verb.effort, tr("More loadouts, and more tries for the best"))
            ->check(CLI::Range(1, 100))
            ->capture_default_str();
        reportOption(verb.report);
        runOptions(verb.options);
    }

    void addBattle()
    {
        auto& verb = add<BattleVerb>("battle", tr("Play a scenario, and print its combat log"));
        option("FILE", verb.file, tr("The scenario, in TOML"))->required();
        option("--replay", verb.replay, tr("Record the battle"))->type_name("FILE");
    }

    void addReplay()
    {
        auto& verb = add<ReplayVerb>("replay", tr("Play a recorded battle again, and verify it"));
        option("FILE", verb.file, tr("The replay"))->required();
    }

    void addBench()
    {
        auto& verb = add<BenchVerb>("bench", tr("Time the battle engine at random legal play"));
        battlesOption(verb.battles, tr("How many to time, at 2 against 2"));
        seedOption(verb.seed);
    }

    void addBenchMind()
    {
        auto& verb = add<BenchMindVerb>("bench-mind", tr("Time the enemy mind at 4 against 16"));
        battlesOption(verb.battles, tr("How many to time"));
        seedOption(verb.seed);
    }

    void addCheck()
    {
        auto& verb = add<CheckVerb>("check", tr("Validate the campaign, or a mod on top of it"));
        option("DIR", verb.folder, tr("A mod, laid over any that --mod gives"));
    }

    void addDeadEnds()
    {
        auto& verb = add<DeadEndsVerb>("dead-ends", tr("Search for a way to get stuck for good"));
        seedOption(verb.seed);
        option("--one-in", verb.oneIn, tr("Take only one detour in N (default: every one)"))
            ->check(CLI::Range(1, 1'000'000));
        option("--saves", verb.saves, tr("Keep a save of each dead end here"))->type_name("DIR");
    }

    void addDuel()
    {
        auto& verb = add<DuelVerb>("duel", tr("Let mind play mind in real-time duels"));
        battlesOption(verb.battles, tr("How many duels"));
        seedOption(verb.seed);
        option("--rival", verb.rival, tr("Default: those of the Duel menu, in turn"))
            ->type_name("ID");
        option("--strength", verb.strength, tr("Of the party's mind (default: the rival's)"))
            ->check(CLI::IsMember(namesOf<duel::Strength>()));
    }

    void addHabits()
    {
        auto& verb =
            add<HabitsVerb>("habits", tr("Measure what memory is worth against scripted habits"));
        battlesOption(verb.battles, tr("For each habit and memory tier"));
        seedOption(verb.seed);
    }

    void addMerge()
    {
        auto& verb = add<MergeVerb>("merge", tr("Join the shards of a simulate or balance run"));
        option("FILE", verb.files, tr("What each shard printed with --json"))->required();
        reportOption(verb.report);
    }

    void addPatrol()
    {
        auto& verb = add<PatrolVerb>("patrol", tr("Spell out a patrol's route"));
        option("STRING", verb.route, tr("Such as RRRJDDLTFN"))->required();
    }

    void addPlaythrough()
    {
        auto& verb = add<PlaythroughVerb>("playthrough", tr("Let a bot play the campaign"));
        option("--difficulty", verb.difficulty, tr("Default: the save's, or intended"))
            ->check(CLI::IsMember(namesOf<battle::Difficulty>()));
        option("--bot", verb.bot, tr("Default: planner"))
            ->check(CLI::IsMember(namesOf<lab::BotKind>()));
        seedOption(verb.seed);
        flag("--no-optional", verb.noOptional, tr("Keep to the main way"));
        option("--until", verb.until, tr("Stop at the end of this chapter"))->type_name("CHAPTER");
        option("--save", verb.save, tr("Save the game where the bot stops"))->type_name("FILE");
        option("--from", verb.from, tr("Go on from a save"))->type_name("FILE");
        option("--replays", verb.replays, tr("Record every battle in this folder"))
            ->type_name("DIR");
    }

    void addSimulate()
    {
        auto& verb = add<SimulateVerb>("simulate", tr("Let a bot fight many battles"));
        option("--encounter", verb.encounter, tr("An encounter's id, several with commas, or all"))
            ->required();
        option("--bot", verb.bot, tr("Default: planner"))
            ->check(CLI::IsMember(namesOf<lab::BotKind>()));
        battlesOption(verb.battles, tr("For each encounter"));
        runOptions(verb.options);
        option("--difficulty", verb.difficulty, tr("Default: intended"))
            ->check(CLI::IsMember(namesOf<battle::Difficulty>()));
        option("--memory", verb.memory, tr("One memory tier for every enemy"))
            ->check(CLI::IsMember(namesOf<battle::MemoryTier>()));
        option("--without", verb.without, tr("Moves that the party may not use, or splitting"))
            ->delimiter(',');
    }

    void addStory()
    {
        auto& verb = add<StoryVerb>("story", tr("Run a Yarn script"));
        option("FILE", verb.files, tr("The script, and any that it jumps to"))->required();
        option("--start", verb.start, tr("Default: Start, or else the first"))->type_name("NODE");
        option("--choose", verb.choices, tr("The options to take, counted from 1, such as 1,2,1"))
            ->delimiter(',')
            ->allow_extra_args(false);
        seedOption(verb.seed);
    }

    CLI::App m_app{"", "ratking-cli"};
    CLI::App* m_verb = nullptr; ///< The one being declared.
    QStringList m_mods;
    Exit m_exit = Exit::Success;
};

} // namespace
} // namespace ratking::cli

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    // Output must be the same on every machine, so the system's language is not asked.
    ratking::ui::installLanguage(QStringLiteral("en"));
    try {
        return static_cast<int>(ratking::cli::CommandLine().run(argc, argv));
    } catch (const std::exception& error) {
        return static_cast<int>(ratking::cli::refuse(QString::fromUtf8(error.what())));
    }
}
