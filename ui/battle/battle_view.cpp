#include "ui/battle/battle_view.h"

#include "ui/battle/battlefield.h"
#include "ui/battle/count_panel.h"
#include "ui/battle/dice_tray.h"
#include "ui/battle/forecast_panel.h"
#include "ui/battle/grimoire_view.h"
#include "ui/battle/log_reader.h"
#include "ui/battle/log_view.h"
#include "ui/battle/move_panel.h"
#include "ui/battle/order_delegate.h"
#include "ui/battle/overture.h"
#include "ui/battle/party_delegate.h"
#include "ui/battle/stone_view.h"
#include "ui/stage/hint_button.h"
#include "ui/stage/slip_list.h"
#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

constexpr QRectF logPanel{948, 516, 324, 170};

const char* verdictSound(const battle::Board& board)
{
    if (board.result == battle::Result::Retreated)
        return "door";
    return board.result == battle::Result::Defeat && !board.handicap.versus ? "defeat" : "victory";
}

} // namespace

BattleView::BattleView(QWidget* parent)
    : Screen(parent),
      m_presenter(new Presenter(this)),
      m_gauges(new Gauges(m_presenter->entities(), this)),
      m_field(new Battlefield(*m_presenter, *m_gauges, this)),
      m_log(new LogView(m_presenter->log(), 13, this))
{
    setObjectName("battleView");
    setAccessibleName(tr("Battle"));
    setScope(Scope::Battle);
    place(m_field, Battlefield::area);
    connect(m_field, &Battlefield::hovered, this, &BattleView::hoverOver);
    connect(m_field, &Battlefield::clicked, this, &BattleView::pickEntity);
    connect(m_field, &Battlefield::cue, this, &Screen::cue);
    m_log->setObjectName("log");
    m_log->setAccessibleName(tr("Combat log"));
    connect(m_log, &LogView::lineClicked, this, &BattleView::openLog);
    addLists();
    addMovePanel();
    addStone();
    auto* count = new CountPanel(*m_presenter, this);
    place(count, CountPanel::area);
    connect(count, &CountPanel::cue, this, &Screen::cue);
    m_forecast = new ForecastPanel(this);
    placeForecast();

    addButton(Action::Log, "logButton", tr("Log"), {948, 690, 84, 25});
    m_speedButton = addButton(Action::Speed, "speedButton", {}, {1034, 690, 128, 25});
    addButton(Action::Skip, "skipButton", tr("Skip"), {1164, 690, 108, 25});
    addButton(Action::Pause, "menuButton", tr("Menu"), {1174, 38, 92, 24});
    m_backButton = addButton(Action::Cancel, "backButton", tr("Back"), {10, 482, 110, 25});
    m_repeatButton = addButton(Action::Repeat, "repeatButton", tr("Repeat"), {124, 482, 104, 25});
    setSpeed(m_speed);

    m_grimoire = new GrimoireView(this);
    place(m_grimoire, stageRect);
    m_grimoire->setFocusPolicy(Qt::StrongFocus);
    connect(m_grimoire, &GrimoireView::closed, this, &BattleView::keepTime);
    connect(m_grimoire, &Screen::cue, this, &Screen::cue);

    m_overture = new Overture(this);
    place(m_overture, stageRect);

    m_reader = new LogReader(m_presenter->log(), this);
    place(m_reader, stageRect);
    m_reader->setFocusPolicy(Qt::StrongFocus);
    connect(m_reader, &LogReader::closed, this, &BattleView::keepTime);
    connect(m_reader, &LogReader::exportRequested, this, &BattleView::exportRequested);
    connect(m_reader, &Screen::cue, this, &Screen::cue);

    connect(m_presenter, &Presenter::changed, this, &BattleView::follow);
    connect(m_presenter, &Presenter::caughtUp, this, &BattleView::caughtUp);
    connect(m_presenter, &Presenter::leapt, m_gauges, &Gauges::settle);
    connect(&m_frames, &FrameTimer::frame, this, [this](std::chrono::nanoseconds elapsed) {
        advance(std::chrono::duration<qreal>(elapsed).count());
    });
}

