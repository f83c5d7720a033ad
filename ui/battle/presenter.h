#pragma once

#include "core/campaign/spectacle.h"
#include "ui/models/entity_model.h"
#include "ui/models/log_model.h"
#include "ui/models/move_model.h"
#include "ui/models/order_model.h"
#include "ui/models/page_model.h"

namespace ratking::ui {

/// Lets the screen catch up with a battle. A turn resolves at once; this plays its beats one by one
/// and keeps the models at the state played so far. It has no clock: time comes in by advance().
class Presenter : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Idle,     ///< There is no fight, or it is for the fight's owner to proceed.
        Choosing, ///< The models mirror the menu.
        Playing,
        Over, ///< The last beat of the battle has been played.
    };

    explicit Presenter(QObject* parent = nullptr);

    EntityModel& entities() { return m_entities; }
    MoveModel& moves() { return m_moves; }
    const MoveModel& moves() const { return m_moves; }
    PageModel& pages() { return m_pages; }
    OrderModel& order() { return m_order; }
    LogModel& log() { return m_log; }

    /// Shows `fight` as it stands, with its whole log.
    void begin(const campaign::Spectacle& fight, Words words);
    /// Takes in what the fight has done since. It never emits caughtUp() itself.
    void refresh();
    void clear();

    void advance(qreal seconds);
    /// Plays all that is left at once, with no played() for any of it.
    void skip();
    /// Previews a row of the menu without moving the cursor, until the fight next changes.
    void glanceAt(std::optional<int> row);

    State state() const { return m_state; }
    /// Null while there is no fight.
    const Moment* moment() const { return m_moment ? &*m_moment : nullptr; }
    /// The entry that stands directly in the turn and was played last, such as a move.
    const battle::Entry& headline() const { return m_fight->beats()[m_headline].entry; }
    campaign::Grimoire grimoire() const { return m_fight->grimoire(); }
    /// As played so far: it stands full while the strike is shown.
    const std::optional<campaign::InputCount>& count() const { return m_count; }
    /// The presses that would make last turn's picks again. Empty if there is nothing to repeat.
    std::vector<battle::MenuInput> repetition() const;
    bool canRepeat() const;
    /// The move that last primed `who`, among the beats played so far.
    std::optional<battle::MoveId> primerOf(battle::Slot who) const;

signals:
    /// The models have just taken in this entry: animate it.
    void played(const ratking::battle::Entry& entry);
    /// The models have leapt ahead: drop any animation, and show them as they are.
    void leapt();
    /// state() or moment() is new.
    void changed();
    /// A turn has been played out, and the battle goes on.
    void caughtUp();

private:
    bool behind() const { return m_played < m_fight->beats().size(); }
    bool isOver() const;
    void recast(Words words);
    bool opensWithoutTheParty() const;
    void take();
    void leap();
    void finish();
    void enter(State state);

    EntityModel m_entities{this};
    MoveModel m_moves{this};
    PageModel m_pages{this};
    OrderModel m_order{this};
    LogModel m_log{this};

    const campaign::Spectacle* m_fight = nullptr;
    std::optional<BattleWords> m_words;
    battle::SlotMap<QString> m_figures;
    std::optional<Moment> m_moment;
    std::optional<battle::Menu> m_glance;
    std::optional<campaign::InputCount> m_count;
    State m_state = State::Idle;
    std::size_t m_played = 0;
    std::size_t m_headline = 0;
    qreal m_wait = 0;

    /// How far the turn's resolution has been played.
    struct Progress {
        std::optional<battle::Slots> order;
        std::optional<battle::Slot> actor;
        battle::SlotMap<bool> acted;
    } m_turn;
};

} // namespace ratking::ui
