#include "core/campaign/replay.h"

#include "core/base/input_limits.h"
#include "core/base/spelling.h"
#include "core/campaign/ledger_text.h"
#include "core/campaign/line_words.h"
#include "core/campaign/setup_json.h"

namespace ratking::campaign {

/// Found by line::LineReader and line::LineWriter.
template <typename Record, typename Visit>
    requires std::is_same_v<std::remove_const_t<Record>, Look>
void forEachField(Record& look, const Visit& visit)
{
    std::apply([&](auto&... fields) { (visit(fields), ...); },
               std::tie(look.entry, look.who, look.life, look.hp, look.fullHp, look.ap, look.fullAp,
                        look.levels.values[0], look.levels.values[1], look.levels.values[2],
                        look.statuses, look.prime));
}

namespace {

using namespace battle;

constexpr std::string_view replayFormatName = "ratking-replay";

constexpr std::tuple deedKinds{
    line::Kind<deed::Begin>{"begin"},       line::Kind<deed::Expect>{"expect"},
    line::Kind<deed::GiveReason>{"reason"}, line::Kind<deed::Announce>{"announce"},
    line::Kind<deed::Strike>{"strike"},     line::Kind<deed::Spoil>{"spoil"},
    line::Kind<deed::Resolve>{"picks"},     line::Kind<deed::ShiftLevel>{"shift_level"},
    line::Kind<deed::Reveal>{"reveal"},     line::Kind<deed::CallOff>{"call_off"},
};
static_assert(std::tuple_size_v<decltype(deedKinds)> == std::variant_size_v<Deed>);

template <typename Item, typename Write>
Json linesFor(const std::vector<Item>& items, const Rulebook& rules, const Write& write)
{
    Json lines = Json::array();
    for (const Item& item : items) {
        std::string words;
        write(line::LineWriter{rules, words}, item);
        lines.push_back(words.substr(1));
    }
    return lines;
}

/// The ids of the moves, or of the passives, that a replay names anywhere.
template <typename Id>
std::set<std::string> idsNamedIn(const Replay& replay, const Rulebook& rules)
{
    std::vector<Id> found;
    for (const Combatant& one : replay.record.setup.combatants) {
        gather(one.orbs, found);
        gather(one.stone.words, found);
        gather(one.passives, found);
    }
    for (const Deed& deed : replay.record.deeds)
        std::visit([&](const auto& kind) { gather(kind, found); }, deed);
    for (const Entry& entry : readLedger(replay.ledger, rules, replay.roles.size()).ledger)
        std::visit([&](const auto& kind) { gather(kind, found); }, entry.event);
    std::set<std::string> ids;
    for (const Id id : found)
        ids.insert(rules[id].id);
    return ids;
}

[[noreturn]] void refuseLine(const JsonField& json)
{
    json.refuse(RK_PHRASE("Replay", "this line makes no sense here"));
}

class ReplayReader {
public:
    explicit ReplayReader(const Rulebook& rules) : m_rules(rules) {}

    Replay read(const JsonField& json)
    {
        if (!json.raw().contains("format") || json["format"].raw() != replayFormatName)
            json.refuse(RK_PHRASE("Replay", "this is not a Ratking replay"));
        if (json["version"].count() > replayFormatVersion)
            json["version"].refuse(
                RK_PHRASE("Replay", "this replay is from a newer version of Ratking (format %1)")
                    .arg(json["version"].count()));
        m_replay.bill = {json["kind"].choice<Bill::Kind>(), json["title"].text(),
                         json["encounter"].text(), json["room"].text(), idIn(json["backdrop"])};
        readVocabulary(json);
        m_replay.record.setup = readSetup(json["setup"], rules());
        m_replay.roles = m_replay.record.setup.roles();
        for (const JsonField& role : json["newcomers"].items(maxEntities - m_replay.roles.size()))
            m_replay.roles.push_back(readRole(role));
        for (Role& role : m_replay.roles) {
            if (!isContentId(role.puppet))
                role.puppet.clear();
        }
        for (const JsonField& words : json["commands"].items(limits::replayLines))
            m_replay.record.deeds.push_back(
                readLine(words, [](line::LineReader& in) { return in.oneOf<Deed>(deedKinds); }));
        readLooks(json["looks"]);
        readEntries(json["ledger"]);
        return std::move(m_replay);
    }

private:
    const Rulebook& rules() const { return m_replay.vocabulary(m_rules); }

    /// It will name a picture, so it must not be a path.
    static std::string idIn(const JsonField& json)
    {
        return isContentId(json.text()) ? json.text() : std::string();
    }

