#include "core/campaign/ledger_text.h"

#include "core/campaign/line_words.h"

namespace ratking::campaign {
namespace {

using namespace battle;
using namespace line;

constexpr std::tuple eventKinds{
    Kind<event::TurnBegan>{"turn_began"},
    Kind<event::LimitNears>{"limit_nears"},
    Kind<event::Announced>{"announced"},
    Kind<event::OrderFixed>{"order_fixed"},
    Kind<event::Waited>{"waited"},
    Kind<event::Skipped>{"skipped"},
    Kind<event::Noticed>{"noticed"},
    Kind<event::MoveUsed>{"move_used"},
    Kind<event::MoveFailed>{"move_failed"},
    Kind<event::Paid>{"paid"},
    Kind<event::Detonated>{"detonated"},
    Kind<event::Primed>{"primed"},
    Kind<event::PrimeFaded>{"prime_faded"},
    Kind<event::Jumped>{"jumped"},
    Kind<event::Damaged>{"damaged"},
    Kind<event::KnockedDown>{"knocked_down"},
    Kind<event::Died>{"died"},
    Kind<event::DeathFeigned>{"death_feigned"},
    Kind<event::Revived>{"revived"},
    Kind<event::HpSet>{"hp_set"},
    Kind<event::ApChanged>{"ap_changed"},
    Kind<event::LevelChanged>{"level_changed"},
    Kind<event::StatusGained>{"status_gained"},
    Kind<event::StatusMissed>{"status_missed"},
    Kind<event::StatusLost>{"status_lost"},
    Kind<event::Braced>{"braced"},
    Kind<event::PriorityChanged>{"priority_changed"},
    Kind<event::Linked>{"linked"},
    Kind<event::Boosted>{"boosted"},
    Kind<event::Stored>{"stored"},
    Kind<event::Restored>{"restored"},
    Kind<event::TurnEnding>{"turn_ending"},
    Kind<event::WoreOff>{"wore_off"},
    Kind<event::Healed>{"healed"},
    Kind<event::ChargeBegan>{"charge_began"},
    Kind<event::ChargeBroken>{"charge_broken"},
    Kind<event::Covered>{"covered"},
    Kind<event::PassiveGained>{"passive_gained"},
    Kind<event::PassiveLost>{"passive_lost"},
    Kind<event::PassiveRefused>{"passive_refused"},
    Kind<event::Resisted>{"resisted"},
    Kind<event::Reacted>{"reacted"},
    Kind<event::ChangedSides>{"changed_sides"},
    Kind<event::Summoned>{"summoned"},
    Kind<event::Revealed>{"revealed"},
    Kind<event::Leaving>{"leaving"},
    Kind<event::Left>{"left"},
    Kind<event::DiceRolled>{"dice_rolled"},
    Kind<event::CountReached>{"count_reached"},
    Kind<event::PickSpoiled>{"pick_spoiled"},
    Kind<event::Talked>{"talked"},
    Kind<event::PhaseBegan>{"phase_began"},
    Kind<event::SplitOff>{"split_off"},
    Kind<event::FormTaken>{"form_taken"},
    Kind<event::Recombined>{"recombined"},
    Kind<event::PartTaken>{"part_taken"},
    Kind<event::MoveCopied>{"move_copied"},
    Kind<event::TakenBack>{"taken_back"},
    Kind<event::Expected>{"expected"},
    Kind<event::Foreseen>{"foreseen"},
    Kind<event::Unforeseen>{"unforeseen"},
    Kind<event::Ended>{"ended"},
};
static_assert(std::tuple_size_v<decltype(eventKinds)> == std::variant_size_v<Event>);

} // namespace

std::string writeLedger(const Ledger& ledger, const Rulebook& rules)
{
    std::string text;
    const LineWriter write{rules, text};
    for (const Entry& entry : ledger) {
        text += entry.cause ? std::to_string(*entry.cause) : std::string(absent);
        write.oneOf(entry.event, eventKinds);
        text += '\n';
    }
    return text;
}

ReadLedger readLedger(const std::string& text, const Rulebook& rules, std::size_t entities)
{
    ReadLedger read;
    std::vector<std::optional<EntryId>> standIns; // By line: its entry, or that of its cause.
    std::istringstream lines(text);
    for (std::string words; std::getline(lines, words);) {
        LineReader reader(words, rules, entities);
        std::optional<EntryId> cause;
        try {
            const auto causeLine = reader.next<std::optional<int>>();
            if (causeLine && *causeLine >= 0 && *causeLine < std::ssize(standIns))
                cause = standIns[*causeLine];
            const auto id = static_cast<EntryId>(read.ledger.size());
            read.ledger.push_back({id, cause, reader.oneOf<Event>(eventKinds)});
            standIns.emplace_back(id);
        } catch (const SenselessLine&) {
            ++read.linesLost;
            standIns.push_back(cause);
        }
    }
    return read;
}

} // namespace ratking::campaign
