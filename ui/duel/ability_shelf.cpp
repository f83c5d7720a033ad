#include "ui/duel/ability_shelf.h"

#include "ui/battle/badges.h"
#include "ui/battle/passage.h"
#include "ui/duel/duel_look.h"
#include "ui/text/duel_words.h"
#include "ui/text/term_words.h"

#include <QMouseEvent>

namespace ratking::ui {
namespace {

using battle::MoveId;

constexpr QRectF slipsBox{10, 34, 1260, 196};
constexpr int kindCount = enumCount<duel::Kind>;

QRectF shelfColumn(duel::Kind kind)
{
    const qreal width = slipsBox.width() / kindCount;
    return {slipsBox.left() + width * static_cast<int>(kind), slipsBox.top(), width,
            slipsBox.height()};
}

int rowAmong(const std::vector<MoveId>& column, MoveId ability)
{
    return static_cast<int>(std::ranges::find(column, ability) - column.begin());
}

/// A bare shape is a prime that is left, and a shape on a chip is one that is detonated.
void paintPrime(QPainter& painter, QPointF at, battle::PrimeType type, bool detonated)
{
    if (detonated)
        theme::paintSlip(painter, {at - QPointF(17, 13), QSizeF(34, 26)}, colourOf(type),
                         theme::ink, 5);
    paintIcon(painter, iconOf(type), at, 20);
}

} // namespace

AbilityShelf::AbilityShelf(const RingsideSeat& seat, QWidget* parent) : Screen(parent), m_seat(seat)
{
    setObjectName("abilityShelf");
    setMouseTracking(true);
    addButton(Action::Skip, "beginButton", tr("Begin the duel"), {1076, 322, 194, 32});
}

void AbilityShelf::pointAt(MoveId ability)
{
    m_cursor = ability;
    emit pointedAt(ability);
    update();
}

QPoint AbilityShelf::pixelOf(MoveId ability) const
{
    return (slipOf(ability).center() * stageScale(this)).toPoint();
}

void AbilityShelf::act(Action action)
{
    switch (action) {
    case Action::Up: stepCursor(0, -1); break;
    case Action::Down: stepCursor(0, 1); break;
    case Action::Left: stepCursor(-1, 0); break;
    case Action::Right: stepCursor(1, 0); break;
    case Action::Confirm: emit picked(m_cursor); break;
    case Action::Skip: emit beginRequested(); break;
    default: break;
    }
}

void AbilityShelf::stepCursor(int columns, int rows)
{
    int kind = static_cast<int>(rules()[m_cursor].kind);
    const int row = rowAmong(rules().abilitiesOf(rules()[m_cursor].kind), m_cursor);
    std::vector<MoveId> column;
    while (column.empty()) {
        kind = (kind + columns + kindCount) % kindCount;
        column = rules().abilitiesOf(static_cast<duel::Kind>(kind));
    }
    const auto count = static_cast<int>(column.size());
    pointAt(column[(std::min(row, count - 1) + rows + count) % count]);
    emit cue("cursor");
}

QRectF AbilityShelf::slipOf(MoveId ability) const
{
    constexpr std::size_t fewestRows = 4;
    const std::vector<MoveId> others = rules().abilitiesOf(rules()[ability].kind);
    const QRectF column = shelfColumn(rules()[ability].kind);
    const qreal height = column.height() / static_cast<qreal>(std::max(others.size(), fewestRows));
    return {column.left(), column.top() + height * rowAmong(others, ability), column.width() - 2,
            height - 4};
}

std::optional<MoveId> AbilityShelf::abilityAt(const QMouseEvent& event) const
{
    for (std::size_t i = 0; m_seat && i < rules().abilities.size(); ++i) {
        if (slipOf(static_cast<MoveId>(i)).contains(toStage(event.position())))
            return static_cast<MoveId>(i);
    }
    return std::nullopt;
}

void AbilityShelf::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<MoveId> ability = abilityAt(*event); ability && ability != m_cursor) {
        pointAt(*ability);
        emit cue("cursor");
    }
}