    void readVocabulary(const JsonField& json)
    {
        constexpr std::size_t mostIds = 1000;
        std::shared_ptr<Rulebook> extended;
        const auto missing = [&](const JsonField& id) -> Rulebook& {
            if (!extended)
                m_replay.standIns = extended = std::make_shared<Rulebook>(m_rules);
            m_replay.missing.push_back(id.text());
            return *extended;
        };
        for (const JsonField& id : json["moves"].items(mostIds)) {
            if (!rules().findMove(id.text()))
                missing(id).moves.push_back({id.text()});
        }
        for (const JsonField& id : json["passives"].items(mostIds)) {
            if (!rules().findPassive(id.text()))
                missing(id).passives.push_back({id.text()});
        }
    }

    template <typename Read>
    std::invoke_result_t<Read, line::LineReader&> readLine(const JsonField& json, Read read) const
    {
        try {
            line::LineReader reader(json.text(), rules(), m_replay.roles.size());
            return read(reader);
        } catch (const line::SenselessLine&) {
            refuseLine(json);
        }
    }

    void readLooks(const JsonField& list)
    {
        constexpr int largest = 1'000'000;
        const auto fits = [](int now, int full) {
            return now >= 0 && now <= full && full > 0 && full <= largest;
        };
        m_arrivals.assign(m_replay.record.setup.combatants.size(), 0);
        for (const JsonField& words : list.items(limits::replayLines)) {
            const Look look = readLine(words, [](line::LineReader& in) { return in.next<Look>(); });
            if (look.entry < (m_replay.looks.empty() ? 0 : m_replay.looks.back().entry)
                || indexOf(look.who) > m_arrivals.size() || !fits(look.hp, look.fullHp)
                || !fits(look.ap, look.fullAp))
                refuseLine(words);
            if (indexOf(look.who) == m_arrivals.size())
                m_arrivals.push_back(look.entry);
            m_replay.looks.push_back(look);
        }
    }

    void readEntries(const JsonField& list)
    {
        const std::vector<JsonField> lines = list.items(limits::replayLines);
        if (lines.empty())
            list.refuse(RK_PHRASE("Replay", "the replay has no turn in it"));
        for (EntryId id = 0; id < std::ssize(lines); ++id) {
            const auto present = std::ranges::upper_bound(m_arrivals, id) - m_arrivals.begin();
            const ReadLedger one = readLedger(lines[id].text(), rules(), present);
            if (one.ledger.size() != 1 || lines[id].text().find('\n') != std::string::npos
                || (id == 0 && !one.ledger[0].as<event::TurnBegan>()))
                refuseLine(lines[id]);
            m_replay.ledger.append(lines[id].text()).append("\n");
        }
    }

    const Rulebook& m_rules;
    Replay m_replay;
    std::vector<EntryId> m_arrivals; ///< By slot: the entry from which it is on the board.
};

} // namespace

std::string saveReplay(const Replay& replay, const Rulebook& rules)
{
    const Rulebook& known = replay.vocabulary(rules);
    Json newcomers = Json::array();
    for (std::size_t i = replay.record.setup.combatants.size(); i < replay.roles.size(); ++i)
        newcomers.push_back(toJson(replay.roles[i]));
    Json ledger = Json::array();
    std::istringstream entries(replay.ledger);
    for (std::string entry; std::getline(entries, entry);)
        ledger.push_back(entry);
    const auto command = [](const line::LineWriter& out, const Deed& deed) {
        out.oneOf(deed, deedKinds);
    };
    const auto look = [](const line::LineWriter& out, const Look& each) { out(each); };

    const Json json{{"format", replayFormatName},
                    {"version", replayFormatVersion},
                    {"kind", nameOf(replay.bill.kind)},
                    {"title", replay.bill.title},
                    {"encounter", replay.bill.encounter},
                    {"room", replay.bill.room},
                    {"backdrop", replay.bill.backdrop},
                    {"moves", idsNamedIn<MoveId>(replay, known)},
                    {"passives", idsNamedIn<PassiveId>(replay, known)},
                    {"setup", toJson(replay.record.setup, known)},
                    {"newcomers", newcomers},
                    {"commands", linesFor(replay.record.deeds, known, command)},
                    {"ledger", ledger},
                    {"looks", linesFor(replay.looks, known, look)}};
    return json.dump(0, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::optional<Replay> loadReplay(const SourceFile& file, const Rulebook& rules,
                                 Diagnostics& problems)
{
    const std::optional<std::string> text = decodeText(file, problems);
    if (!text)
        return std::nullopt;
    try {
        const JsonDocument document(file.name, *text);
        return ReplayReader(rules).read(JsonField(document));
    } catch (const BadJson& bad) {
        problems.push_back(bad.problem);
        return std::nullopt;
    }
}

} // namespace ratking::campaign
