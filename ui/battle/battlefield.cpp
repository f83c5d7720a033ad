#include "ui/battle/battlefield.h"

#include "ui/battle/count_panel.h"
#include "ui/battle/name_tags.h"
#include "ui/battle/set_pieces.h"
#include "ui/battle/stone_view.h"
#include "ui/stage/art.h"
#include "ui/stage/proof.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

#include <QMouseEvent>

#include <cmath>

namespace ratking::ui {

Battlefield::Battlefield(Presenter& presenter, const Gauges& gauges, QWidget* parent)
    : QWidget(parent),
      m_presenter(presenter),
      m_gauges(gauges),
      m_troupe(presenter.entities()),
      m_choreography(presenter, m_troupe, m_flourishes)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    connect(&presenter.entities(), &EntityModel::modelReset, this, [this] { m_troupe.recast(); });
    connect(&presenter, &Presenter::changed, this, [this] {
        m_troupe.recast();
        m_ribbonsHung = false;
        update();
    });
    connect(&presenter, &Presenter::played, &m_choreography, &Choreography::play);
    connect(&presenter, &Presenter::leapt, this, &Battlefield::settle);
    connect(&m_choreography, &Choreography::cue, this, &Battlefield::cue);
}

void Battlefield::setStaging(const Staging& staging)
{
    m_staging = staging;
    m_ribbonsHung = false;
    m_scenery = Scenery(staging.backdrop);
}

void Battlefield::raiseCurtain()
{
    m_troupe.enter(m_staging.boss);
    if (m_staging.boss)
        setPieces::billBoss(m_flourishes, m_troupe.markOf(*m_staging.boss).body,
                            m_presenter.moment()->words.nameOf(*m_staging.boss), m_staging.epithet);
    emit cue(m_staging.boss ? "boss_enter" : "battle_start");
}

void Battlefield::settle()
{
    m_flourishes.clear();
    m_troupe.settle();
}

void Battlefield::advance(qreal seconds)
{
    m_seconds += seconds;
    m_troupe.advance(seconds);
    m_flourishes.advance(seconds);
    update();
}

QPoint Battlefield::pixelOf(battle::Slot who) const
{
    const Mark& mark = m_troupe.markOf(who);
    return ((mark.tag.isEmpty() ? mark.body : mark.tag).center() * stageScale(this)).toPoint();
}

void Battlefield::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange || event->type() == QEvent::LanguageChange)
        m_ribbonsHung = false;
}

void Battlefield::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!Proof::wantsOnlyWords(painter))
        painter.drawPixmap(0, 0, m_scenery.pictureFor(*this));
    const Moment* moment = m_presenter.moment();
    if (!moment)
        return;

    enterStageUnits(painter, this, rect());
    if (!Proof::wantsOnlyWords(painter))
        m_troupe.paint(painter);
    painter.fillRect(QRectF(0, 0, area.width(), 40),
                     theme::ink); // The threads run up out of sight.
    if (!std::exchange(m_ribbonsHung, true)) {
        hangRibbons();
        m_heading.forget();
    }
    m_heading.paint(painter, {0, 0, area.width(), 56},
                    [&](QPainter& own) { paintHeading(own, m_staging, *moment); });
    paintTags(painter);
    m_ribbons.paint(painter);
    m_aside.paint(painter);
    m_flourishes.paint(painter);
    if (m_presenter.state() == Presenter::State::Over)
        paintVerdict(painter, *moment, m_presenter.headline());
}

/// Over the party's side, and clear of whatever else has come on to the field.
QRectF Battlefield::roomForRibbons() const
{
    QRectF room(QPointF(currentLook().between(30, 10), 82),
                QPointF(currentLook().between(516, 640), 474));
    if (m_presenter.count())
        room.setRight(std::min(room.right(), CountPanel::area.left() - 6));
    for (const EntityCard& card : m_presenter.entities().cards()) {
        const QRectF tag = m_troupe.markOf(card.slot).tag;
        if (tag.left() > CountPanel::area.left() - 20)
            room.setRight(std::min(room.right(), tag.left() - 6));
        else if (!tag.isEmpty()) // It has been charmed over to the party's side.
            room.setBottom(std::min(room.bottom(), tag.top() - 4));
    }
    return room;
}

