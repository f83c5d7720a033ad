#include "core/campaign/doom.h"

namespace ratking::campaign {

std::unique_ptr<Playthrough> replayed(const content::Content& content, const State& checkpoint,
                                      const std::vector<Command>& commands)
{
    auto game = std::make_unique<Playthrough>(content, checkpoint, Audience::None);
    for (const Command& command : commands)
        game->apply(command);
    return game;
}

std::unique_ptr<Playthrough> copyOf(const Playthrough& game)
{
    auto copy = replayed(game.content(), game.checkpoint(), game.sinceCheckpoint());
    copy->remember(game.earlierHistory());
    return copy;
}

bool isDoomed(const Playthrough& game)
{
    return game.fight() && game.fight()->result() == battle::Result::Defeat;
}

std::unique_ptr<Playthrough> retried(const Playthrough& doomed)
{
    std::unique_ptr<Playthrough> game = copyOf(doomed);
    if (game->activity() == Activity::Fighting)
        game->apply(Advance{});
    game->apply(Retry{});
    return game;
}

} // namespace ratking::campaign
