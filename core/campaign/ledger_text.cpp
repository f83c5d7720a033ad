#include "core/campaign/ledger_text.h"

#include "core/battle/event_fields.h"

#include <charconv>
#include <cmath>
#include <sstream>
#include <tuple>

namespace ratking::campaign {
namespace {

using namespace battle;

template <typename Happening>
struct Kind {
    using Type = Happening;
    std::string_view id;
};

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

constexpr std::string_view absent = "-";
/// Fractions are only ever shown again, so they are kept as billionths.
constexpr std::int64_t billion = 1'000'000'000;

struct LineWriter {
    const Rulebook& rules;
    std::string& text;

    void word(std::string_view word) const { text.append(" ").append(word); }

    template <typename Value>
    void operator()(const Value& value) const
    {
        if constexpr (std::is_same_v<Value, MoveId> || std::is_same_v<Value, PassiveId>) {
            word(rules[value].id);
        } else if constexpr (std::is_same_v<Value, Slot> || std::is_integral_v<Value>) {
            word(std::to_string(static_cast<std::int64_t>(value)));
        } else if constexpr (std::is_enum_v<Value>) {
            word(nameOf(value));
        } else if constexpr (std::is_same_v<Value, Fraction>) {
            (*this)(std::llround(value.approximately() * billion));
        } else if constexpr (requires { value.has_value(); }) {
            value ? (*this)(*value) : word(absent);
        } else if constexpr (requires { value.begin(); }) {
            (*this)(value.size());
            std::ranges::for_each(value, *this);
        } else {
            forEachField(value, *this);
        }
    }
};

/// Thrown by a LineReader at the first word that it cannot use.
struct SenselessLine {};

class LineReader {
public:
    LineReader(const std::string& line, const Rulebook& rules, std::size_t entities)
        : m_rules(rules),
          m_entities(static_cast<std::int64_t>(entities))
    {
        std::istringstream words(line);
        for (std::string word; words >> word;)
            m_words.push_back(word);
    }

    Event event()
    {
        const std::string id = word();
        std::optional<Event> event;
        const auto tryKind = [&]<typename Happening>(Kind<Happening> kind) {
            if (kind.id == id)
                event = next<Happening>();
        };
        std::apply([&](auto... kinds) { (tryKind(kinds), ...); }, eventKinds);
        return present(event);
    }

    template <typename Value>
    Value next()
    {
        Value value{};
        if constexpr (std::is_same_v<Value, MoveId>) {
            value = present(m_rules.findMove(word()));
        } else if constexpr (std::is_same_v<Value, PassiveId>) {
            value = present(m_rules.findPassive(word()));
        } else if constexpr (std::is_same_v<Value, Slot>) {
            value = static_cast<Slot>(number(0, m_entities - 1));
        } else if constexpr (std::is_integral_v<Value>) {
            value = static_cast<Value>(number(-billion, billion));
        } else if constexpr (std::is_enum_v<Value>) {
            value = present(enumNamed<Value>(word()));
        } else if constexpr (std::is_same_v<Value, Fraction>) {
            value = {number(0, billion * billion), billion};
        } else if constexpr (requires { value.has_value(); }) {
            // An older line ends before the fields that have been added since.
            if (m_read < m_words.size() && !skip(absent))
                value = next<typename Value::value_type>();
        } else if constexpr (requires { value.begin(); }) {
            const std::int64_t most = std::is_same_v<Value, Slots> ? m_entities : billion;
            for (std::int64_t left = number(0, most); left > 0; --left)
                value.push_back(next<std::remove_cvref_t<decltype(*value.begin())>>());
        } else {
            forEachField(value,
                         [this]<typename Field>(Field& field) { field = this->next<Field>(); });
        }
        return value;
    }

private:
    template <typename Value>
    static Value present(const std::optional<Value>& value)
    {
        if (!value)
            throw SenselessLine();
        return *value;
    }

    const std::string& word()
    {
        if (m_read == m_words.size())
            throw SenselessLine();
        return m_words[m_read++];
    }

    bool skip(std::string_view wanted)
    {
        const bool there = m_read < m_words.size() && m_words[m_read] == wanted;
        m_read += there ? 1 : 0;
        return there;
    }

    std::int64_t number(std::int64_t least, std::int64_t most)
    {
        const std::string& digits = word();
        const char* end = digits.data() + digits.size();
        std::int64_t value = 0;
        const auto read = std::from_chars(digits.data(), end, value);
        if (read.ec != std::errc() || read.ptr != end || value < least || value > most)
            throw SenselessLine();
        return value;
    }

    const Rulebook& m_rules;
    std::int64_t m_entities;
    std::vector<std::string> m_words;
    std::size_t m_read = 0;
};

} // namespace

std::string writeLedger(const Ledger& ledger, const Rulebook& rules)
{
    std::string text;
    const LineWriter write{rules, text};
    for (const Entry& entry : ledger) {
        text += entry.cause ? std::to_string(*entry.cause) : std::string(absent);
        std::visit(
            [&]<typename Happening>(const Happening& event) {
                write.word(std::get<Kind<Happening>>(eventKinds).id);
                write(event);
            },
            entry.event);
        text += '\n';
    }
    return text;
}

ReadLedger readLedger(const std::string& text, const Rulebook& rules, std::size_t entities)
{
    ReadLedger read;
    std::vector<std::optional<EntryId>> standIns; // By line: its entry, or that of its cause.
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        LineReader reader(line, rules, entities);
        std::optional<EntryId> cause;
        try {
            const auto causeLine = reader.next<std::optional<int>>();
            if (causeLine && *causeLine >= 0 && *causeLine < std::ssize(standIns))
                cause = standIns[*causeLine];
            const auto id = static_cast<EntryId>(read.ledger.size());
            read.ledger.push_back({id, cause, reader.event()});
            standIns.emplace_back(id);
        } catch (const SenselessLine&) {
            ++read.linesLost;
            standIns.push_back(cause);
        }
    }
    return read;
}

} // namespace ratking::campaign
