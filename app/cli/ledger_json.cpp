#include "app/cli/ledger_json.h"

#include "app/cli/console.h"

namespace ratking::cli {
namespace {

using namespace battle::event;

/// Writes each kind of event with ids in place of slots, moves and enumerators.
class EventJson {
public:
    EventJson(const battle::Rulebook& rules, const std::vector<battle::Role>& roles)
        : m_rules(rules),
          m_roles(roles)
    {
    }

    QJsonObject operator()(const TurnBegan& e) const
    {
        return e.whose ? of("turn_began", "turn", e.turn, "whose", *e.whose)
                       : of("turn_began", "turn", e.turn);
    }
    QJsonObject operator()(const LimitNears& e) const
    {
        return of("limit_nears", "turns_left", e.turnsLeft);
    }
    QJsonObject operator()(const Announced& e) const
    {
        return of("announced", "who", e.who, "move", e.pick.move, "target", e.pick.target);
    }
    QJsonObject operator()(const OrderFixed& e) const
    {
        return of("order_fixed", "order", e.order);
    }
    QJsonObject operator()(const Waited& e) const { return of("waited", "who", e.who); }
    QJsonObject operator()(const Skipped& e) const
    {
        return of("skipped", "who", e.who, "status", e.status);
    }
    QJsonObject operator()(const Noticed& e) const
    {
        const battle::Habit& habit = e.habit;
        return of("noticed", "who", e.who, "member", habit.who, "cue", habit.cue, "move",
                  habit.move, "after", habit.after, "about", habit.about, "below", habit.below,
                  "times", habit.times, "chances", habit.chances);
    }
    QJsonObject operator()(const MoveUsed& e) const
    {
        return of("move_used", "who", e.who, "move", e.move, "target", e.target, "instead_of",
                  e.insteadOf);
    }
    QJsonObject operator()(const MoveFailed& e) const
    {
        return of("move_failed", "who", e.who, "move", e.move, "why", e.why);
    }
    QJsonObject operator()(const Paid& e) const
    {
        return of("paid", "who", e.who, "ap", e.ap, "stacks_left", e.stacksLeft);
    }
    QJsonObject operator()(const Detonated& e) const
    {
        return of("detonated", "who", e.who, "prime", e.type, "move", e.move, "by", e.by);
    }
    QJsonObject operator()(const Primed& e) const
    {
        return of("primed", "who", e.who, "prime", e.type, "replaced", e.replaced);
    }
    QJsonObject operator()(const PrimeFaded& e) const
    {
        return of("prime_faded", "who", e.who, "prime", e.type);
    }
    QJsonObject operator()(const Jumped& e) const
    {
        return of("jumped", "who", e.who, "from", e.from);
    }
    QJsonObject operator()(const Damaged& e) const
    {
        return of("damaged", "who", e.who, "amount", e.amount, "kind", e.kind, "element", e.element,
                  "status", e.ailment, "braced", e.braced, "shielded", e.shielded, "by", e.by,
                  "sum", e.sum);
    }
    QJsonObject operator()(const KnockedDown& e) const { return of("knocked_down", "who", e.who); }
    QJsonObject operator()(const Died& e) const { return of("died", "who", e.who); }
    QJsonObject operator()(const DeathFeigned& e) const
    {
        return of("death_feigned", "who", e.who);
    }
    QJsonObject operator()(const Revived& e) const
    {
        return of("revived", "who", e.who, "hp", e.hp);
    }
    QJsonObject operator()(const HpSet& e) const { return of("hp_set", "who", e.who, "hp", e.hp); }
    QJsonObject operator()(const ApChanged& e) const
    {
        return of("ap_changed", "who", e.who, "from", e.from, "to", e.to);
    }
    QJsonObject operator()(const LevelChanged& e) const
    {
        return of("level_changed", "who", e.who, "stat", e.stat, "from", e.from, "to", e.to);
    }
    QJsonObject operator()(const StatusGained& e) const
    {
        return of("status_gained", "who", e.who, "status", e.status);
    }
    QJsonObject operator()(const StatusMissed& e) const
    {
        return of("status_missed", "who", e.who, "status", e.status, "already_had", e.alreadyHad);
    }
    QJsonObject operator()(const StatusLost& e) const
    {
        return of("status_lost", "who", e.who, "status", e.status, "how", e.how);
    }
    QJsonObject operator()(const Braced& e) const
    {
        return of("braced", "who", e.who, "brace", e.brace);
    }
    QJsonObject operator()(const PriorityChanged& e) const
    {
        return of("priority_changed", "who", e.who, "to", e.to);
    }
    QJsonObject operator()(const Linked& e) const
    {
        return of("linked", "who", e.who, "target", e.target);
    }
    QJsonObject operator()(const Boosted& e) const
    {
        return of("boosted", "side", e.side, "element", e.element, "hundredths", e.bonus);
    }
    QJsonObject operator()(const Stored& e) const { return of("stored", "who", e.who); }
    QJsonObject operator()(const Restored& e) const { return of("restored", "who", e.who); }
    QJsonObject operator()(const TurnEnding&) const { return of("turn_ending"); }
    QJsonObject operator()(const WoreOff& e) const
    {
        return of("wore_off", "who", e.who, "move", e.move);
    }
    QJsonObject operator()(const Healed& e) const
    {
        return of("healed", "who", e.who, "amount", e.amount, "by", e.by, "sum", e.sum);
    }
    QJsonObject operator()(const ChargeBegan& e) const
    {
        return of("charge_began", "who", e.who, "move", e.pick.move, "target", e.pick.target);
    }
    QJsonObject operator()(const ChargeBroken& e) const
    {
        return of("charge_broken", "who", e.who, "move", e.move);
    }
    QJsonObject operator()(const Covered& e) const
    {
        return of("covered", "who", e.who, "ward", e.ward);
    }
    QJsonObject operator()(const PassiveGained& e) const
    {
        return of("passive_gained", "passive", e.passive, "who", e.who, "side", e.side);
    }
    QJsonObject operator()(const PassiveLost& e) const
    {
        return of("passive_lost", "passive", e.passive, "who", e.who, "side", e.side);
    }
    QJsonObject operator()(const PassiveRefused& e) const
    {
        return of("passive_refused", "who", e.who, "passive", e.passive);
    }
    QJsonObject operator()(const Resisted& e) const
    {
        return of("resisted", "who", e.who, "status", e.status, "passive", e.passive);
    }
    QJsonObject operator()(const Reacted& e) const
    {
        return of("reacted", "who", e.who, "passive", e.passive);
    }
    QJsonObject operator()(const ChangedSides& e) const
    {
        return of("changed_sides", "who", e.who, "side", e.side);
    }
    QJsonObject operator()(const Summoned& e) const
    {
        return of("summoned", "who", e.who, "by", e.by);
    }
    QJsonObject operator()(const Revealed& e) const { return of("revealed", "who", e.who); }
    QJsonObject operator()(const Leaving& e) const { return of("leaving", "who", e.who); }
    QJsonObject operator()(const Left& e) const { return of("left", "who", e.who); }
    QJsonObject operator()(const DiceRolled& e) const
    {
        return of("dice_rolled", "who", e.who, "sigils", e.sigils, "kept", e.kept);
    }
    QJsonObject operator()(const CountReached& e) const
    {
        return of("count_reached", "who", e.who, "inputs", e.amount, "exposed", e.target);
    }
    QJsonObject operator()(const PickSpoiled& e) const
    {
        return of("pick_spoiled", "who", e.who, "move", e.move);
    }
    QJsonObject operator()(const Talked& e) const
    {
        return of("talked", "who", e.who, "target", e.target);
    }
    QJsonObject operator()(const PhaseBegan& e) const
    {
        return of("phase_began", "who", e.who, "phase", e.phase);
    }
    QJsonObject operator()(const SplitOff& e) const
    {
        return of("split_off", "who", e.who, "by", e.by, "amount", e.amount);
    }
    QJsonObject operator()(const FormTaken& e) const
    {
        return of("form_taken", "who", e.who, "move", e.move);
    }
    QJsonObject operator()(const Recombined& e) const
    {
        return of("recombined", "who", e.who, "by", e.by, "amount", e.amount);
    }
    QJsonObject operator()(const PartTaken& e) const
    {
        return of("part_taken", "who", e.who, "target", e.target);
    }
    QJsonObject operator()(const MoveCopied& e) const
    {
        return of("move_copied", "who", e.who, "move", e.move);
    }
    QJsonObject operator()(const TakenBack& e) const
    {
        return of("taken_back", "who", e.who, "by", e.by, "amount", e.amount);
    }
    QJsonObject operator()(const Expected& e) const
    {
        return of("expected", "who", e.who, "by", e.by, "move", e.move);
    }
    QJsonObject operator()(const Foreseen& e) const
    {
        return of("foreseen", "who", e.who, "by", e.by);
    }
    QJsonObject operator()(const Unforeseen& e) const
    {
        return of("unforeseen", "who", e.who, "by", e.by);
    }
    QJsonObject operator()(const Ended& e) const
    {
        return of("ended", "result", e.result, "how", e.how);
    }

private:
    static QJsonObject of(const char* type) { return {{"type", type}}; }

