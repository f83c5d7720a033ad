#include "core/campaign/command_text.h"

#include "core/base/overloaded.h"

#include <sstream>

namespace ratking::campaign {
namespace {

/// Stands for the bag. No id can be spelt so.
constexpr std::string_view bagWord = "*";

std::string pocketWords(const Pocket& pocket)
{
    return ' ' + (pocket.member.empty() ? std::string(bagWord) : pocket.member) + ' '
           + std::to_string(pocket.index);
}

Pocket readPocket(std::istream& words)
{
    Pocket pocket;
    words >> pocket.member >> pocket.index;
    if (pocket.member == bagWord)
        pocket.member.clear();
    return pocket;
}

std::string arrangementWords(const Arrangement& arrangement)
{
    return std::visit(
        Overloaded{
            [](const SwapKit& swap) {
                return std::string(nameOf(swap.kit)) + pocketWords(swap.one)
                       + pocketWords(swap.other);
            },
            [](const SwapBench& swap) { return "bench " + swap.one + ' ' + swap.other; },
            [](const KeepLoadout& loadout) { return "keep " + loadout.name; },
            [](const WearLoadout& loadout) { return "wear " + loadout.name; },
            [](const ForgetLoadout& loadout) { return "forget " + loadout.name; },
        },
        arrangement);
}

std::optional<Arrangement> arrangementFrom(const std::string& verb, const std::string& rest)
{
    std::istringstream words(rest);
    if (const auto kit = enumNamed<Kit>(verb))
        return SwapKit{*kit, readPocket(words), readPocket(words)};
    if (SwapBench swap; verb == "bench" && words >> swap.one >> swap.other)
        return swap;
    if (verb == "keep")
        return KeepLoadout{rest};
    if (verb == "wear")
        return WearLoadout{rest};
    if (verb == "forget")
        return ForgetLoadout{rest};
    return std::nullopt;
}

std::string duelWords(const duel::Command& command)
{
    return "duel " + std::string(nameOf(command.kind)) + ' ' + std::to_string(command.index)
           + (command.ability.empty() ? "" : " ") + command.ability;
}

std::optional<duel::Command> duelCommandFrom(const std::string& rest)
{
    std::string name;
    duel::Command command;
    std::istringstream(rest) >> name >> command.index >> command.ability;
    const std::optional<duel::Command::Kind> kind = enumNamed<duel::Command::Kind>(name);
    if (!kind)
        return std::nullopt;
    command.kind = *kind;
    return command;
}

std::string pencilWords(const Pencil& pencil)
{
    return "pencil " + pencil.guest.day + ' ' + pencil.guest.evening + ' '
           + std::string(nameOf(pencil.mark));
}

std::optional<Pencil> pencilFrom(const std::string& rest)
{
    content::Guest guest;
    std::string name;
    std::istringstream(rest) >> guest.day >> guest.evening >> name;
    if (const std::optional<PencilMark> mark = enumNamed<PencilMark>(name))
        return Pencil{guest, *mark};
    return std::nullopt;
}

} // namespace

std::string wordsFor(const Command& command)
{
    return std::visit(
        Overloaded{
            [](const world::Command&) -> std::string { return {}; },
            [](const TravelTo&) -> std::string { return {}; },
            [](GoBack) -> std::string { return {}; },
            [](Advance) -> std::string { return "advance"; },
            [](Retry) -> std::string { return "retry"; },
            [](GoToRest) -> std::string { return "rest"; },
            [](Choose choice) { return "choose " + std::to_string(choice.index); },
            [](SetDifficulty change) { return std::string(nameOf(change.difficulty)); },
            [](const duel::Command& move) { return duelWords(move); },
            [](const Arrangement& arrangement) { return arrangementWords(arrangement); },
            [](const Pencil& pencil) { return pencilWords(pencil); },
            [](const battle::MenuInput& input) {
                return std::string(nameOf(input.kind)) + ' ' + std::to_string(input.index);
            },
        },
        command);
}

std::optional<Command> commandFrom(const std::string& words)
{
    const std::string verb = words.substr(0, words.find(' '));
    const std::string rest = words.substr(std::min(verb.size() + 1, words.size()));
    int index = 0;
    std::istringstream(rest) >> index;
    if (verb == "advance")
        return Advance{};
    if (verb == "retry")
        return Retry{};
    if (verb == "rest")
        return GoToRest{};
    if (verb == "duel")
        return duelCommandFrom(rest);
    if (verb == "pencil")
        return pencilFrom(rest);
    if (verb == "choose")
        return Choose{index};
    if (const auto difficulty = enumNamed<battle::Difficulty>(verb))
        return SetDifficulty{*difficulty};
    if (const auto kind = enumNamed<battle::MenuInput::Kind>(verb))
        return battle::MenuInput{*kind, index};
    return arrangementFrom(verb, rest);
}

} // namespace ratking::campaign
