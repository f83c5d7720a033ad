#include "core/lab/nerf.h"

#include "core/base/overloaded.h"
#include "core/mind/reading.h"

#include <utility>

namespace ratking::lab {

using namespace battle;

namespace {

/// Shaves numbers, and keeps the list of those that it has.
class Plane {
public:
    explicit Plane(int strength) : m_strength(strength) {}

    std::vector<Change> changes() const { return m_changes; }

    void raiseCost(Move& move) { shave("ap", move.apCost, 100); }

    void weaken(Move& move)
    {
        std::vector<Step> steps(move.steps.begin(), move.steps.end());
        weaken("", steps, mind::isFor(move, false), mind::isFor(move, true));
        move.steps = steps;
    }

    void weaken(Passive& gear)
    {
        for (std::size_t i = 0; i < gear.mutators.size(); ++i) {
            Mutator& mutator = gear.mutators[i];
            const bool lessIsBetter = mutator.of == Quantity::ApCost
                                      || mutator.of == Quantity::HitsTaken
                                      || mutator.of == Quantity::AilmentsTaken;
            if (lessIsBetter == (mutator.factor < 100))
                shave(keyOf("mutators", i) + "factor", mutator.factor, 100, true);
            shave(keyOf("mutators", i) + "armour", mutator.armour);
        }
        for (std::size_t i = 0; i < gear.triggers.size(); ++i) {
            Trigger& trigger = gear.triggers[i];
            const bool atFoes = trigger.aim
                                    ? trigger.aim != Aim::AllAllies
                                    : trigger.on == Occasion::Hit || trigger.on == Occasion::Hits
                                          || trigger.on == Occasion::Foresees;
            std::vector<Step> steps(trigger.steps.begin(), trigger.steps.end());
            weaken(keyOf("triggers", i), steps, atFoes, !atFoes);
            trigger.steps = steps;
        }
    }

private:
    static std::string keyOf(const std::string& list, std::size_t index)
    {
        return list + '[' + std::to_string(index) + "].";
    }

    void weaken(const std::string& within, std::vector<Step>& steps, bool atFoes, bool atFriends)
    {
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const std::string key = within + keyOf("effects", i);
            if (atFoes && steps[i].on == Whom::Target)
                blunt(key, steps[i].effect);
            if (atFriends || steps[i].on == Whom::User)
                dilute(key, steps[i].effect);
        }
    }

    void blunt(const std::string& key, Effect& harm)
    {
        std::visit(
            Overloaded{[&](effect::Damage& hit) { shave(key + "factor", hit.factor, 0, true); },
                       [&](effect::Jump& jump) { shave(key + "factor", jump.factor, 0, true); },
                       [&](effect::FlatDamage& flat) { shave(key + "amount", flat.amount); },
                       [&](effect::Sap& sap) { shave(key + "percent", sap.share); },
                       [&](effect::DrainAp& drain) { shave(key + "percent", drain.share); },
                       [&](effect::Inflict& inflict) { shave(key + "chance", inflict.chance); },
                       [&](effect::Echo& echo) {
                           if (!echo.heals)
                               shave(key + "percent", echo.share);
                       },
                       [](auto&) {}},
            harm);
    }

    void dilute(const std::string& key, Effect& help)
    {
        std::visit(Overloaded{[&](effect::Heal& heal) { shave(key + "percent", heal.share); },
                              [&](effect::Revive& revive) { shave(key + "percent", revive.share); },
                              [&](effect::RestoreAp& rest) { shave(key + "percent", rest.share); },
                              [&](effect::Echo& echo) {
                                  if (echo.heals)
                                      shave(key + "percent", echo.share);
                              },
                              [](auto&) {}},
                   help);
    }

    /// Brings a number nearer to the value at which it is worth nothing, but never all the way.
    void shave(const std::string& key, int& number, int worthless = 0, bool inHundredths = false)
    {
        const int worth = std::abs(number - worthless);
        const int kept = std::max(1, worth * m_strength / 100);
        if (kept >= worth)
            return;
        const int shaved = worthless + (number > worthless ? kept : -kept);
        m_changes.push_back({key, std::exchange(number, shaved), shaved, inHundredths});
    }

    int m_strength;
    std::vector<Change> m_changes;
};

} // namespace

std::vector<Change> weaken(Rulebook& rules, const std::string& part, Lever lever, int strength)
{
    Plane plane(strength);
    if (const std::optional<MoveId> id = rules.findMove(part)) {
        Move& move = rules.moves[static_cast<std::size_t>(*id)];
        if (lever == Lever::Power)
            plane.weaken(move);
        else
            plane.raiseCost(move);
    } else if (lever == Lever::Power) {
        plane.weaken(rules.passives[static_cast<std::size_t>(rules.findPassive(part).value())]);
    }
    return plane.changes();
}

bool keepsItsNumbers(const content::Content& content, const std::string& part)
{
    const auto name = content.texts.find("move." + part + ".name");
    return name != content.texts.end() && name->second.where.file.ends_with("moves/founding.toml");
}

} // namespace ratking::lab
