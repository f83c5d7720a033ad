#pragma once

#include "ui/duel/grip.h"
#include "ui/duel/ringside.h"
#include "ui/stage/frame_timer.h"
#include "ui/stage/screen.h"

namespace ratking::ui {

class AbilityButton;
class AbilityShelf;
class Arena;
class DuelCaptions;
class DuellistCard;
class LogModel;
class LogReader;

/// The screen of a duel, from assigning the abilities to the verdict. It is the duel's clock too:
/// time passes only as the commands that it sends, which its owner must apply at once.
class DuelView : public Screen {
    Q_OBJECT

public:
    explicit DuelView(QWidget* parent = nullptr);

    /// `match` must stay alive until clear(). One that is under way is shown paused.
    void begin(const duel::Match& match, Words words, const QString& backdrop);
    void clear();
    void setHoldToCast(bool hold) { m_grip.setHoldToCast(hold); }

    bool isPaused() const { return m_paused; }
    /// Lets this much of the player's time pass, as each frame does.
    void advance(qreal seconds);

signals:
    void commanded(const ratking::duel::Command& command);
    /// The verdict has been seen.
    void finished();
    void exportRequested(const QString& text);

protected:
    void paintStage(QPainter& painter) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    // In duel_view_input.cpp.
    void act(Action action) override;
    void pickRow(int row) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void addColumn(battle::Slot who);
    void addButtons();
    bool isIn(duel::Match::Phase phase) const { return m_seat && m_seat->match().phase() == phase; }
    void send(const duel::Command& command);
    void follow();
    void arrange();
    void labelButtons();
    void setPaused(bool paused);
    void keepTime();

    // In duel_view_input.cpp.
    void actInDuel(Action action);
    void pressAbility(std::size_t place);
    void releaseAbility(std::size_t place);
    void heedLiftedKey();
    void chooseMember(std::size_t place);
    void assign(battle::MoveId ability);
    void beginDuel();
    void aimAt(battle::Slot who);
    void stepAim(int direction);
    void changeSides();
    void concede();
    void openLog();

    RingsideSeat m_seat;
    Arena* m_arena;
    DuelCaptions* m_captions;
    AbilityShelf* m_shelf;
    std::vector<DuellistCard*> m_cards;      ///< By slot.
    std::vector<AbilityButton*> m_abilities; ///< By slot.
    HintButton* m_logButton = nullptr;
    HintButton* m_speedButton = nullptr;
    HintButton* m_pauseButton = nullptr;
    HintButton* m_concedeButton = nullptr;
    HintButton* m_goOnButton = nullptr;
    LogModel* m_log;
    LogReader* m_reader = nullptr;

    Grip m_grip;
    std::optional<std::size_t> m_liftedKey; ///< Has only just come up.
    qreal m_liftedFor = 0;                  ///< In seconds.
    FrameTimer* m_frames;
    std::optional<duel::Match::Phase> m_arrangedFor;
    std::size_t m_entriesPlayed = 0;
    std::size_t m_entriesLogged = 0;
    qreal m_ticksOwed = 0;
    int m_slowness = 1; ///< Time passes at one over this.
    bool m_paused = false;
    bool m_conceding = false;  ///< Asked for once; the second time does it.
    std::size_t m_member = 0;  ///< Whose ability is being assigned.
    battle::Slot m_otherAim{}; ///< Where the aim last was on the other side.
};

} // namespace ratking::ui
