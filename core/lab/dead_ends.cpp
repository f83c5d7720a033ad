#include "core/lab/dead_ends.h"

#include "core/campaign/doom.h"
#include "core/campaign/save.h"
#include "core/content/reach.h"
#include "core/lab/prospects.h"
#include "core/lab/wayfarer.h"

#include <functional>

namespace ratking::lab {
namespace {

using campaign::Activity;
using campaign::Playthrough;

class DeadEndSearch {
public:
    DeadEndSearch(const content::Content& content, Seed seed, int oneIn)
        : m_content(content),
          m_seed(seed),
          m_oneIn(oneIn),
          m_dice(seed, DiceStream::Bot),
          m_landmarks(content),
          m_prospects(content, m_seen)
    {
    }

    DeadEndReport run()
    {
        Playthrough game(m_content,
                         Playthrough::newGame(m_content, m_seed, battle::Difficulty::Easy),
                         campaign::Audience::None);
        // A chapter at a time, so that few copies of the game wait at once.
        for (bool goesOn = true; goesOn && game.activity() != Activity::Finished;) {
            m_following.reset();
            goesOn =
                playChapter(game, Optional::Visited, [&](bool saved) { lookAbout(game, saved); });
            followForks();
        }
        while (!m_heardInPassing.empty()) {
            auto heard = m_heardInPassing.extract(m_heardInPassing.begin());
            if (isFirst(heard.key()) && isDrawn())
                m_forks.push_back(std::move(heard.mapped()));
            followForks();
        }
        listAnswersNotOffered();
        return std::move(m_report);
    }

private:
    struct Fork {
        Detour detour;
        campaign::State checkpoint;
        std::vector<campaign::Command> commands;
        std::string inHopeOf; ///< A node, if it is only for an answer that lies behind that.
    };

    /// Calls `watch` before each command, with whether the one before made an autosave.
    bool playChapter(Playthrough& game, Optional optional, const std::function<void(bool)>& watch)
    {
        const std::string chapter = game.state().chapter;
        Wayfarer bot(m_seed, optional);
        campaign::Outcome outcome{.worthSaving = true};
        while (game.activity() != Activity::Finished && game.state().chapter == chapter) {
            watch(outcome.worthSaving);
            const std::optional<campaign::Command> command = bot.next(game);
            if (command)
                outcome = game.apply(*command);
            if (!command || outcome.refusal || !outcome.faults.empty()) {
                m_report.deadEnds.push_back(
                    {m_following, game.state().room, outcome.faults, campaign::saveGame(game)});
                return false;
            }
        }
        return true;
    }

    bool isDrawn() { return m_dice.below(m_oneIn) == 0; }

    bool isFirst(const Detour& detour) { return m_seen.insert(detour).second; }

    void addFork(const Playthrough& game, const Detour& detour, const std::string& inHopeOf = {})
    {
        if (isDrawn())
            m_forks.push_back({detour, game.checkpoint(), game.sinceCheckpoint(), inHopeOf});
    }

    void followForks()
    {
        for (; !m_forks.empty(); m_forks.pop_front()) {
            const Fork& fork = m_forks.front();
            if (fork.inHopeOf.empty() || m_prospects.liesBehind(fork.inHopeOf))
                follow(fork);
        }
    }

    /// Some answers are offered only to a game that did otherwise in an earlier chapter.
    void listenInPassing(const Playthrough& game)
    {
        if (!game.conversation())
            return;
        for (const Detour& answer : detoursFrom(game)) {
            if (!m_seen.contains(answer) && !m_heardInPassing.contains(answer))
                m_heardInPassing[answer] = {answer, game.checkpoint(), game.sinceCheckpoint()};
        }
    }

    void lookAbout(const Playthrough& game, bool saved)
    {
        // Every autosave of the first game counts, and of the others, those in rooms that it
        // missed.
        if (const Detour load{Detour::Kind::Autosave, game.state().room};
            saved && (isFirst(load) || !m_following))
            addFork(game, load);
        for (const Detour& detour : detoursFrom(game)) {
            const bool isHopeful =
                detour.kind == Detour::Kind::Answer
                && m_prospects.isNewApproach(game.node(), detour.id, game.state());
            if (isFirst(detour))
                addFork(game, detour);
            else if (isHopeful)
                addFork(game, detour, game.node());
        }
        if (game.activity() == Activity::Exploring && game.walk().awaitsOrders(game.progress()))
            lookForProspects(game);
    }

