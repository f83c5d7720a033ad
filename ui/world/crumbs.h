#pragma once

#include "core/world/walk.h"
#include "ui/world/actor.h"
#include "ui/world/colouring.h"

#include <deque>
#include <set>

namespace ratking::ui {

/// The crumbs that mark the main way, and the mouse who rides on the leader's shoulder and runs
/// down to eat them. They buy nothing, so the rules know nothing of it.
class Crumbs {
public:
    /// Her puppet, and the part of the leader's that stands for her.
    static constexpr const char* mouse = "tuppence";

    /// She is back on the shoulder at once.
    void recall();
    /// What was eaten in one room is gone from its double too.
    void carryOver(const world::Room& from, const world::Room& to)
    {
        m_eaten[&to] = m_eaten[&from];
    }
    /// She makes for the crumbs that the leader is about to tread on.
    void advance(qreal seconds, const world::Walk& walk, const Actor& leader, QStringList& sounds);

    /// Null while she rides.
    const Actor* forager() const { return m_errand == Errand::Riding ? nullptr : &m_mouse; }
    void paint(const Easel& easel, const world::Room& room, Colouring colouring) const;

private:
    enum class Errand : std::uint8_t { Riding, Eating, Returning };

    bool isLeft(const world::Room& room, world::Cell cell) const;
    bool runTo(QPointF spot, qreal seconds);

    std::map<const world::Room*, std::set<world::Cell>> m_eaten;
    std::deque<world::Cell> m_smelt; ///< In whichever lap the leader came on them.
    Actor m_mouse{QString::fromUtf8(mouse), Actor::Side::Party, {}};
    Errand m_errand = Errand::Riding;
    qreal m_height = 0;
    qreal m_sinceBite = 0;
    qreal m_sinceHeard = 1;
};

} // namespace ratking::ui
