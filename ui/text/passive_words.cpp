#include "ui/text/passive_words.h"

#include "ui/text/step_words.h"
#include "ui/text/term_words.h"

#include <QCoreApplication>

#include <set>

namespace ratking::ui {
namespace {

using namespace battle;

class PassiveWords {
    Q_DECLARE_TR_FUNCTIONS(PassiveWords)

public:
    PassiveWords(const Passive& passive, const Rulebook& rules, const Words& words)
        : m_passive(passive),
          m_setting{rules, words, passive.element}
    {
    }

    Sentence all() const
    {
        QList<Sentence> lines{trait(), amplifier()};
        if (m_passive.expects > 0)
            lines << (m_passive.expects == 1
                          ? tr("Shows the move that it expects of each foe.")
                          : tr("Shows the two moves that it expects of each foe."));
        if (!m_passive.immunities.empty())
            lines << Sentence::fill(tr("Cannot be left %1."), {listOf(m_passive.immunities)});
        for (const Mutator& mutator : m_passive.mutators)
            lines << describe(mutator);
        for (const Trigger& trigger : m_passive.triggers)
            lines << describe(trigger);
        if (m_passive.once)
            lines << tr("Reacts once a battle.");
        if (m_passive.uses)
            lines << Sentence::fill(tr("Uses: %1."), {terms::number(*m_passive.uses)});
        if (m_passive.endsOn)
            lines << Sentence::fill(tr("Ends %1."), {occasion(*m_passive.endsOn)});
        if (m_passive.turns)
            lines << lasting(*m_passive.turns);
        if (m_passive.sparesBosses)
            lines << tr("Has no hold on a boss.");
        return Sentence::join(lines);
    }

private:
    Sentence trait() const
    {
        const EnumMap<Trait, QString> traits{
            {tr("Whoever gave this takes the attacks that single the holder out."),
             tr("Fights for the other side, unless last on its own."),
             tr("Cannot use a move that damages.")}};
        return m_passive.trait ? traits[*m_passive.trait] : QString();
    }

    Sentence amplifier() const
    {
        if (!m_passive.amplifier)
            return {};
        const EnumMap<PassiveKind, QString> kinds{
            {tr("other gear"), tr("innate passives"), tr("marks"), tr("hazards"), tr("weather")}};
        const int times = m_passive.amplifier->times;
        return Sentence::fill(times == 0 ? tr("Is untouched by %1.")
                                         : tr("Feels %1 %n times over.", nullptr, times),
                              {{kinds[m_passive.amplifier->kind], Tone::Term}});
    }

    Sentence describe(const Mutator& mutator) const
    {
        const EnumMap<Quantity, QString> plain{
            {tr("Attack %1."), tr("Defense %1."), tr("Speed %1."), tr("AP costs %1."),
             tr("Hits dealt %1."), tr("Hits taken %1."), tr("Poison, burns and sapping %1."),
             tr("Healing given %1."), tr("Healing received %1.")}};
        const QString elemental = mutator.of == Quantity::HitsDealt ? tr("Hits of %2 dealt %1.")
                                                                    : tr("Hits of %2 taken %1.");
        const Sentence element = terms::name(mutator.element.value_or(Element::None));
        QList<Sentence> lines;
        if (mutator.factor != 100)
            lines << Sentence::fill(mutator.element ? elemental : plain[mutator.of],
                                    {terms::factor(mutator.factor), element});
        if (mutator.perAlly)
            lines << tr("That counts once for each ally who is up.");
        if (mutator.armour != 0)
            lines << Sentence::fill(mutator.element ? tr("Takes %1 off every hit of %2.")
                                                    : tr("Takes %1 off every hit."),
                                    {terms::number(mutator.armour), element});
        StepSetting setting = m_setting;
        setting.onlyUser = mutator.of <= Quantity::ApCost || mutator.of == Quantity::AilmentsTaken;
        return provided(mutator.proviso, Sentence::join(lines), setting);
    }

    Sentence describe(const Trigger& trigger) const
    {
        StepSetting setting = m_setting;
        setting.onlyUser = !concernsAnother(trigger.on);
        StepSetting reaching = setting;
        reaching.onlyUser = setting.onlyUser && !trigger.aim;
        const Sentence steps = Sentence::join({trigger.aim ? describeAim(*trigger.aim) : Sentence(),
                                               describeSteps(trigger.steps, reaching)});
        if (const auto& time = m_setting.rules.realTime; time && trigger.on == Occasion::TurnEnd)
            return Sentence::fill(tr("Every %1: %2"), {terms::seconds(time->pulse),
                                                       provided(trigger.proviso, steps, setting)});
        return Sentence::fill(tr("Reacts %1: %2"),
                              {occasion(trigger.on), provided(trigger.proviso, steps, setting)});
    }

    static bool concernsAnother(Occasion on)
    {
        using enum Occasion;
        return on == Hit || on == Hits || on == Healed || on == Heals || on == Detonates
               || on == AllyFalls || on == Foresees;
    }

    static QString occasion(Occasion on)
    {
        const EnumMap<Occasion, QString> occasions{
            {tr("as a turn starts"), tr("as a turn ends"), tr("on making a move"),
             tr("on being hit"), tr("on taking damage"), tr("on landing a hit"),
             tr("on being healed"), tr("on healing someone"), tr("on detonating"), tr("on bracing"),
             tr("on getting a status"), tr("when a stun or sleep runs out"), tr("on falling"),
             tr("when an ally falls"), tr("when a foe does what was expected")}};
        return occasions[on];
    }

    Sentence lasting(int turns) const
    {
        if (m_setting.rules.realTime)
            return terms::lastingTicks(turns);
        return turns == 0   ? tr("Lasts this turn.")
               : turns == 1 ? tr("Lasts through next turn.")
                            : tr("Lasts %n more turns.", nullptr, turns);
    }

    const Passive& m_passive;
    StepSetting m_setting;
};

} // namespace

Sentence describe(const Passive& passive, const Rulebook& rules, const Words& words)
{
    std::vector<Step> steps;
    for (const Trigger& trigger : passive.triggers)
        steps.insert(steps.end(), trigger.steps.begin(), trigger.steps.end());
    return Sentence::join(
        {PassiveWords(passive, rules, words).all(), describeGiven(steps, rules, words)});
}

Sentence describeGiven(const std::vector<Step>& steps, const Rulebook& rules, const Words& words)
{
    std::set<PassiveId> told;
    QList<Sentence> lines;
    for (const Step& step : steps) {
        const auto* give = std::get_if<effect::Give>(&step.effect);
        if (!give || !told.insert(give->passive).second)
            continue;
        const Passive& given = rules[give->passive];
        lines << Sentence::fill(PassiveWords::tr("(%1: %2)"),
                                {{words.name("passive", given.id), Tone::Term},
                                 PassiveWords(given, rules, words).all()});
    }
    return Sentence::join(lines);
}

} // namespace ratking::ui
