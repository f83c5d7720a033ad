#include "tests/core/soak/monkey.h"

#include <functional>
#include <limits>

namespace ratking::test {

using namespace campaign;

int Monkey::index(int bound)
{
    constexpr std::array wild{
        -1, 23, 255, 256, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    return m_dice.chance(8) ? wild.at(m_dice.below(wild.size()))
                            : static_cast<int>(m_dice.below(bound));
}

template <typename List, typename Id>
std::string Monkey::idFrom(const List& list, Id id)
{
    if (list.empty() || m_dice.chance(15))
        return m_dice.chance(50) ? "" : "no/such <b>%1 \xff";
    const auto place = static_cast<std::ptrdiff_t>(m_dice.below(list.size()));
    return std::invoke(id, *std::next(list.begin(), place));
}

Command Monkey::next(const Playthrough& game)
{
    if (m_dice.chance(50))
        return anything(game);
    switch (game.activity()) {
    case Activity::Exploring: return walking(game);
    case Activity::Talking: return m_dice.chance(50) ? Command(Advance{}) : Choose{index(4)};
    case Activity::Fighting: return menuInput();
    case Activity::Duelling: return duelling(game);
    default: return anything(game);
    }
}

Command Monkey::anything(const Playthrough& game)
{
    static_assert(std::variant_size_v<Command> == 12, "the monkey should send the new kind too");
    switch (m_dice.below(std::variant_size_v<Command>)) {
    case 0: return walking(game);
    case 1: return Advance{};
    case 2: return Choose{index(4)};
    case 3: return menuInput();
    case 4: return Retry{};
    case 5: return GoToRest{};
    case 6: return GoBack{};
    case 7: return TravelTo{idFrom(game.state().stops)};
    case 8: return SetDifficulty{upTo(battle::Difficulty::Intended)};
    case 9: return duelling(game);
    case 10: return arrangement(game.state());
    default: return pencil(game.content());
    }
}

world::Command Monkey::walking(const Playthrough& game)
{
    if (m_dice.chance(94))
        return world::Tick{};
    const auto direction = upTo(world::Direction::West);
    const std::vector<world::Piece>& pieces = game.walk().room().pieces;
    switch (m_dice.below(8)) {
    case 0: return world::Steer{direction, m_dice.chance(50), m_dice.chance(50)};
    case 1: return world::Steer{};
    case 2: return world::Use{};
    case 3: return world::Stop{};
    case 4: return world::Turn{direction};
    default: break;
    }
    const world::Piece* piece = pieces.empty() ? nullptr : &pieces[m_dice.below(pieces.size())];
    if (!piece || piece->cells.empty() || m_dice.chance(30))
        return world::WalkTo{{index(30), index(30)}};
    return world::WalkTo{piece->cells.front(), true};
}

battle::MenuInput Monkey::menuInput()
{
    using Kind = battle::MenuInput::Kind;
    return {m_dice.chance(25) ? Kind::Confirm : upTo(Kind::Revisit), index(9)};
}

duel::Command Monkey::duelling(const Playthrough& game)
{
    using Kind = duel::Command::Kind;
    const Kind kind = upTo(m_dice.chance(2) ? Kind::Concede : Kind::Wait);
    // One endless wait would be the end of every duel.
    const int number =
        kind == Kind::Wait && m_dice.chance(98) ? std::min(index(10), 10) : index(10);
    return {kind, number, idFrom(game.content().duels.book.moves, &battle::Move::id)};
}

Arrangement Monkey::arrangement(const State& state)
{
    const auto member = [&] { return idFrom(state.party, &Companion::id); };
    const std::string name = idFrom(std::vector<std::string>{"one", "two", std::string(500, 'x')});
    switch (m_dice.below(6)) {
    case 0: return SwapBench{member(), member()};
    case 1: return KeepLoadout{name};
    case 2: return WearLoadout{name};
    case 3: return ForgetLoadout{name};
    default: return SwapKit{upTo(Kit::Gear), {member(), index(6)}, {member(), index(6)}};
    }
}

Pencil Monkey::pencil(const content::Content& content)
{
    std::vector<std::string> faces;
    for (const auto& [chapter, mystery] : content.mysteries) {
        std::ranges::copy(mystery.dayFaces, std::back_inserter(faces));
        std::ranges::copy(mystery.eveningFaces, std::back_inserter(faces));
    }
    return {{idFrom(faces), idFrom(faces)}, upTo(PencilMark::Same)};
}

} // namespace ratking::test