    template <typename Value, typename... Rest>
    QJsonObject of(const char* type, const char* key, const Value& value, const Rest&... rest) const
    {
        QJsonObject object = of(type, rest...);
        object.insert(QLatin1String(key), json(value));
        return object;
    }

    template <typename Value>
    QJsonValue json(const Value& value) const
    {
        if constexpr (std::is_same_v<Value, battle::Slot>) {
            return idOf(value, m_roles);
        } else if constexpr (std::is_same_v<Value, battle::Sum>) {
            return QJsonObject{{"terms", json(value.terms)}, {"rounding", json(value.rounding)}};
        } else if constexpr (std::is_same_v<Value, battle::Term>) {
            return QJsonObject{{"kind", json(value.kind)},
                               {"value", json(value.value)},
                               {"of", json(value.of)},
                               {"passive", json(value.passive)}};
        } else if constexpr (std::is_same_v<Value, Fraction>) {
            return value.approximately();
        } else if constexpr (std::is_same_v<Value, battle::MoveId>
                             || std::is_same_v<Value, battle::PassiveId>) {
            return toQString(m_rules[value].id);
        } else if constexpr (std::is_enum_v<Value>) {
            return toQString(nameOf(value));
        } else if constexpr (requires { value.has_value(); }) {
            return value ? json(*value) : QJsonValue();
        } else if constexpr (requires { value.begin(); }) {
            QJsonArray list;
            for (const auto& item : value)
                list.append(json(item));
            return list;
        } else {
            return value;
        }
    }

    const battle::Rulebook& m_rules;
    const std::vector<battle::Role>& m_roles;
};

} // namespace

QString idOf(battle::Slot who, const std::vector<battle::Role>& roles)
{
    const std::string& id = roles[indexOf(who)].id;
    const auto before = std::span(roles).first(indexOf(who));
    const auto namesakes = std::ranges::count(before, id, &battle::Role::id);
    return namesakes == 0 ? toQString(id) : toQString(id) + u'#' + QString::number(namesakes + 1);
}

QJsonArray toJson(const battle::Ledger& ledger, const battle::Rulebook& rules,
                  const std::vector<battle::Role>& roles)
{
    QJsonArray entries;
    for (const battle::Entry& entry : ledger) {
        QJsonObject object = std::visit(EventJson(rules, roles), entry.event);
        object["id"] = entry.id;
        object["cause"] = entry.cause ? QJsonValue(*entry.cause) : QJsonValue();
        entries.append(object);
    }
    return entries;
}

} // namespace ratking::cli
