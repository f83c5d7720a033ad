#include "ui/battle/troupe.h"

#include <QLineF>

#include <numeric>

namespace ratking::ui {

void Troupe::recast()
{
    const std::vector<EntityCard>& cards = m_entities.cards();
    m_hasNews = true;
    bool changed = cards.size() != m_performers.size();
    if (cards.size() < m_performers.size())
        m_performers.clear();
    const std::size_t veterans = m_performers.size();
    for (std::size_t i = 0; i < cards.size(); ++i) {
        if (i < veterans)
            changed = m_performers[i].dress(cards[i]) || changed;
        else
            m_performers.emplace_back(cards[i], 0.37 * static_cast<qreal>(i + 1));
    }
    if (!changed)
        return;

    // A rat cannot ride on a shoulder and stand in the line as well.
    for (Performer& performer : m_performers) {
        for (const EntityCard& other : cards)
            performer.leaveOut(other.figure);
    }
    takeMarks();
    for (std::size_t i = veterans; i < cards.size(); ++i)
        m_performers[i].enter(0, 8);
    if (veterans == 0)
        settle();
}

void Troupe::takeMarks()
{
    EnumMap<battle::Side, QList<QRectF>> figures;
    for (const Performer& performer : m_performers) {
        if (!performer.hasRejoined())
            figures[performer.side()] << performer.bounds();
    }
    Formation formation = formUp(figures[battle::Side::Party], figures[battle::Side::Enemies]);
    for (const EntityCard& card : m_entities.cards()) {
        Performer& performer = m_performers[indexOf(card.slot)];
        if (card.partOf) {
            performer.setMark(markOf(*card.partOf));
            continue;
        }
        const bool onTheLeft = performer.side() == battle::Side::Party;
        Mark mark = (onTheLeft ? formation.party : formation.enemies).takeFirst();
        // A tag goes with an enemy, on whichever side it fights.
        if (card.side == battle::Side::Party)
            mark.tag = {};
        else if (onTheLeft)
            mark.tag = {mark.body.center().x() - 64, mark.feet.y() - 30, 128, 40};
        performer.setMark(mark);
    }

    m_backToFront.resize(m_performers.size());
    std::iota(m_backToFront.begin(), m_backToFront.end(), 0);
    std::ranges::stable_sort(m_backToFront, {},
                             [this](std::size_t i) { return m_performers[i].mark().feet.y(); });
}

void Troupe::enter(std::optional<battle::Slot> star)
{
    for (const EntityCard& card : m_entities.cards()) {
        Performer& performer = m_performers[indexOf(card.slot)];
        if (card.slot == star) {
            performer.enter(0.5, 4);
            performer.perform({{Pose::Idle, 1.4}, {Pose::WindUp, 0.4}, {Pose::Cast, 1}});
        } else if (card.side == battle::Side::Party) {
            performer.enter(0.1, 5);
        } else {
            performer.enter(0.3 + 0.06 * static_cast<qreal>(indexOf(card.slot) % 6), 9);
        }
    }
}

void Troupe::emerge(battle::Slot facet, battle::Slot from)
{
    m_performers[indexOf(facet)].stepOutOf(m_performers[indexOf(from)]);
}

void Troupe::perform(battle::Slot who, const QList<Gesture>& gestures)
{
    m_performers[indexOf(who)].perform(gestures);
}

void Troupe::advance(qreal seconds)
{
    const qreal held = std::min(m_held, seconds);
    m_held -= held;
    const std::vector<EntityCard>& cards = m_entities.cards();
    for (const EntityCard& card : cards) {
        Performer& performer = m_performers[indexOf(card.slot)];
        performer.advance(card, seconds - held);
        if (card.acting)
            performer.takeStill(card);
    }

    // Turning every part of twenty puppets would be most of a frame, so they take turns. At rest
    // there are fewer frames, with less else in them; after news, the panels need the time.
    const bool afterNews = std::exchange(m_hasNews, false);
    const std::size_t inACrowd = afterNews ? 0 : 4;
    const std::size_t inAction = cards.size() > 10 ? inACrowd : 6;
    const std::size_t stillsInAFrame = seconds > 0.04 && !afterNews ? 10 : inAction;
    for (std::size_t i = 0; i < std::min(stillsInAFrame, cards.size()); ++i) {
        m_nextStill = (m_nextStill + 1) % cards.size();
        m_performers[m_nextStill].takeStill(cards[m_nextStill]);
    }
}

void Troupe::settle()
{
    m_held = 0;
    for (const EntityCard& card : m_entities.cards())
        m_performers[indexOf(card.slot)].settle(card);
}

bool Troupe::isTravelling() const
{
    return std::ranges::any_of(m_performers, &Performer::isTravelling);
}

std::optional<battle::Slot> Troupe::at(QPointF point) const
{
    std::optional<battle::Slot> found;
    qreal nearest = 0;
    for (const EntityCard& card : m_entities.cards()) {
        const Mark& mark = markOf(card.slot);
        if (card.life == battle::Life::Dead)
            continue;
        if (mark.tag.contains(point))
            return card.slot;
        // Where figures overlap, the point belongs to the one whose middle it is nearest.
        const qreal distance = QLineF(point, mark.body.center()).length();
        if (mark.body.contains(point) && (!found || distance < nearest)) {
            found = card.slot;
            nearest = distance;
        }
    }
    return found;
}

void Troupe::paint(QPainter& painter) const
{
    for (const std::size_t i : m_backToFront)
        m_performers[i].paint(painter, m_entities.cards()[i]);
}

} // namespace ratking::ui