void BattleView::addLists()
{
    auto* order = new SlipList(this);
    order->setObjectName("order");
    order->setAccessibleName(tr("Turn order"));
    order->setFlow(QListView::LeftToRight);
    order->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_order = new OrderDelegate(order);
    order->setItemDelegate(m_order);
    order->setModel(&m_presenter->order());
    place(order, {300, 0, 850, 78});
    // A slip is wider while it is the actor's.
    connect(order->model(), &QAbstractItemModel::dataChanged, order, &QListView::doItemsLayout);

    auto* party = new SlipList(this);
    party->setObjectName("party");
    party->setAccessibleName(tr("Party"));
    party->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    party->setItemDelegate(new PartyDelegate(*m_gauges, party));
    m_members = new SideFilter(battle::Side::Party, &m_presenter->entities(), this);
    party->setModel(m_members);
    place(party, {6, 514, 420, 202});
    connect(m_gauges, &Gauges::moved, party, [this, party](battle::Slot who) {
        party->update(m_members->mapFromSource(
            m_presenter->entities().index(static_cast<int>(indexOf(who)))));
    });

    const auto reachEntitiesThrough = [this](SlipList* list, auto slotAt) {
        const auto in = [list, slotAt](int row) { return slotAt(list->model()->index(row, 0)); };
        connect(list, &SlipList::rowHovered, this, [this, in](int row) { hoverOver(in(row)); });
        connect(list, &SlipList::rowClicked, this, [this, in](int row) { pickEntity(in(row)); });
    };
    reachEntitiesThrough(order, [](const QModelIndex& row) { return cardAt<PlaceCard>(row).slot; });
    reachEntitiesThrough(party,
                         [](const QModelIndex& row) { return cardAt<EntityCard>(row).slot; });
}

void BattleView::addMovePanel()
{
    auto* panel = new MovePanel(*m_presenter, this);
    place(panel, MovePanel::area);
    connect(panel, &MovePanel::moveHovered, this, [this](int row) {
        if (!isAiming())
            hoverAt(row);
    });
    connect(panel, &MovePanel::moveClicked, this, &BattleView::pickMove);
    connect(panel, &MovePanel::pageClicked, this, &BattleView::openPage);
    connect(panel, &MovePanel::goClicked, this, &BattleView::confirm);
}

void BattleView::addStone()
{
    auto* stone = new StoneView(*m_presenter, this);
    place(stone, StoneView::area);
    connect(stone, &StoneView::rowClicked, this, &BattleView::pickDie);
    auto* tray = new DiceTray(*m_presenter, this);
    place(tray, DiceTray::area);
    connect(tray, &DiceTray::rowHovered, this, &BattleView::hoverAt);
    connect(tray, &DiceTray::rowClicked, this, &BattleView::pickDie);
    connect(tray, &DiceTray::cue, this, &Screen::cue);
    m_grimoireButton =
        addButton(Action::Glossary, "grimoireButton", tr("Grimoire"), {232, 482, 118, 25});
}

void BattleView::begin(const campaign::Spectacle& fight, Words words, const Staging& staging)
{
    m_reader->hide();
    m_grimoire->hide();
    m_verdictHeard = false;
    m_field->setStaging(staging);
    m_presenter->begin(fight, words);
    m_curtainDown = m_presenter->state() == Presenter::State::Choosing
                    && m_presenter->moment()->board().turn == 1;
    if (isVisible())
        raiseCurtain();
}

void BattleView::succeed(Screen& previous)
{
    if (m_curtainDown && m_speed != BattleSpeed::Instant && !currentLook().reducedMotion)
        m_overture->rip(previous.grab());
}

void BattleView::raiseCurtain()
{
    if (std::exchange(m_curtainDown, false) && m_presenter->moment()
        && m_speed != BattleSpeed::Instant)
        m_field->raiseCurtain();
}

void BattleView::settle()
{
    constexpr qreal longEnough = 5;
    m_curtainDown = false;
    m_overture->finish();
    m_field->settle();
    m_order->advance(longEnough);
}

void BattleView::refresh()
{
    m_presenter->refresh();
}

void BattleView::clear()
{
    m_presenter->clear();
}

void BattleView::setSpeed(BattleSpeed speed)
{
    m_speed = speed;
    const EnumMap<BattleSpeed, QString> labels{
        {tr("Speed 1×"), tr("Speed 2×"), tr("Speed 4×"), tr("Instant")}};
    m_speedButton->setText(labels[speed]);
}

