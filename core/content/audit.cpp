#include "core/content/audit.h"

#include "core/content/mystery_search.h"
#include "core/content/reach.h"
#include "core/content/references.h"
#include "core/story/compose.h"
#include "core/story/outline.h"

#include <utility>

namespace ratking::content {
namespace {

constexpr int mostWordsInABox = 30;

class Audit {
public:
    Audit(const Content& content, const ContentFiles& files, Diagnostics& problems)
        : m_content(content),
          m_files(files),
          m_problems(problems),
          m_reach(reachOf(content, Asides::Included)),
          m_inPlay(reachOf(content))
    {
    }

    Census run()
    {
        for (const Chapter* chapter : m_content.everyChapter())
            needMusic(chapter->music, m_inPlay.rooms.contains(chapter->start.room.id));
        if (!m_content.epilogues.empty())
            needMusic({std::string(creditsMusic), m_content.epilogues.front().where}, true);
        for (const auto& [id, member] : m_content.members)
            needFighter(member.puppet);
        for (const auto& [id, enemy] : m_content.enemies) {
            needFighter(enemy.puppet);
            if (isReached(id, m_reach.enemies, enemy.puppet.where) && m_inPlay.enemies.contains(id))
                ++(enemy.boss ? m_census.bosses : m_census.enemies);
        }
        for (const auto& [id, encounter] : m_content.encounters) {
            if (isReached(id, m_reach.encounters, encounter.where))
                needMusic(encounter.music, m_inPlay.encounters.contains(id));
        }
        for (const auto& [id, where] : m_content.goals)
            isReached(id, m_reach.goals, where);
        for (const auto& [id, where] : m_content.keys)
            isReached(id, m_reach.keys, where);
        for (const auto& [id, where] : m_content.recaps)
            isReached(id, m_reach.recaps, where);
        for (const auto& [id, obstacle] : m_content.obstacles) {
            for (const auto& [way, where] : obstacle.ways)
                isReached(std::string(id).append(" ").append(way), m_reach.solutions, where);
        }
        for (const auto& [id, room] : m_content.rooms) {
            if (isReached(id, m_reach.rooms, room.where))
                auditRoom(room);
        }
        for (const auto& [title, node] : m_content.story.nodes) {
            if (isReached(title, m_reach.nodes, node.where))
                auditNode(node, m_inPlay.nodes.contains(title));
        }
        auditDuels();
        auditMysteries();
        auditVariables();
        auditDressing();

        m_census.chapters = static_cast<int>(m_content.chapters.size());
        m_census.rooms = static_cast<int>(m_inPlay.rooms.size());
        m_census.moves = static_cast<int>(m_content.rules.movesWith(battle::Access::Orb).size());
        m_census.gear =
            static_cast<int>(m_content.rules.passivesOf(battle::PassiveKind::Gear).size());
        m_census.encounters = static_cast<int>(m_inPlay.encounters.size());
        m_census.tracks = static_cast<int>(m_tracks.size());
        return m_census;
    }

private:
    bool isReached(const std::string& id, const Reach::Ids& reached, const Location& where)
    {
        if (!reached.contains(id))
            m_problems.push_back({where, RK_PHRASE("Audit", "nothing leads to '%1'").arg(id)});
        return reached.contains(id);
    }

    bool has(const std::string& folder, const std::string& id, const char* ending) const
    {
        return m_files.assets.contains(folder + id + ending);
    }

    bool hasSound(const std::string& folder, const std::string& id) const
    {
        return has(folder, id, ".abc") || has(folder, id, ".sox") || has(folder, id, ".ogg");
    }

    /// The game's sounds are rendered from scores as it is built; a mod brings recordings.
    const char* soundEnding() const { return m_files.mods.empty() ? ".abc" : ".ogg"; }

    void need(const std::string& folder, const world::Reference& asset, const char* ending)
    {
        if (asset && !has(folder, asset.id, ending))
            m_problems.push_back(
                {asset.where,
                 RK_PHRASE("Audit", "there is no file %1").arg(folder + asset.id + ending)});
    }

    void needMusic(const world::Reference& music, bool counts)
    {
        if (!hasSound("audio/music/", music.id))
            need("audio/music/", music, soundEnding());
        if (counts)
            m_tracks.insert(music.id);
    }

    void needFighter(const world::Reference& puppet)
    {
        need("art/puppets/", puppet, ".svg");
        need("art/faces/", puppet, ".svg");
    }

    void auditDuels()
    {
        const duel::Rules& rules = m_content.duels;
        const auto needDuellist = [this](const duel::Duellist& one) {
            needFighter({one.role.puppet, one.where});
        };
        for (std::size_t i = 0; i < rules.abilities.size(); ++i)
            need("art/abilities/", {rules.book.moves[i].id, rules.abilities[i].where}, ".svg");
        std::ranges::for_each(rules.party, needDuellist);
        std::ranges::for_each(rules.reliefs, needDuellist, &duel::Relief::duellist);
        for (const auto& [id, rival] : rules.rivals) {
            if (!rival.inMenu)
                isReached(id, m_rivalsMet, rival.where);
            need("art/backdrops/", {rival.backdrop, rival.where}, ".svg");
            std::ranges::for_each(rival.team, needDuellist);
        }
    }

    void auditMysteries()
    {
        for (const auto& [chapter, mystery] : m_content.mysteries)
            checkFairness(mystery, m_problems);
        for (const auto& [id, where] : m_content.clues) {
            if (!m_reach.clues.contains(id))
                m_problems.push_back(
                    {where, RK_PHRASE("Audit", "no script gives the clue '%1'").arg(id)});
        }
    }

