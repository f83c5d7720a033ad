#include "core/lab/traveller.h"

#include "core/lab/packing.h"
#include "core/lab/planner.h"
#include "core/lab/thrift.h"

#include <utility>

namespace ratking::lab {

using campaign::Activity;

battle::MenuInput pressFor(const battle::Menu& menu, const battle::Picks& wanted)
{
    using Kind = battle::MenuInput::Kind;
    if (!menu.actor())
        return {Kind::Confirm};
    const battle::Pick& pick = *wanted[*menu.actor()];
    const auto rowOf = [](const auto& options, const auto& value, auto field) {
        return static_cast<int>(std::ranges::find(options, value, field) - options.begin());
    };
    int moveRow = rowOf(menu.moves(), pick.move, &battle::MoveOption::move);
    if (moveRow == std::ssize(menu.moves())) // It is a spell that has yet to be laid.
        moveRow = rowOf(menu.moves(), true, &battle::MoveOption::onStone);
    if (menu.moveCursor() != moveRow)
        return {menu.stage() == battle::Menu::Stage::Move ? Kind::Point : Kind::Cancel, moveRow};
    if (menu.stage() == battle::Menu::Stage::Draft) {
        const std::optional<int> row = menu.draft()->rowToward(pick.move);
        if (row != menu.cursor())
            return {row ? Kind::Point : Kind::Cancel, row.value_or(0)};
    } else if (menu.stage() == battle::Menu::Stage::Target) {
        if (menu.moves()[moveRow].move != pick.move)
            return {Kind::Cancel};
        const int row = rowOf(menu.targets(), *pick.target, &battle::TargetOption::target);
        if (menu.targetCursor() != row)
            return {Kind::Point, row};
    }
    return {Kind::Confirm};
}

battle::MenuInput MenuHand::next(BotKind bot, const campaign::Fight& fight, Dice& dice)
{
    using Kind = battle::MenuInput::Kind;
    const battle::Menu& menu = fight.menu();
    std::optional<Thrift> thrift;
    if (bot == BotKind::Planner && menu.actor() && fight.count())
        thrift.emplace(fight);
    if (const battle::Observation seen = fight.observation(); menu.actor() && seen != m_wantedFor) {
        m_wanted = thrift ? planAhead(seen, fight.intents(), dice, &*thrift)
                          : pickTurn(bot, seen, fight.intents(), dice);
        m_wantedFor = seen;
    }

    const battle::MenuInput press = pressFor(menu, m_wanted);
    // Only from the moves: a lone target's cursor would not need bringing back.
    const bool dawdles = thrift && press.kind == Kind::Confirm
                         && menu.stage() == battle::Menu::Stage::Move
                         && thrift->paysToDawdle(m_wanted);
    return dawdles ? battle::MenuInput{Kind::Next} : press;
}

campaign::Command Traveller::next(const campaign::Playthrough& game)
{
    switch (game.activity()) {
    case Activity::Exploring: return explore(game);
    case Activity::Duelling: return playDuel(*game.match());
    case Activity::Defeated: return campaign::Retry{};
    case Activity::Talking:
        if (!game.conversation()->options.empty())
            return choose(game.conversation()->options);
        if (game.conversation()->staging)
            break;
        if (const auto* notice = std::get_if<campaign::Notice>(&game.conversation()->said.back()))
            return heed(*notice, game);
        break;
    case Activity::Fighting:
        if (game.fight()->phase() == campaign::Fight::Phase::Choosing)
            return m_hand.next(m_bot, *game.fight(), m_dice);
        break;
    case Activity::Finished: break;
    }
    return campaign::Advance{};
}

campaign::Command Traveller::heed(const campaign::Notice& notice, const campaign::Playthrough& game)
{
    m_hasRested = m_hasRested || notice.kind == campaign::Notice::Kind::Rested;
    if (notice.kind == campaign::Notice::Kind::OrbStowed && game.canArrange()) {
        if (const std::optional<campaign::SwapKit> swap =
                tryOut(game.state(), notice.member, notice.thing))
            return *swap;
    }
    return campaign::Advance{};
}

/// The planner sees to its orbs and gear before it leaves a rest.
campaign::Command Traveller::explore(const campaign::Playthrough& game)
{
    if (std::exchange(m_hasRested, false) && m_bot == BotKind::Planner)
        m_swaps = repack(game.state(), game.content());
    if (m_swaps.empty())
        return m_legs.next(game);
    campaign::SwapKit swap = m_swaps.front();
    m_swaps.pop_front();
    return swap;
}

campaign::Command Traveller::playDuel(const duel::Match& match)
{
    if (match.phase() == duel::Match::Phase::Over) {
        m_duelHand.reset();
        return campaign::Advance{};
    }
    const auto strength =
        m_bot == BotKind::Planner ? duel::Strength::Champion : duel::Strength::Regular;
    if (!m_duelHand)
        m_duelHand.emplace(match.rules().skills[strength], Dice(m_dice.next()));
    return m_duelHand->next(match);
}

bool Traveller::isLost() const
{
    constexpr int patience = 50;
    return m_legs.laps() > patience || m_mostRepeats > patience;
}

/// One of the least tried, so that every loop in a conversation is left in the end.
campaign::Choose Traveller::choose(const std::vector<story::Option>& options)
{
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(options); ++row) {
        if (options[row].enabled)
            rows.push_back(row);
    }
    const auto timesChosen = [&](int row) -> int& { return m_timesChosen[options[row].line.id]; };
    const int fewest = timesChosen(std::ranges::min(rows, {}, timesChosen));
    std::erase_if(rows, [&](int row) { return timesChosen(row) > fewest; });
    const int row = rows[m_dice.below(rows.size())];
    m_mostRepeats = std::max(m_mostRepeats, ++timesChosen(row));
    return {row};
}

} // namespace ratking::lab