void BattleView::setPaused(bool paused)
{
    m_paused = paused;
    keepTime();
}

void BattleView::advance(qreal seconds)
{
    constexpr EnumMap<BattleSpeed, qreal> rates{{1, 2, 4, 4}};
    const bool busy = m_presenter->state() == Presenter::State::Playing || !m_field->isCalm()
                      || m_order->isShuffling() || m_overture->isVisible();
    if (m_speed == BattleSpeed::Instant)
        m_presenter->skip();
    const qreal played = seconds * (busy ? rates[m_speed] : 1);
    m_presenter->advance(played);
    m_gauges->advance(played);
    m_field->advance(played);
    m_order->advance(played);
    m_overture->advance(played);
    if (!busy)
        m_frames.slowDown();
}

void BattleView::keepTime()
{
    if (isVisible() && !m_paused && m_reader->isHidden() && m_grimoire->isHidden()
        && m_presenter->moment())
        m_frames.start();
    else
        m_frames.stop();
}

/// The panels are those of whoever is picking. Of many enemies, they show four at a time.
void BattleView::showPickers()
{
    const Moment* moment = m_presenter->moment();
    if (!moment || moment->seen.viewer() == battle::Side::Party) {
        m_members->show(battle::Side::Party);
        return;
    }
    constexpr int panels = battle::maxParty;
    const battle::Slot first = moment->board().nativesOf(battle::Side::Enemies)[0];
    const int from = static_cast<int>(first);
    const int actor = std::max(from, static_cast<int>(moment->actor.value_or(first)));
    m_members->show(battle::Side::Enemies, actor - ((actor - from) % panels), panels);
}

void BattleView::addTool(QWidget* tool, const QRectF& box)
{
    place(tool, box);
    tool->stackUnder(m_grimoire);
}

void BattleView::follow()
{
    showPickers();
    m_backButton->setVisible(canGoBack());
    m_grimoireButton->setVisible(hasGrimoire());
    m_repeatButton->setVisible(m_presenter->canRepeat());
    m_forecast->follow(m_presenter->moment());
    placeForecast();
    if (m_presenter->state() == Presenter::State::Over && !std::exchange(m_verdictHeard, true))
        emit cue(verdictSound(m_presenter->moment()->board()));
    keepTime();
}

/// While somebody picks, the forecast takes the foot of the log's panel; in review, the middle one.
void BattleView::placeForecast()
{
    QRectF log = logPanel.adjusted(4, 4, -2, -3);
    QRectF forecast(MovePanel::area.topLeft() + QPointF(0, 2),
                    QSizeF(MovePanel::area.width(), 134));
    // In large type the forecast hangs over the field instead.
    const bool forecasting = menu() && !currentLook().isEnlarged();
    if (forecasting && menu()->actor()) {
        // At least room for two lines, so that the log does not bob as the cursor moves.
        const qreal wanted = m_forecast->heightWanted(logPanel.width());
        forecast = logPanel;
        forecast.setTop(logPanel.bottom() - std::clamp(wanted, 60.0, 76.0));
        log.setBottom(forecast.top() - 2);
    }
    place(m_log, log);
    place(m_forecast, forecast);
    m_forecast->setVisible(forecasting);
}

void BattleView::followLook()
{
    placeForecast();
}

void BattleView::openLog(const QModelIndex& line)
{
    m_reader->open(line);
    keepTime();
}

bool BattleView::hasGrimoire() const
{
    return menu()
           && std::ranges::any_of(
               m_presenter->moment()->board().entities, [](const battle::Entity& entity) {
                   return entity.home == battle::Side::Party && !entity.stone.dice.empty();
               });
}

void BattleView::openGrimoire()
{
    if (hasGrimoire())
        m_grimoire->open(m_presenter->grimoire(), m_presenter->moment()->words);
    keepTime();
}

void BattleView::paintStage(QPainter& painter)
{
    painter.fillRect(stageRect.adjusted(0, 0, 2, 2), theme::ink);
    painter.fillRect(logPanel, theme::panel);
}

void BattleView::showEvent(QShowEvent* /*event*/)
{
    raiseCurtain();
    keepTime();
}

void BattleView::hideEvent(QHideEvent* /*event*/)
{
    m_frames.stop();
}

} // namespace ratking::ui