    void auditRoom(const world::Room& room)
    {
        need("art/tiles/", room.tileSet, "/floor_1.svg");
        need("art/backdrops/", room.backdrop, ".svg");
        if (room.music)
            needMusic(room.music, m_inPlay.rooms.contains(room.id));
        for (const world::Reference& flag : flagsOf(room))
            m_read.emplace(flag.id, flag.where);
        for (const world::Piece& piece : room.pieces) {
            if (!m_reach.pieces.contains(world::pieceKey(room.id, piece.id)))
                m_problems.push_back(
                    {piece.where,
                     RK_PHRASE("Audit", "'%1' lies behind a lock whose key cannot be had first")
                         .arg(piece.id)});
            std::visit(
                [this](const auto& role) {
                    if constexpr (requires { role.puppet; })
                        need("art/puppets/", role.puppet, ".svg");
                    if constexpr (requires { role.prop; })
                        need("art/props/", role.prop, ".svg");
                },
                piece.role);
        }
    }

    void auditNode(const story::Node& node, bool counts)
    {
        const story::Outline outline = story::outlineOf(node);
        for (const story::Mention& variable : outline.variablesRead)
            m_read.emplace(variable.text, variable.where);
        for (const story::Mention& variable : outline.variablesSet)
            m_set.emplace(variable.text, variable.where);

        for (const PlacedDirection& direction : directionsOf(node, m_content, m_problems)) {
            const auto asset = [&] {
                return world::Reference{direction.arguments[0], direction.where};
            };
            if (direction.verb == Direction::Verb::Duel) {
                m_rivalsMet.insert(asset().id);
                needMusic({std::string(duel::music), direction.where}, counts);
            }
            if (direction.verb == Direction::Verb::Backdrop)
                need("art/backdrops/", asset(), ".svg");
            if (direction.verb == Direction::Verb::Music)
                needMusic(asset(), counts);
            if (direction.verb == Direction::Verb::Sound && !hasSound("audio/effects/", asset().id))
                need("audio/effects/", asset(), soundEnding());
        }
        for (const story::code::Instruction& instruction : node.code) {
            if (const auto* say = std::get_if<story::code::Say>(&instruction.action)) {
                const int words =
                    auditLine(m_content.story.lines[say->line], say->substitutions.size());
                m_census.storyWords += counts ? words : 0;
            }
        }
    }

    /// Gives the line's words.
    int auditLine(const story::ScriptLine& line, std::size_t expressions)
    {
        if (line.hasImplicitId)
            m_problems.push_back(
                {line.where, RK_PHRASE("Audit", "this line needs a #line: id to be translated")});

        const std::vector<std::string> standIns(expressions, "0");
        if (const std::string speaker = speakerOf(line.pattern, standIns); speaker != "0")
            checkId({speaker, line.where}, Kind::Speaker, m_content, m_problems);
        checkId({tagValue(line.tags, "as"), line.where}, Kind::Speaker, m_content, m_problems);
        const int words = wordsIn(line.pattern, standIns);
        if (words > mostWordsInABox)
            m_problems.push_back({line.where, RK_PHRASE("Audit", "a box holds %1 words, not %2")
                                                  .arg(mostWordsInABox)
                                                  .arg(words)});
        return words;
    }

    /// The faces and voices of speakers, and the pictures that moves and marks ask for.
    void auditDressing()
    {
        for (const auto& [id, speaker] : m_content.speakers) {
            need("art/portraits/", {id, speaker.where}, ".svg");
            const std::string& voice = speaker.voice.id;
            if (!hasSound("audio/effects/", voice))
                m_problems.push_back(
                    {speaker.voice.where,
                     RK_PHRASE("Audit", "there is no effect '%1': name one with 'voice'")
                         .arg(voice)});
        }
        const auto placeOf = [this](const std::string& key) {
            const auto name = m_content.texts.find(key + ".name");
            return name == m_content.texts.end() ? Location() : name->second.where;
        };
        for (const battle::Move& move : m_content.rules.moves)
            need("art/effects/", {move.token, placeOf("move." + move.id)}, ".svg");
        for (const battle::Passive& passive : m_content.rules.passives)
            need("art/puppets/", {passive.puppet, placeOf("passive." + passive.id)}, ".svg");
    }

    void auditVariables()
    {
        for (const auto& [name, where] : m_set) {
            if (!m_read.contains(name))
                m_problems.push_back(
                    {where, RK_PHRASE("Audit", "'%1' is set and never read").arg(name)});
        }
        for (const auto& [name, where] : m_read) {
            if (!m_set.contains(name))
                m_problems.push_back(
                    {where, RK_PHRASE("Audit", "'%1' is read and never set").arg(name)});
        }
    }

    const Content& m_content;
    const ContentFiles& m_files;
    Diagnostics& m_problems;
    Reach m_reach;
    Reach m_inPlay; ///< Only this much is counted.
    Census m_census;
    ById<Location> m_read;
    ById<Location> m_set;
    Reach::Ids m_tracks;
    Reach::Ids m_rivalsMet;
};

} // namespace

Census audit(const Content& content, const ContentFiles& files, Diagnostics& problems)
{
    Diagnostics found;
    const Census census = Audit(content, files, found).run();
    const std::set<std::string> inherited = filesUnderCampaign(files);
    std::ranges::copy_if(found, std::back_inserter(problems), [&](const Diagnostic& problem) {
        return !inherited.contains(problem.where.file);
    });
    return census;
}

int wordsIn(std::string_view pattern, std::span<const std::string> substitutions)
{
    const story::Composed line = story::compose(pattern, substitutions, "en");
    int words = 0;
    char before = ' ';
    for (const char letter : std::string_view(line.text).substr(line.speechStart))
        words += std::exchange(before, letter) == ' ' && letter != ' ' ? 1 : 0;
    return words;
}

} // namespace ratking::content
