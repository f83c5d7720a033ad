#include "ui/lab/setup_page.h"

#include "core/lab/design.h"
#include "ui/battle/casting.h"
#include "ui/lab/fighter_page.h"
#include "ui/text/battle_words.h"

namespace ratking::ui {

using namespace battle;

namespace {

/// The one that is `by` places on from `now`, going round.
template <typename Value, std::size_t Count>
Value roundFrom(const std::array<Value, Count>& all, const Value& now, int by)
{
    const auto place = std::ranges::find(all, now) - all.begin();
    return all[(place + by + std::ssize(all)) % std::ssize(all)];
}

} // namespace

SetupPage::SetupPage(LabBench& bench, const lab::Acquaintance& met)
    : LinesPage("lab-setup", tr("Set up"),
                tr("Only what you have met is on offer. In the Lab no number is hidden."),
                [this] { return lines(); }),
      m_bench(bench),
      m_met(met)
{
}

QString SetupPage::seatOf(Side side)
{
    return side == Side::Party ? tr("Party played by") : tr("Enemies played by");
}

QString SetupPage::playerOf(Side side, const lab::Seats& seats)
{
    if (side == Side::Enemies)
        return seats.enemiesByHand ? tr("You") : tr("The mind");
    if (!seats.partyBot)
        return tr("You");
    return seats.partyBot == lab::BotKind::Mash ? tr("A hasty bot") : tr("A careful bot");
}

lab::Seats SetupPage::withNextPlayer(Side side, lab::Seats seats, int by)
{
    constexpr std::array<std::optional<lab::BotKind>, 3> bots{std::nullopt, lab::BotKind::Planner,
                                                              lab::BotKind::Mash};
    if (side == Side::Party)
        seats.partyBot = roundFrom(bots, seats.partyBot, by);
    else
        seats.enemiesByHand = !seats.enemiesByHand;
    return seats;
}

QList<Line> SetupPage::lines()
{
    const std::size_t played = m_bench.scenario.turns.size();
    QList<Line> all{{"begin", tr("Begin"),
                     played > 0 ? tr("Turns already played: %1").arg(played) : QString(),
                     [this] { return overview(QString::fromStdString(m_bench.scenario.title)); },
                     [this] { emit beginRequested(); }}};
    for (const Side side : allOf<Side>())
        all << sideLines(side);
    all << luckLines();
    all.append(
        {"save",
         tr("Save as a scenario"),
         {},
         [this] { return overview(tr("A text file that the Lab and ratking-cli can play.")); },
         [this] { emit saveRequested(); }});
    return all;
}

QList<Line> SetupPage::sideLines(Side side)
{
    const Setup& setup = m_bench.scenario.setup;
    const BattleWords words(m_met.content().rules, setup.roles(), Words(m_met.content().texts));
    const SlotMap<QString> figures = castFigures(words.roles());
    const QString id = QString::fromStdString(std::string(nameOf(side)));
    QList<Line> all{
        {.id = id + "-player",
         .label = seatOf(side),
         .detail = playerOf(side, m_bench.seats),
         .notes = [this] { return overview(tr("You can change this at any turn.")); },
         .step = [this,
                  side](int by) { m_bench.seats = withNextPlayer(side, m_bench.seats, by); }}};
    std::size_t count = 0;
    for (const Slot slot : std::span(everySlot).first(setup.combatants.size())) {
        const Combatant& one = setup.combatants[indexOf(slot)];
        if (one.side != side)
            continue;
        ++count;
        all.append({.id = id + '-' + QString::number(count),
                    .label = words.nameOf(slot),
                    .detail = tr("%1 HP").arg(one.startHp.value_or(one.base.hp)),
                    .notes = [this, slot] { return overview({}, slot); },
                    .run = [this, slot] { openFighter(indexOf(slot)); },
                    .figure = figures[slot],
                    .side = side});
    }
    if (count < (side == Side::Party ? maxParty : maxEnemies))
        all.append({id + "-add",
                    side == Side::Party ? tr("Add to the party") : tr("Add an enemy"),
                    {},
                    [this] { return overview({}); },
                    [this, side] { add(side); }});
    return all;
}

QList<Line> SetupPage::luckLines()
{
    const Scenario& scenario = m_bench.scenario;
    const Luck& luck = scenario.setup.luck;
    const auto dice = [this] { return Luck(Dice(m_bench.scenario.seed, DiceStream::Battle)); };
    const auto notes = [this] {
        return overview(tr("With the same dice and the same picks, a battle goes the same way."));
    };
    QList<Line> all{
        {.id = "luck",
         .label = tr("Chances"),
         .detail = luck.dice()             ? tr("Go by the dice")
                   : luck == Luck::never() ? tr("All fail")
                                           : tr("All succeed"),
         .notes = notes,
         .step = [this, dice](int by) {
             Luck& now = m_bench.edit().luck;
             now = roundFrom(std::array{dice(), Luck::never(), Luck::always()}, now, by);
         }}};
    if (luck.dice()) {
        all.append({.id = "seed",
                    .label = tr("Set of dice"),
                    .detail = QString::number(scenario.seed),
                    .notes = notes,
                    .step = [this, dice](int by) {
                        Seed& seed = m_bench.scenario.seed;
                        seed = std::min<Seed>(by < 0 && seed == 0 ? 0 : seed + by, INT64_MAX);
                        m_bench.edit().luck = dice();
                    }});
    }
    all.append({.id = "first-turn",
                .label = tr("First turn"),
                .detail = QString::number(scenario.setup.startTurn),
                .notes = [this] { return overview(tr("Some moves fail until a later turn.")); },
                .step =
                    [this](int by) {
                        int& turn = m_bench.edit().startTurn;
                        turn = std::clamp(turn + by, 1, m_met.content().rules.lastTurn);
                    }});
    return all;
}

Notes SetupPage::overview(const QString& remark, std::optional<Slot> marked) const
{
    const Setup& setup = m_bench.scenario.setup;
    return Notes()
        .troupe(setup.roles(), QString::fromStdString(m_bench.backdrop))
        .rollCall(setup, m_met.content().rules, Words(m_met.content().texts), marked)
        .remark(remark);
}

void SetupPage::add(Side side)
{
    emit pageRequested(
        FighterPage::casting(m_met, m_bench.backdrop, side, [this, side](const Combatant& kind) {
            Setup& setup = m_bench.edit();
            const auto end = std::ranges::upper_bound(setup.combatants, side, {}, &Combatant::side);
            setup.combatants.insert(end, lab::enlisted(kind, side, setup, m_met.content().rules));
        }));
}

void SetupPage::openFighter(std::size_t index)
{
    auto* page = new FighterPage(m_bench, index, m_met);
    connect(page, &LinesPage::pageRequested, this, &LinesPage::pageRequested);
    emit pageRequested(page);
}

} // namespace ratking::ui