void AbilityShelf::mousePressEvent(QMouseEvent* event)
{
    const std::optional<MoveId> ability = abilityAt(*event);
    if (ability && event->button() == Qt::LeftButton)
        emit picked(*ability);
    else
        event->ignore();
}

void AbilityShelf::paintStage(QPainter& painter)
{
    if (!m_seat)
        return;
    for (const duel::Kind kind : allOf<duel::Kind>()) {
        const QRectF column = shelfColumn(kind);
        paintIcon(painter, ring::iconOf(kind), {column.left() + 24, 18}, 22);
        theme::paintLabel(painter, {column.left() + 44, 6, 240, 24},
                          DuelWords::nameOf(kind).toUpper(), theme::titleFont(17), theme::quiet);
        for (const MoveId ability : rules().abilitiesOf(kind))
            paintAbility(painter, ability);
    }
    paintDescription(painter);
    paintLegend(painter);
    const bool armed = m_seat->match().canBegin();
    theme::paintLabel(
        painter, {22, 322, 780, 32},
        armed ? tr("Pick a member, and then an ability for them. Whoever falls takes theirs along.")
              : tr("These five can do no harm, and would lose on the spot."),
        theme::speechFont(18, true), armed ? theme::quiet : theme::enemy);
}

void AbilityShelf::paintAbility(QPainter& painter, MoveId ability) const
{
    const QRectF slip = slipOf(ability);
    const bool current = ability == m_cursor;
    const duel::Team& party = m_seat->match().party();
    const auto* holder = std::ranges::find(party, ability, &duel::Duellist::ability);
    const QColor ground = holder == party.end() ? theme::panel : theme::partyDeep;
    theme::paintSlip(painter, slip, current ? theme::paper : ground);
    ring::paintDial(painter, {slip.left() + 32, slip.center().y()}, slip.height() / 2 - 5,
                    {m_seat->iconOf(ability), theme::rim});
    theme::paintLabel(painter, slip.adjusted(62, 0, -104, 0), m_seat->words().nameOf(ability),
                      theme::titleFont(19), current ? theme::ink : theme::paper);

    const battle::Move& move = rules().book[ability];
    if (const std::optional<battle::PrimeType> prime = move.primes ? move.primes : move.detonates)
        paintPrime(painter, {slip.right() - 80, slip.center().y()}, *prime, !move.primes);
    if (holder != party.end())
        paintFace(painter, {slip.right() - 54, slip.top() + 4, 44, slip.height() - 8},
                  m_seat->figureOf(duel::slotOf(battle::Side::Party, holder - party.begin())),
                  battle::Side::Party);
}

void AbilityShelf::paintLegend(QPainter& painter)
{
    for (const bool detonated : {false, true}) {
        const QPointF at(detonated ? 936 : 830, 338);
        paintPrime(painter, at, battle::PrimeType::Offense, detonated);
        theme::paintLabel(
            painter, {at.x() + (detonated ? 22 : 14), at.y() - 10, detonated ? 110.0 : 70.0, 20},
            detonated ? tr("detonates") : tr("primes"), theme::figureFont(14), theme::quiet);
    }
}

void AbilityShelf::paintDescription(QPainter& painter) const
{
    const QRectF box(10, 234, 1260, 82);
    theme::paintSlip(painter, box, theme::panel, Qt::transparent, 10);
    if (currentLook().isEnlarged()) { // The rest is over the arena, where there is room for it.
        theme::paintLabel(painter, box.adjusted(24, 0, -24, 0), m_seat->words().flavourOf(m_cursor),
                          theme::speechFont(19, true), theme::quiet);
        return;
    }
    const qreal used =
        theme::paintLabel(painter, {box.left() + 24, box.top() + 6, 300, 26},
                          m_seat->words().nameOf(m_cursor), theme::titleFont(22), theme::lamplight);
    theme::paintLabel(painter, {box.left() + 40 + used, box.top() + 6, 880, 26},
                      m_seat->words().flavourOf(m_cursor), theme::speechFont(19, true),
                      theme::quiet);
    const QRectF room = box.adjusted(24, 34, -24, -4);
    Passage::fitted(m_seat->describe(m_cursor), 16, room.size()).paint(painter, room.topLeft());
}

} // namespace ratking::ui
