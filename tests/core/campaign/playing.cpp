#include "tests/core/campaign/playing.h"

#include "core/campaign/save.h"
#include "core/lab/scenes.h"
#include "tests/support/shipped.h"

#include <QtGlobal>

namespace ratking::test {

using campaign::Playthrough;

Game newGame(const content::Content& content, battle::Difficulty difficulty, Seed seed)
{
    return std::make_unique<Playthrough>(content, Playthrough::newGame(content, seed, difficulty),
                                         campaign::Audience::None);
}

Game gameAt(const std::string& scene, battle::Difficulty difficulty, Seed seed)
{
    static lab::SceneFinder scenes(shipped());
    campaign::State state = scenes.stateAt(scene, difficulty).value();
    state.battleDice = Dice(seed, DiceStream::Battle);
    state.mindDice = Dice(seed, DiceStream::Mind);
    return std::make_unique<Playthrough>(shipped(), state, campaign::Audience::None);
}

bool playUntil(Playthrough& game, const std::function<bool(const Playthrough&)>& arrived,
               lab::BotKind bot)
{
    lab::Traveller traveller(bot, 1, lab::Optional::Skipped);
    lab::travel(game, traveller, arrived);
    return arrived(game);
}

bool playUntil(Playthrough& game, campaign::Activity activity, lab::BotKind bot)
{
    return playUntil(
        game, [activity](const Playthrough& now) { return now.activity() == activity; }, bot);
}

void confirmTurn(Playthrough& game)
{
    using Kind = battle::MenuInput::Kind;
    while (game.fight()->phase() == campaign::Fight::Phase::Choosing) {
        if (game.apply(battle::MenuInput{Kind::Confirm}).refusal)
            game.apply(battle::MenuInput{Kind::Next});
    }
}

void playTurn(Playthrough& game, const std::vector<std::string>& moves)
{
    using Kind = battle::MenuInput::Kind;
    const battle::Menu& menu = game.fight()->menu();
    while (game.fight()->phase() == campaign::Fight::Phase::Choosing) {
        if (menu.stage() == battle::Menu::Stage::Move) {
            const battle::MoveId move =
                game.content().rules.findMove(moves.at(indexOf(*menu.actor()))).value();
            const auto row = std::ranges::find(menu.moves(), move, &battle::MoveOption::move);
            if (row == menu.moves().end())
                qFatal("the move is not on the menu");
            game.apply(
                battle::MenuInput{Kind::Point, static_cast<int>(row - menu.moves().begin())});
        }
        if (game.apply(battle::MenuInput{Kind::Confirm}).refusal)
            qFatal("the move was refused");
    }
    game.apply(campaign::Advance{});
}

void answer(Playthrough& game, const std::string& line)
{
    while (game.conversation() && game.conversation()->options.empty())
        game.apply(campaign::Advance{});
    for (int row = 0; game.conversation() && row < std::ssize(game.conversation()->options);
         ++row) {
        if (game.conversation()->options[row].line.id.ends_with(line)
            && !game.apply(campaign::Choose{row}).refusal)
            return;
    }
    qFatal("%s is not offered", line.c_str());
}

Game reloaded(const Playthrough& game)
{
    Diagnostics problems;
    auto loaded = campaign::loadGame({"save", saveGame(game)}, game.content(), problems,
                                     campaign::Audience::None);
    if (!loaded || loaded->resumedEarlier)
        qFatal("the save does not load as it was made");
    return std::move(loaded->game);
}

void lose(Playthrough& game)
{
    playUntil(game, campaign::Activity::Fighting);
    while (game.activity() == campaign::Activity::Fighting)
        playTurn(game, std::vector<std::string>(battle::maxParty, "link"));
}

} // namespace ratking::test
