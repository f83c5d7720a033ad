#include "core/campaign/doom.h"

namespace ratking::campaign {

std::unique_ptr<Playthrough> copyOf(const Playthrough& game)
{
    auto copy = std::make_unique<Playthrough>(game.content(), game.checkpoint(), Audience::None);
    copy->remember(game.earlierHistory());
    for (const Command& command : game.sinceCheckpoint())
        copy->apply(command);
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
