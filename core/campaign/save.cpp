#include "core/campaign/save.h"

#include "core/campaign/command_text.h"
#include "core/campaign/history_json.h"
#include "core/campaign/state_json.h"

namespace ratking::campaign {
namespace {

constexpr std::string_view formatName = "ratking-save";

Command readCommand(const JsonField& json)
{
    const std::optional<Command> command = commandFrom(json.text());
    if (!command)
        json.refuse(RK_PHRASE("Save", "'%1' is not a command").arg(json.text()));
    return *command;
}

/// What the player is looking at, in a line. If the commands lead to the same again, whatever has
/// been edited since has not touched this scene.
std::string momentOf(const Playthrough& game)
{
    std::string moment;
    if (const Conversation* talk = game.conversation()) {
        for (const Conversation::Remark& remark : talk->said) {
            if (const auto* reply = std::get_if<Reply>(&remark))
                moment.append(reply->line.id).append(" ");
        }
        const auto* last =
            talk->said.empty() ? nullptr : std::get_if<story::Line>(&talk->said.back());
        moment.append("at ").append(last ? last->id : game.node());
        if (talk->staging)
            moment.append(" staging ").append(std::to_string(talk->staging->index()));
    } else if (const duel::Match* match = game.match()) {
        moment.append(match->rival().id)
            .append(" tick ")
            .append(std::to_string(match->duel().now()));
        for (const battle::Entity& entity : match->duel().board().entities)
            moment.append(" ").append(std::to_string(entity.hp));
    } else if (const Fight* fight = game.fight()) {
        const battle::Observation seen = fight->observation();
        moment.append(game.encounter())
            .append(" turn ")
            .append(std::to_string(seen.estimate().turn));
        for (const battle::Entity& entity : seen.estimate().entities) {
            moment.append(" ").append(nameOf(entity.life)).append(":");
            moment.append(std::to_string(entity.wounds))
                .append(":")
                .append(std::to_string(entity.ap));
        }
    }
    return moment;
}

void requireMods(const JsonField& needed, const content::Content& content)
{
    std::string missing;
    for (const JsonField& mod : needed.items()) {
        if (std::ranges::count(content.mods, mod.text()) == 0)
            missing.append(missing.empty() ? "" : ", ").append(mod.text());
    }
    if (!missing.empty())
        needed.refuse(RK_PHRASE("Save", "this save needs mods that are not on: %1").arg(missing));
}

LoadedGame readSave(const JsonField& save, const content::Content& content, Audience audience)
{
    if (!save.raw().contains("format") || save["format"].raw() != formatName)
        save.refuse(RK_PHRASE("Save", "this is not a Ratking save"));
    if (save["version"].count() > saveFormatVersion)
        save["version"].refuse(
            RK_PHRASE("Save", "this save is from a newer version of Ratking (format %1)")
                .arg(save["version"].count()));
    if (const std::optional<JsonField> mods = save.optional("mods"))
        requireMods(*mods, content);

    State checkpoint = readState(save["checkpoint"], content);
    const std::optional<JsonField> written = save.optional("history");
    const History history = written ? readHistory(*written, content) : History();
    const auto begin = [&] {
        auto begun = std::make_unique<Playthrough>(content, checkpoint, audience);
        begun->remember(history);
        return begun;
    };
    auto game = begin();
    bool followed = true;
    for (const JsonField& json : save["commands"].items()) {
        const Command command = readCommand(json);
        followed = followed && !game->apply(command).refusal;
        // The player's choice of difficulty stands, wherever play resumes.
        if (const auto* change = std::get_if<SetDifficulty>(&command))
            checkpoint.difficulty = change->difficulty;
    }
    const std::optional<JsonField> played = save.optional("seconds_played");
    const int seconds = played ? played->count() : 0;
    // With no commands the checkpoint is the moment, whatever has come to follow it since.
    if (followed && (momentOf(*game) == save["moment"].text() || save["commands"].raw().empty()))
        return {std::move(game), false, seconds};
    return {begin(), true, seconds};
}

} // namespace

std::string saveGame(const Playthrough& game, int secondsPlayed)
{
    Json commands = Json::array();
    for (const Command& command : game.sinceCheckpoint())
        commands.push_back(wordsFor(command));
    Json save{{"format", formatName},
              {"version", saveFormatVersion},
              {"checkpoint", toJson(game.checkpoint())},
              {"commands", commands},
              {"history", toJson(game.earlierHistory())},
              {"moment", momentOf(game)}};
    if (secondsPlayed > 0)
        save["seconds_played"] = secondsPlayed;
    if (!game.content().mods.empty())
        save["mods"] = game.content().mods;
    return save.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::optional<LoadedGame> loadGame(const SourceFile& file, const content::Content& content,
                                   Diagnostics& problems, Audience audience)
{
    const std::optional<std::string> text = decodeText(file, problems);
    if (!text)
        return std::nullopt;
    try {
        const JsonDocument document(file.name, *text);
        return readSave(JsonField(document), content, audience);
    } catch (const BadJson& bad) {
        problems.push_back(bad.problem);
        return std::nullopt;
    }
}

} // namespace ratking::campaign