void Battlefield::hangRibbons()
{
    const Moment& moment = *m_presenter.moment();
    const bool drafting = moment.menu && moment.menu->stage() == battle::Menu::Stage::Draft;
    const QList<Ribbon> warnings = warningsOf(moment);
    const QList<Ribbon> hint = hintOf(m_staging, moment);
    QRectF room = roomForRibbons();
    const QList<Ribbon> reading =
        currentLook().isEnlarged() ? readingOf(m_presenter) : QList<Ribbon>();
    if (currentLook().isEnlarged()) {
        // What is read at every move lies across the party's feet, and leaves their heads clear.
        const qreal spared =
            std::min(3.0, static_cast<qreal>(warnings.size() + 2 * hint.size())) * 52;
        m_aside.hang(reading, room.adjusted(0, spared, 0, 0), Qt::BottomEdge);
        room.setHeight(room.height() - m_aside.box().height() - 5);
        m_ribbons.hang(warnings + hint, room);
    } else {
        // Under other ribbons, the hint would come down over the party's heads.
        m_aside.hang(hint, {524, 82, 366, 160});
        const auto liesUnderHint = [this](const EntityCard& card) {
            const Mark& mark = m_troupe.markOf(card.slot);
            const qreal reach = mark.tag.width() / 2 + 10;
            return card.side == battle::Side::Enemies
                   && m_aside.box().intersects(
                       {mark.crown - QPointF(reach, 40), QSizeF(2 * reach, 44)});
        };
        const bool hintAside =
            !warnings.isEmpty() && !m_presenter.count() && !drafting
            && std::ranges::none_of(m_presenter.entities().cards(), liesUnderHint);
        const bool hintAtFeet = !hintAside && warnings.size() > 1 && !drafting;
        if (!hintAside)
            m_aside.hang(hintAtFeet ? hint : QList<Ribbon>(), room, Qt::BottomEdge);
        m_ribbons.hang(hintAside || hintAtFeet ? warnings : warnings + hint, room);
    }
    if (drafting && (m_ribbons.box() | m_aside.box()).intersects(StoneView::area)) {
        m_aside.hang({}, room);
        m_ribbons.hang(warnings + (reading.isEmpty() ? hint : reading), roomBesideStone());
    }
}

/// Over the enemy's heads.
QRectF Battlefield::roomBesideStone() const
{
    constexpr qreal leastHeight = 110;
    QRectF room(QPointF(StoneView::area.right() + 8, 82), QPointF(1130, area.bottom()));
    for (const EntityCard& card : m_presenter.entities().cards()) {
        if (const Mark& mark = m_troupe.markOf(card.slot); !mark.tag.isEmpty())
            room.setBottom(std::min(room.bottom(), mark.crown.y() - 24));
    }
    room.setHeight(std::max(room.height(), leastHeight));
    return room;
}

void Battlefield::paintTags(QPainter& painter)
{
    for (const EntityCard& card : m_presenter.entities().cards()) {
        if (card.life == battle::Life::Dead)
            continue;
        const Mark& mark = m_troupe.markOf(card.slot);
        const GlidingBar& hp = m_gauges.hp(card.slot);
        Tag& tag = m_tags[card.slot];
        if (const std::pair bar(hp.share(), hp.ghost()); tag.card != card || tag.bar != bar)
            tag = {{}, card, bar};
        if (!mark.tag.isEmpty())
            tag.sticker.paint(painter, mark.tag.adjusted(-2, -2, 2, 4),
                              [&](QPainter& own) { paintNameTag(own, mark, card, hp); });
        // A member's panel shows all that is over their head, so that need not peep out from a
        // ribbon.
        const QRectF overhead(mark.crown - QPointF(24, 44), QSizeF(48, 44));
        const bool covered =
            mark.tag.isEmpty()
            && (m_ribbons.box().intersects(overhead) || m_aside.box().intersects(overhead));
        if (!covered && !m_troupe[card.slot].isTravelling())
            paintCrown(painter, mark, card,
                       currentLook().reducedMotion ? 0 : std::sin(m_seconds * 4));
    }
}

std::optional<battle::Slot> Battlefield::pointedAt(const QMouseEvent& event) const
{
    return m_troupe.at(event.position() / stageScale(this));
}

void Battlefield::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<battle::Slot> who = pointedAt(*event))
        emit hovered(*who);
}

void Battlefield::mousePressEvent(QMouseEvent* event)
{
    const std::optional<battle::Slot> who = pointedAt(*event);
    if (who && event->button() == Qt::LeftButton
        && m_presenter.state() == Presenter::State::Choosing)
        emit clicked(*who);
    else
        event->ignore();
}

} // namespace ratking::ui
