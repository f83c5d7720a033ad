#include "ui/lab/fighter_page.h"

#include "core/lab/design.h"
#include "ui/stage/hint_button.h"
#include "ui/text/term_words.h"

#include <QCollator>

namespace ratking::ui {

using namespace battle;

namespace {

QString lineIdOf(std::string_view id)
{
    return QString::fromStdString(std::string(id));
}

QString capitalised(const Sentence& name)
{
    const QString text = name.plainText();
    return text.left(1).toUpper() + text.mid(1);
}

Notes sheetOf(const Combatant& one, const content::Content& content, const std::string& backdrop)
{
    const Words words(content.texts);
    Role role = one.role;
    role.side = one.side;
    QList<Sentence> kit;
    for (const Orb& orb : one.orbs)
        kit << Sentence(words.name("move", content.rules[orb.move].id), Tone::Term);
    QList<Sentence> worn;
    for (const PassiveId passive : one.passives)
        worn << Sentence(words.name("passive", content.rules[passive].id), Tone::Number);
    for (const Status status : one.statuses)
        worn << terms::name(status);
    const EnumMap<Stat, int>& stats = one.base.stats;
    return Notes()
        .troupe({role}, QString::fromStdString(backdrop))
        .heading(nameOfRole(role, words))
        .facts(
            Sentence::fill(FighterPage::tr("HP %1, AP %2, attack %3, defense %4, speed %5"),
                           {terms::number(one.base.hp), terms::number(one.base.ap),
                            terms::number(stats[Stat::Attack]), terms::number(stats[Stat::Defense]),
                            terms::number(stats[Stat::Speed])}))
        .facts(Sentence::join(kit, ", "))
        .facts(Sentence::join(worn, ", "));
}

template <typename Id>
void offerToo(std::vector<Id>& offered, Id id)
{
    if (std::ranges::count(offered, id) == 0)
        offered.push_back(id);
}

} // namespace

FighterPage::FighterPage(LabBench& bench, std::size_t index, const lab::Acquaintance& met)
    : LinesPage("lab-fighter", tr("Fighter"), tr("Left and Right change a number."),
                [this] { return lines(); }),
      m_bench(bench),
      m_index(index),
      m_met(met),
      m_strideButton(addFootButton(Action::Skip, "strideButton", {})),
      m_moves(met.moves()),
      m_gear(met.gear())
{
}

LinesPage* FighterPage::casting(const lab::Acquaintance& met, const std::string& backdrop,
                                Side side, const std::function<void(const Combatant&)>& take)
{
    auto lines = std::make_shared<QList<Line>>();
    auto* page = new LinesPage("lab-cast", tr("Who?"), tr("Anyone can fight on either side."),
                               [lines] { return *lines; });
    for (const Side home : {side, opposite(side)}) {
        for (const Combatant& kind : home == Side::Party ? met.members() : met.enemies()) {
            lines->append({.id = lineIdOf(kind.role.id),
                           .label = nameOfRole(kind.role, Words(met.content().texts)),
                           .notes = [&kind, &met,
                                     backdrop] { return sheetOf(kind, met.content(), backdrop); },
                           .run =
                               [&kind, take, page] {
                                   take(kind);
                                   emit page->dismissed();
                               },
                           .figure = lineIdOf(kind.role.puppet),
                           .side = home});
        }
    }
    return page;
}

void FighterPage::act(Action action)
{
    if (action != Action::Skip) {
        LinesPage::act(action);
        return;
    }
    m_stride = m_stride == 100 ? 1 : m_stride * 10;
    emit cue("cursor");
    refresh();
}

QList<Line> FighterPage::lines()
{
    m_strideButton->setText(tr("Steps of %1").arg(m_stride));
    const Combatant& one = fighter();
    for (const Orb& orb : one.orbs)
        offerToo(m_moves, orb.move);
    for (const PassiveId passive : one.passives)
        offerToo(m_gear, passive);

    QList<Line> all{
        {.id = "who",
         .label = tr("Who"),
         .detail = nameOfRole(one.role, words()),
         .run = [this] { recast(); }},
        opening("moves", tr("Moves"), one.orbs.size(), &FighterPage::moveLines),
        opening("gear", tr("Gear and passives"), one.passives.size(), &FighterPage::gearLines),
        opening("statuses", tr("Statuses at the start"), one.statuses.size(),
                &FighterPage::statusLines)};
    all << numberLines();
    if (std::ranges::count(m_bench.scenario.setup.combatants, one.side, &Combatant::side) > 1)
        all.append({.id = "remove", .label = tr("Remove"), .run = [this] { remove(); }});
    for (Line& line : all)
        line.notes = [this] { return sheet(); };
    return all;
}

QList<Line> FighterPage::numberLines()
{
    const Combatant& one = fighter();
    QList<Line> all;
    const auto number = [&](const QString& id, const QString& label, int now,
                            const std::function<void(Combatant&, int)>& set) {
        all.append(
            {.id = id, .label = label, .detail = QString::number(now), .step = [=, this](int by) {
                 set(edit(), now + by * m_stride);
                 lab::keepInBounds(edit(), rules());
             }});
    };
    number("hp", tr("HP"), one.base.hp, [](Combatant& it, int to) { it.base.hp = to; });
    number("ap", tr("AP"), one.base.ap, [](Combatant& it, int to) { it.base.ap = to; });
    for (const Stat stat : allOf<Stat>())
        number(lineIdOf(nameOf(stat)), capitalised(terms::name(stat)), one.base.stats[stat],
               [stat](Combatant& it, int to) { it.base.stats[stat] = to; });
    number("start-hp", tr("HP at the start"), one.startHp.value_or(one.base.hp),
           [](Combatant& it, int to) { it.startHp = to; });
    number("start-ap", tr("AP at the start"), one.startAp.value_or(one.base.ap),
           [](Combatant& it, int to) { it.startAp = to; });
    const EnumMap<Stat, QString> levels{
        {tr("Attack level"), tr("Defense level"), tr("Speed level")}};
    for (const Stat stat : allOf<Stat>()) {
        all.append({.id = lineIdOf(nameOf(stat)) + "-level",
                    .label = levels[stat],
                    .detail = terms::signedNumber(one.levels[stat]).plainText(),
                    .step = [this, stat](int by) {
                        edit().levels[stat] += by;
                        lab::keepInBounds(edit(), rules());
                    }});
    }
    return all;
}

Line FighterPage::opening(const QString& id, const QString& label, std::size_t count,
                          QList<Line> (FighterPage::*source)())
{
    return {.id = id, .label = label, .detail = QString::number(count), .run = [=, this] {
                emit pageRequested(new LinesPage("lab-" + id, label, tr("Tick what is wanted."),
                                                 [this, source] { return (this->*source)(); }));
            }};
}

QList<Line> FighterPage::moveLines()
{
    QList<Line> all;
    for (const MoveId move : m_moves) {
        all.append({.id = lineIdOf(rules()[move].id),
                    .label = words().name("move", rules()[move].id),
                    .notes = [this, move] { return Notes().move(move, rules(), words()); },
                    .run =
                        [this, move] {
                            if (!lab::toggle(move, edit(), rules()))
                                emit cue("refuse");
                        },
                    .ticked = std::ranges::count(fighter().orbs, move, &Orb::move) > 0});
    }
    std::ranges::sort(all, QCollator(), &Line::label);
    return all;
}

QList<Line> FighterPage::gearLines()
{
    QList<Line> all;
    for (const PassiveId gear : m_gear) {
        all.append({.id = lineIdOf(rules()[gear].id),
                    .label = words().name("passive", rules()[gear].id),
                    .notes = [this, gear] { return Notes().passive(gear, rules(), words()); },
                    .run =
                        [this, gear] {
                            if (!lab::toggle(gear, edit()))
                                emit cue("refuse");
                        },
                    .ticked = std::ranges::count(fighter().passives, gear) > 0});
    }
    return all;
}

QList<Line> FighterPage::statusLines()
{
    QList<Line> all;
    for (const Status status : allOf<Status>()) {
        const QString name = capitalised(terms::name(status));
        all.append({.id = lineIdOf(nameOf(status)),
                    .label = name,
                    .notes =
                        [this, name, status] {
                            return Notes().heading(name).facts(terms::explain(status, rules()));
                        },
                    .run =
                        [this, status] {
                            if (std::erase(edit().statuses, status) == 0)
                                edit().statuses.push_back(status);
                        },
                    .ticked = std::ranges::count(fighter().statuses, status) > 0});
    }
    return all;
}

Notes FighterPage::sheet() const
{
    return sheetOf(fighter(), m_met.content(), m_bench.backdrop);
}

void FighterPage::recast()
{
    emit pageRequested(
        casting(m_met, m_bench.backdrop, fighter().side, [this](const Combatant& kind) {
            edit() = lab::enlisted(kind, fighter().side, m_bench.scenario.setup, rules());
        }));
}

void FighterPage::remove()
{
    std::vector<Combatant>& all = m_bench.edit().combatants;
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(m_index));
    m_index = 0; // Until it is deleted, the page may still be asked about its rows.
    emit dismissed();
}

} // namespace ratking::ui
