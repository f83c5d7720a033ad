#include "tests/core/duel/ring.h"

#include "core/base/overloaded.h"
#include "core/duel/effect_bars.h"
#include "tests/support/shipped.h"

namespace ratking::test {

const duel::Rules& duelRules()
{
    return shipped().duels;
}

duel::Team plainTeam(const Five& abilities, const duel::Rules& rules)
{
    duel::Team team;
    for (std::size_t place = 0; place < duel::teamSize; ++place) {
        team[place].base = {1000, 1, {{100, 100, 1}}};
        team[place].ability = rules.book.findMove(abilities[place]).value();
    }
    return team;
}

Ring::Ring(const Five& party, const Five& rivals, const duel::Rules& book)
    : Duel(book, plainTeam(party, book), plainTeam(rivals, book), battle::Luck::never())
{
}

void Ring::cast(int caster, int target)
{
    while (!verdict() && whyNot(slot(caster)))
        tick();
    begin(caster, target);
    while (castOf(duel::sideOf(slot(caster))))
        tick();
}

void Ring::wait(battle::Ticks ticks)
{
    for (battle::Ticks i = 0; i < ticks; ++i)
        tick();
}

void Ring::fell(int caster, int target)
{
    while (!verdict() && (*this)[target].up())
        cast(caster, target);
}

std::string Ring::bars(int who) const
{
    const Overloaded idOf{[this](battle::PassiveId mark) { return rules().book[mark].id; },
                          [](battle::Status status) { return std::string(nameOf(status)); }};
    std::string ids;
    for (const duel::EffectBar& bar : duel::effectBarsOf(rules().book, (*this)[who]))
        ids.append(ids.empty() ? "" : " ").append(std::visit(idOf, bar.what));
    return ids;
}

} // namespace ratking::test