    /// Some answers are offered only to who comes back, or comes before something else is done.
    void lookForProspects(const Playthrough& game)
    {
        const world::Walk& walk = game.walk();
        for (const world::Piece* piece : walk.present(game.progress())) {
            const std::string node = nodeOf(*piece);
            if (m_prospects.liesBehind(node) && walk.stepsTo(*piece, game.progress())
                && m_prospects.isNewApproach(node, piece->id, game.state()))
                addFork(game, {Detour::Kind::Use, world::pieceKey(walk.room().id, piece->id)},
                        node);
        }
    }

    void follow(const Fork& fork)
    {
        m_following = fork.detour;
        std::unique_ptr<Playthrough> game =
            campaign::replayed(m_content, fork.checkpoint, fork.commands);
        if (fork.detour.kind == Detour::Kind::Autosave && !reload(game))
            return;
        if (take(fork.detour, *game))
            ++m_report.taken[fork.detour.kind];
        else
            m_report.inVain.push_back(fork.detour);

        // What is said may open ways and questions that lie off the main way.
        const bool spoke = fork.detour.kind == Detour::Kind::Answer
                           || fork.detour.kind == Detour::Kind::Talk
                           || fork.detour.kind == Detour::Kind::Use;
        if (game->state().chapter != fork.checkpoint.chapter
            || playChapter(*game, spoke ? Optional::Visited : Optional::Skipped,
                           [&](bool saved) { lookAbout(*game, saved); }))
            finish(*game);
    }

    bool reload(std::unique_ptr<Playthrough>& game)
    {
        const SourceFile file{"autosave", campaign::saveGame(*game)};
        Diagnostics problems;
        auto loaded = campaign::loadGame(file, m_content, problems, campaign::Audience::None);
        if (loaded)
            game = std::move(loaded->game);
        else
            m_report.deadEnds.push_back({m_following, game->state().room, problems, file.bytes});
        return loaded.has_value();
    }

    /// From a chapter's start. Gives what was asked on the way to the ending, if there is one.
    std::optional<Questions> finish(Playthrough& game)
    {
        if (game.activity() == Activity::Finished)
            return Questions();
        const campaign::State start = game.checkpoint();
        if (const Questions* known = m_landmarks.wayOnFrom(start))
            return *known;

        std::set<const world::Room*> rooms;
        std::set<std::string> nodes;
        const bool isEpilogue = m_content.isEpilogue(start.chapter);
        const bool played =
            playChapter(game, isEpilogue ? Optional::Visited : Optional::Skipped, [&](bool saved) {
                rooms.insert(&game.walk().room());
                nodes.insert(game.node());
                if (isEpilogue) // The first game sees only one of them.
                    lookAbout(game, saved);
                else
                    listenInPassing(game);
            });
        for (const auto& [node, visits] : game.state().memory.visits) {
            if (const auto before = start.memory.visits.find(node);
                before == start.memory.visits.end() || before->second != visits)
                nodes.insert(node);
        }
        nodes.erase(std::string());

        std::optional<Questions> asked = played ? finish(game) : std::nullopt;
        if (asked) {
            for (const world::Room* room : rooms)
                asked->addRoom(*room);
            for (const std::string& node : nodes)
                asked->addNode(m_content.story.nodes.at(node));
            m_landmarks.add(start, *asked);
        }
        return asked;
    }

    void listAnswersNotOffered()
    {
        for (const std::string& id : content::reachOf(m_content).nodes) {
            for (const std::string& line :
                 answersOf(m_content.story.nodes.at(id), m_content.story)) {
                if (!m_seen.contains({Detour::Kind::Answer, line}))
                    m_report.notOffered.push_back(line);
            }
        }
    }

    const content::Content& m_content;
    Seed m_seed;
    int m_oneIn;
    Dice m_dice;
    Landmarks m_landmarks;
    std::set<Detour> m_seen;
    Prospects m_prospects;
    std::deque<Fork> m_forks;
    std::map<Detour, Fork> m_heardInPassing;
    std::optional<Detour> m_following;
    DeadEndReport m_report;
};

} // namespace

DeadEndReport searchForDeadEnds(const content::Content& content, Seed seed, int oneIn)
{
    return DeadEndSearch(content, seed, oneIn).run();
}

} // namespace ratking::lab
