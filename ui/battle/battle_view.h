#pragma once

#include "ui/battle/battle_speed.h"
#include "ui/battle/presenter.h"
#include "ui/battle/ribbons.h"
#include "ui/stage/frame_timer.h"
#include "ui/stage/screen.h"

namespace ratking::ui {

class Battlefield;
class ForecastPanel;
class Gauges;
class GrimoireView;
class HintButton;
class LogReader;
class LogView;
class OrderDelegate;
class Overture;

/// The battle screen. It mirrors a battle, and turns keys and clicks into inputs for its menu.
class BattleView : public Screen {
    Q_OBJECT

public:
    explicit BattleView(QWidget* parent = nullptr);

    /// Shows `fight` as it stands, without replaying it. It must stay alive until clear().
    void begin(const campaign::Spectacle& fight, Words words, const Staging& staging);
    /// Call this after every command that the fight was given.
    void refresh();
    void clear();
    void succeed(Screen& previous) override;
    /// Brings the entrances, and any effects, to their end.
    void settle();

    BattleSpeed speed() const { return m_speed; }
    void setSpeed(BattleSpeed speed);
    /// Holds the playback, as being hidden does too.
    void setPaused(bool paused);
    /// Lets time pass. The view's own timer calls this; a test may too, instead of waiting.
    void advance(qreal seconds);

signals:
    /// To be applied at once, and followed by refresh().
    void commanded(ratking::battle::MenuInput input);
    /// The resolved turn has been played out: proceed, or leave if the battle is over.
    void caughtUp();
    /// The player has chosen another speed.
    void speedChanged(ratking::ui::BattleSpeed speed);
    /// The player wants this text of the log in a file.
    void exportRequested(const QString& text);

protected:
    /// Places a control of a subclass's, under the log and the grimoire.
    void addTool(QWidget* tool, const QRectF& box);

    void paintStage(QPainter& painter) override;
    void followLook() override;
    void act(Action action) override;
    void pickRow(int row) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addLists();
    void addMovePanel();
    void addStone();
    void raiseCurtain();
    void keepTime();
    void follow();
    void showPickers();
    void placeForecast();
    void openLog(const QModelIndex& line);
    bool hasGrimoire() const;
    void openGrimoire();

    const battle::Menu* menu() const;
    bool isAiming() const;
    bool isDrafting() const;
    bool canGoBack() const;
    /// These two are false if a strike has cut in, which ends whatever the press was a part of.
    bool send(battle::MenuInput::Kind kind, int index = 0);
    bool pointAt(int row);
    void hoverAt(int row);
    void confirm();
    void cancel();
    void repeat();
    void pickMove(int row);
    void pickDie(int row);
    void openPage(int firstRow);
    std::optional<int> targetRowOf(battle::Slot who) const;
    void hoverOver(battle::Slot who);
    void pickEntity(battle::Slot who);

    Presenter* m_presenter;
    Gauges* m_gauges;
    Battlefield* m_field;
    LogView* m_log;
    SideFilter* m_members = nullptr;
    ForecastPanel* m_forecast = nullptr;
    HintButton* m_repeatButton = nullptr;
    OrderDelegate* m_order = nullptr;
    Overture* m_overture = nullptr;
    LogReader* m_reader = nullptr;
    GrimoireView* m_grimoire = nullptr;
    HintButton* m_grimoireButton = nullptr;
    HintButton* m_backButton = nullptr;
    HintButton* m_speedButton = nullptr;
    FrameTimer m_frames;
    BattleSpeed m_speed = BattleSpeed::Normal;
    bool m_paused = false;
    bool m_curtainDown = false; ///< The battle is at its start, and has not been seen yet.
    bool m_verdictHeard = false;
};

} // namespace ratking::ui
