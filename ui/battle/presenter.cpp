#include "ui/battle/presenter.h"

#include "core/battle/repeat.h"
#include "ui/battle/casting.h"
#include "ui/battle/pacing.h"

namespace ratking::ui {
namespace {

using namespace battle;

/// Time to take the stage in, before an enemy who has the first turn makes its move.
constexpr qreal curtainSeconds = 1;

/// Whose place in the order this entry is, if it is one.
std::optional<Slot> placeTakenIn(const Entry& entry)
{
    if (const auto* used = entry.as<event::MoveUsed>())
        return used->who;
    if (const auto* began = entry.as<event::ChargeBegan>())
        return began->who;
    if (const auto* failed = entry.as<event::MoveFailed>())
        return failed->who;
    if (const auto* skipped = entry.as<event::Skipped>())
        return skipped->who;
    if (const auto* waited = entry.as<event::Waited>())
        return waited->who;
    return std::nullopt;
}

} // namespace

Presenter::Presenter(QObject* parent) : QObject(parent) {}

void Presenter::begin(const campaign::Spectacle& fight, Words words)
{
    clear();
    Q_ASSERT_X(!fight.beats().empty(), "Presenter::begin", "the fight has no audience");
    m_fight = &fight;
    recast(words);
    m_log.restart(&*m_words);
    if (opensWithoutTheParty()) {
        take();
        m_wait = curtainSeconds;
        enter(State::Playing);
        emit leapt();
        return;
    }
    leap();
    // A turn that was resolved before is handed back by the next advance().
    if (fight.choosing() || isOver())
        finish();
}

void Presenter::refresh()
{
    m_glance.reset();
    if (m_fight && behind())
        enter(State::Playing);
    else if (m_state == State::Choosing)
        enter(State::Choosing);
}

void Presenter::clear()
{
    m_fight = nullptr;
    m_state = State::Idle;
    m_moment.reset();
    m_glance.reset();
    m_count.reset();
    m_played = 0;
    m_wait = 0;
    m_entities.clear();
    m_moves.clear();
    m_pages.clear();
    m_order.clear();
    m_log.restart(nullptr);
    m_words.reset();
    emit changed();
}

void Presenter::advance(qreal seconds)
{
    if (m_state != State::Playing)
        return;
    m_wait -= seconds;
    while (m_state == State::Playing && m_wait <= 0) {
        if (!behind()) {
            finish();
            continue;
        }
        m_wait += pacing::secondsAfter(m_fight->beats(), m_played);
        take();
        enter(State::Playing);
        emit played(m_fight->beats()[m_played - 1].entry);
    }
}

void Presenter::skip()
{
    // The answer to caughtUp() brings the next turn's opening beats, which are skipped too.
    while (m_state == State::Playing) {
        leap();
        finish();
    }
}

void Presenter::glanceAt(std::optional<int> row)
{
    if (m_state != State::Choosing
        || row == (m_glance ? std::optional(m_glance->cursor()) : std::nullopt))
        return;
    m_glance.reset();
    if (row)
        m_glance.emplace(m_fight->choosing()->menu).apply({MenuInput::Kind::Point, *row});
    enter(State::Choosing);
}

bool Presenter::canRepeat() const
{
    const auto choosing = m_state == State::Choosing ? m_fight->choosing() : std::nullopt;
    return choosing && rowToRepeat(choosing->menu, choosing->lastPicks);
}

std::vector<MenuInput> Presenter::repetition() const
{
    const auto choosing = m_state == State::Choosing ? m_fight->choosing() : std::nullopt;
    if (!choosing)
        return {};
    return pressesToRepeat(choosing->menu, choosing->seen, choosing->lastPicks);
}

std::optional<MoveId> Presenter::primerOf(Slot who) const
{
    std::optional<MoveId> underWay;
    std::optional<MoveId> primer;
    for (std::size_t i = 0; i < m_played; ++i) {
        const Entry& entry = m_fight->beats()[i].entry;
        if (const auto* used = entry.as<event::MoveUsed>())
            underWay = used->move;
        else if (const auto* primed = entry.as<event::Primed>(); primed && primed->who == who)
            primer = underWay;
    }
    return primer;
}

bool Presenter::isOver() const
{
    return m_fight->beats().back().after.estimate().result != Result::Ongoing;
}

void Presenter::recast(Words words)
{
    const Observation& latest = m_fight->beats().back().after;
    // Assigned in place, since the log keeps a pointer to the words.
    m_words =
        BattleWords(latest.rules(), m_fight->roles(), words).under(latest.estimate().handicap);
    m_figures = castFigures(m_fight->roles());
}

/// Under tempo the first turn may be an enemy's, which is resolved before anyone has seen it.
bool Presenter::opensWithoutTheParty() const
{
    const auto begins = [](const campaign::Spectacle::Beat& beat) {
        return beat.entry.as<event::TurnBegan>() != nullptr;
    };
    return !m_fight->choosing() && m_fight->beats().front().after.estimate().tempo
           && m_fight->partyPicks() == Picks{}
           && std::ranges::count_if(m_fight->beats(), begins) == 1;
}

void Presenter::take()
{
    const Entry& entry = m_fight->beats()[m_played].entry;
    if (entry.as<event::TurnBegan>())
        m_turn = {};
    if (const auto* fixed = entry.as<event::OrderFixed>())
        m_turn.order = fixed->order;
    if (!entry.cause) {
        m_headline = m_played;
        m_turn.actor = placeTakenIn(entry);
        if (m_turn.actor)
            m_turn.acted[*m_turn.actor] = true;
    }
    if (m_count && entry.as<event::CountReached>())
        m_count->made = m_count->every;
    else if (m_count && entry.as<event::OrderFixed>())
        m_count->made = (m_count->made == m_count->every ? 0 : m_count->made + 1);
    if (entry.as<event::Summoned>() || entry.as<event::SplitOff>())
        recast(m_words->words());
    m_log.append(entry);
    ++m_played;
}

void Presenter::leap()
{
    while (behind())
        take();
    enter(State::Playing);
    emit leapt();
}

void Presenter::finish()
{
    m_wait = 0;
    if (m_fight->choosing()) {
        enter(State::Choosing);
    } else if (isOver()) {
        enter(State::Over);
    } else {
        m_state = State::Idle;
        emit caughtUp();
    }
}

void Presenter::enter(State state)
{
    m_state = state;
    const auto choosing = state == State::Choosing ? m_fight->choosing() : std::nullopt;
    const Observation& seen = choosing ? choosing->seen : m_fight->beats()[m_played - 1].after;
    Moment moment{.words = *m_words,
                  .figures = m_figures,
                  .seen = seen,
                  .order = m_turn.order ? *m_turn.order : seen.comingOrder(),
                  .actor = m_turn.actor,
                  .acted = m_turn.acted};
    if (choosing) {
        moment.menu = &choosing->menu;
        moment.glance = m_glance ? &*m_glance : nullptr;
        m_count = m_fight->count();
        moment.actor = choosing->menu.actor();
        moment.plans = choosing->intents;
    }
    const Picks picks = choosing ? choosing->menu.picks() : m_fight->partyPicks();
    for (const Slot member : seen.estimate().slotsOf(seen.viewer()))
        moment.plans[member] = state == State::Over ? std::nullopt : picks[member];

    m_moment.emplace(moment);
    m_entities.show(moment);
    m_moves.show(moment);
    m_pages.show(moment);
    m_order.show(moment);
    emit changed();
}

} // namespace ratking::ui
