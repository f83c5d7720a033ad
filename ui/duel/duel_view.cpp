#include "ui/duel/duel_view.h"

#include "ui/battle/log_reader.h"
#include "ui/duel/ability_button.h"
#include "ui/duel/ability_shelf.h"
#include "ui/duel/arena.h"
#include "ui/duel/duel_captions.h"
#include "ui/duel/duel_look.h"
#include "ui/duel/duellist_card.h"
#include "ui/stage/hint_button.h"
#include "ui/stage/theme.h"

namespace ratking::ui {

using battle::Slot;
using Phase = duel::Match::Phase;

DuelView::DuelView(QWidget* parent)
    : Screen(parent),
      m_arena(new Arena(m_seat, this)),
      m_captions(new DuelCaptions(m_seat, this)),
      m_shelf(new AbilityShelf(m_seat, this)),
      m_log(new LogModel(this)),
      m_frames(new FrameTimer)
{
    setObjectName("duel");
    setAccessibleName(tr("Duel"));
    setScope(Scope::Duel);
    m_frames->setParent(this);
    place(m_captions, Arena::area);
    place(m_shelf, AbilityShelf::area);
    for (std::size_t slot = 0; slot < 2 * duel::teamSize; ++slot)
        addColumn(static_cast<Slot>(slot));
    addButtons();

    m_reader = new LogReader(*m_log, this);
    place(m_reader, stageRect);
    m_reader->setFocusPolicy(Qt::StrongFocus);
    connect(m_reader, &LogReader::closed, this, &DuelView::keepTime);
    connect(m_reader, &LogReader::exportRequested, this, &DuelView::exportRequested);
    connect(m_reader, &Screen::cue, this, &Screen::cue);

    connect(m_arena, &Arena::clicked, this, &DuelView::aimAt);
    connect(m_arena, &Arena::cue, this, &Screen::cue);
    connect(m_shelf, &AbilityShelf::pointedAt, m_captions, &DuelCaptions::followShelf);
    connect(m_shelf, &AbilityShelf::picked, this, &DuelView::assign);
    connect(m_shelf, &AbilityShelf::beginRequested, this, &DuelView::beginDuel);
    connect(m_shelf, &Screen::cue, this, &Screen::cue);
    connect(&m_grip, &Grip::commanded, this, &DuelView::send);
    connect(&m_grip, &Grip::refused, this, [this] { emit cue("refuse"); });
    connect(m_frames, &FrameTimer::frame, this, [this](std::chrono::nanoseconds elapsed) {
        advance(std::chrono::duration<qreal>(elapsed).count());
    });
}

void DuelView::addColumn(Slot who)
{
    auto* card = m_cards.emplace_back(new DuellistCard(m_seat, who, this));
    place(card, ring::columnOf(who, Arena::area.bottom() + 3, 166));
    connect(card, &QAbstractButton::pressed, this, [this, who] { aimAt(who); });

    auto* ability = m_abilities.emplace_back(new AbilityButton(m_seat, who, this));
    connect(ability, &AbilityButton::hovered, this, [this, who](bool over) {
        m_captions->explain(over ? std::optional(who) : std::nullopt);
        if (over && isIn(Phase::Assigning))
            m_shelf->pointAt(m_seat->duel().abilityOf(who));
    });
    if (duel::sideOf(who) == battle::Side::Party) {
        const std::size_t place = duel::placeOf(who);
        connect(ability, &QAbstractButton::pressed, this, [this, place] { pressAbility(place); });
        connect(ability, &QAbstractButton::released, this,
                [this, place] { releaseAbility(place); });
    } else {
        connect(ability, &QAbstractButton::pressed, this, [this, who] { aimAt(who); });
    }
}

void DuelView::addButtons()
{
    m_pauseButton = addButton(Action::Confirm, "pauseButton", {}, {708, 9, 108, 26});
    m_speedButton = addButton(Action::Speed, "speedButton", {}, {818, 9, 144, 26});
    m_logButton = addButton(Action::Log, "logButton", tr("Log"), {964, 9, 76, 26});
    m_concedeButton = addButton(Action::Concede, "concedeButton", {}, {1042, 9, 134, 26});
    addButton(Action::Pause, "menuButton", tr("Menu"), {1178, 9, 92, 26});
    m_goOnButton = addButton(Action::Confirm, "goOnButton", tr("Go on"), {580, 183, 120, 28});
}

void DuelView::begin(const duel::Match& match, Words words, const QString& backdrop)
{
    clear();
    m_seat.emplace(match, words, backdrop);
    m_log->restart(&m_seat->words());
    m_entriesPlayed = match.duel().ledger().size();
    m_entriesLogged = 0;
    m_ticksOwed = 0;
    m_otherAim = {};
    m_arena->recast();
    chooseMember(0);
    for (DuellistCard* card : m_cards)
        card->settle();
}

void DuelView::clear()
{
    m_reader->hide();
    m_log->restart(nullptr);
    m_grip.open();
    m_seat.reset();
    m_arrangedFor.reset();
    keepTime();
}

void DuelView::advance(qreal seconds)
{
    if (!m_seat || m_paused)
        return;
    // This frame's own time is not counted, as one slow frame can fall between a repeat's halves.
    constexpr qreal repeatGap = 0.04;
    if (std::exchange(m_liftedFor, m_liftedFor + seconds) >= repeatGap)
        heedLiftedKey();
    if (isIn(Phase::Running)) {
        seconds /= m_slowness;
        m_ticksOwed += seconds * battle::ticksPerSecond;
        for (; m_ticksOwed >= 1 && isIn(Phase::Running); m_ticksOwed -= 1) {
            send({duel::Command::Kind::Wait, 1});
            m_grip.follow(m_seat->duel());
        }
        m_seat->setBetweenTicks(m_ticksOwed);
    }
    m_arena->advance(seconds);
    for (const Slot who : m_seat->duel().board().allSlots()) {
        m_cards[indexOf(who)]->advance(seconds);
        // A long cooldown moves too slowly to need more frames than it gets from the ticks.
        if (m_seat->growthOf(who) || m_seat->duel().whyNot(who) == duel::Obstacle::GlobalCooldown)
            m_abilities[indexOf(who)]->update();
    }
}

void DuelView::send(const duel::Command& command)
{
    emit commanded(command);
    follow();
}

void DuelView::follow()
{
    const battle::Ledger& ledger = m_seat->duel().ledger();
    if (m_seat->isAssigning())
        m_entriesPlayed = ledger.size();
    for (; m_entriesPlayed < ledger.size(); ++m_entriesPlayed)
        m_arena->play(ledger[m_entriesPlayed].event);

    const std::optional<std::size_t> lit = m_seat->isAssigning() ? m_member : m_grip.waiting();
    for (std::size_t slot = 0; slot < m_cards.size(); ++slot) {
        m_cards[slot]->follow();
        m_abilities[slot]->follow(lit == slot);
    }
    m_arena->update();
    m_shelf->update();
    if (std::exchange(m_arrangedFor, m_seat->match().phase()) != m_seat->match().phase())
        arrange();
}

/// While abilities are assigned, the arena and the buttons slide up to make room for the shelf.
void DuelView::arrange()
{
    const bool assigning = isIn(Phase::Assigning);
    const qreal buttonsTop = (assigning ? AbilityShelf::area.top() : stageRect.bottom() - 4)
                             - AbilityButton::stageHeight;
    place(m_arena,
          Arena::area.translated(0, assigning ? buttonsTop - 3 - Arena::area.height() : 0));
    for (const Slot who : m_seat->duel().board().allSlots()) {
        m_cards[indexOf(who)]->setVisible(!assigning);
        place(m_abilities[indexOf(who)],
              ring::columnOf(who, buttonsTop, AbilityButton::stageHeight));
    }
    m_shelf->setVisible(assigning);
    m_logButton->setVisible(!assigning);
    m_goOnButton->setVisible(isIn(Phase::Over));
    for (HintButton* button : {m_pauseButton, m_speedButton, m_concedeButton})
        button->setVisible(isIn(Phase::Running));
    // A duel that is met half way through waits for the player to find their bearings.
    setPaused(m_seat->duel().now() > 0);
}

void DuelView::labelButtons()
{
    m_pauseButton->setText(m_paused ? tr("Resume") : tr("Pause"));
    m_concedeButton->setText(m_conceding ? tr("Really?") : tr("Concede"));
    m_speedButton->setText(m_slowness == 1   ? tr("Full speed")
                           : m_slowness == 2 ? tr("Half speed")
                                             : tr("Quarter speed"));
}

void DuelView::setPaused(bool paused)
{
    m_paused = paused && isIn(Phase::Running);
    m_conceding = false;
    heedLiftedKey();
    m_captions->setPaused(m_paused);
    labelButtons();
    keepTime();
    if (isIn(Phase::Running) && !m_paused)
        m_grip.follow(m_seat->duel());
}

void DuelView::keepTime()
{
    if (m_seat && isVisible() && !m_paused && m_reader->isHidden())
        m_frames->start();
    else
        m_frames->stop();
}

void DuelView::paintStage(QPainter& painter)
{
    painter.fillRect(stageRect.adjusted(0, 0, 2, 2), theme::ink);
}

void DuelView::showEvent(QShowEvent* /*event*/)
{
    keepTime();
}

void DuelView::hideEvent(QHideEvent* /*event*/)
{
    m_grip.open();
    setPaused(true);
    m_frames->stop();
}

} // namespace ratking::ui
