#include "tests/ui/window/player.h"

#include "core/base/overloaded.h"
#include "tests/ui/window/virtual_pad.h"
#include "ui/battle/battlefield.h"
#include "ui/cave/cave_view.h"
#include "ui/input/controls.h"
#include "ui/world/room_view.h"

namespace ratking::test {
namespace {

using campaign::Activity;
using ui::Action;
using world::Cell;
using Press = battle::MenuInput::Kind;

/// The cells that the party would tread on its way to `goal`, and then `goal` itself.
std::vector<Cell> routeTo(Cell goal, const campaign::Playthrough& game)
{
    std::vector<Cell> route;
    world::Walk walk = game.walk();
    world::Events events = walk.apply(world::WalkTo{goal}, game.progress());
    for (;; events = walk.apply(world::Tick{}, game.progress())) {
        const auto* step = events.empty() ? nullptr : std::get_if<world::Stepped>(&events.front());
        if (step)
            route.push_back(step->cell);
        if (events.size() > (step ? 1U : 0U) || walk.isIdle(game.progress()))
            break;
    }
    const bool besideGoal = walk.cell() != goal && walk.cell().toward(walk.facing()) != goal;
    route.push_back(besideGoal ? walk.cell().toward(walk.facing()) : goal);
    return route;
}

/// Plays with whatever can be pressed.
class ButtonPlayer : public Player {
public:
    void pick(const QString& id) override
    {
        const QModelIndex wanted = sitting().row(id);
        QVERIFY2(wanted.isValid(), qPrintable(sitting().front() + " does not offer " + id));
        pointAt(sitting().rows(), wanted.row());
        press(Action::Confirm);
    }
    void turnUp(const QString& id) override
    {
        pick(id);
        for (int i = 0; i < 3; ++i)
            press(Action::Right);
    }
    void goBack() override { press(Action::Cancel); }
    void pause() override { press(Action::Pause); }

protected:
    virtual void press(Action action) const = 0;

    void turnPage() override { press(Action::Confirm); }

    void follow(const std::vector<Cell>& route) override
    {
        const campaign::Playthrough& game = sitting().game();
        const Cell from = game.walk().cell();
        const Cell next = route.front();
        if (sitting().frontAs<ui::CaveView>())
            return feelToward(next);
        const bool wraps = std::abs(next.x - from.x) > 1; // In a room that loops.
        const Action across = (next.x < from.x) != wraps ? Action::Left : Action::Right;
        const Action along = next.y < from.y ? Action::Up : Action::Down;
        press(next.x == from.x ? along : across);
        if (game.activity() == Activity::Exploring && game.walk().stride(0).to == from)
            press(Action::Confirm);
    }

    void fight(const battle::MenuInput& input) override
    {
        if (input.kind != Press::Point) {
            press(input.kind == Press::Cancel ? Action::Cancel : Action::Confirm);
            return;
        }
        // One row nearer; the bot asks again until the cursor is there.
        const battle::Menu& menu = sitting().game().fight()->menu();
        press(input.index < menu.cursor() ? Action::Up : Action::Down);
    }

    void pointAt(const QListView& list, int row) const
    {
        for (int i = 0; i < list.model()->rowCount() && list.currentIndex().row() != row; ++i)
            press(Action::Down);
    }

private:
    /// In first person: turns to the cell, and steps into it or uses what is there.
    void feelToward(Cell next) const
    {
        const campaign::Playthrough& game = sitting().game();
        const Cell from = game.walk().cell();
        for (int turns = 0; turns < 3 && from.toward(game.walk().facing()) != next; ++turns)
            press(Action::Right);
        press(Action::Up);
        if (game.activity() == Activity::Exploring && game.walk().stride(0).to == from)
            press(Action::Confirm);
    }
};

class KeyboardPlayer : public ButtonPlayer {
protected:
    void press(Action action) const override
    {
        const ui::Control key =
            ui::controls().keymap.controlsOf(action, ui::Device::Keyboard).first();
        sitting().press(static_cast<Qt::Key>(key.code()));
    }
    void answer(int row) override { sitting().press(static_cast<Qt::Key>(Qt::Key_1 + row)); }
};

class PadPlayer : public ButtonPlayer {
public:
    void sitAt(Sitting& sitting) override
    {
        Player::sitAt(sitting);
        m_pad.emplace(sitting);
    }
    void leave() override { m_pad.reset(); }

protected:
    void press(Action action) const override
    {
        m_pad->press(*ui::controls().keymap.controlsOf(action, ui::Device::Pad).first().button());
    }
    void answer(int row) override
    {
        pointAt(*sitting().window.stage().front()->findChild<QListView*>("choices"), row);
        press(Action::Confirm);
    }

private:
    std::optional<VirtualPad> m_pad;
};

class MousePlayer : public Player {
public:
    void pick(const QString& id) override
    {
        sitting().clickRow(sitting().rows(), sitting().row(id).row());
    }
    void turnUp(const QString& id) override
    {
        const QRect row = sitting().rows().visualRect(sitting().row(id));
        sitting().click(*sitting().rows().viewport(), {row.width() * 9 / 10, row.center().y()});
    }
    void goBack() override { sitting().clickButton("backButton"); }
    void pause() override
    {
        sitting().clickButton(sitting().frontAs<ui::RoomView>() ? "roomMenu" : "menuButton");
    }

protected:
    void turnPage() override
    {
        if (sitting().game().fight())
            sitting().clickButton("goButton");
        else
            sitting().click(sitting().window, {640, 200});
    }
    void answer(int row) override { sitting().clickRow(*part<QListView>("choices"), row); }

    /// Clicks the furthest cell that is well in sight, and that means only itself to the view.
    void follow(const std::vector<Cell>& route) override
    {
        const auto& view = *sitting().frontAs<ui::RoomView>();
        const QRect inSight = view.rect().adjusted(8, 8, -8, -8);
        for (auto cell = route.rbegin(); cell != route.rend(); ++cell) {
            const QPoint pixel = view.pixelOf(*cell);
            if (!inSight.contains(pixel) || view.childAt(pixel))
                continue;
            sitting().hover(view, pixel);
            if (cell == route.rbegin() || view.cursor().shape() == Qt::ArrowCursor) {
                sitting().click(view, pixel);
                return;
            }
        }
        QFAIL("there is nowhere to click");
    }

    void fight(const battle::MenuInput& input) override
    {
        const battle::Menu& menu = sitting().game().fight()->menu();
        const bool pointing = input.kind == Press::Point;
        if (input.kind == Press::Cancel || !menu.actor()) {
            sitting().clickButton(input.kind == Press::Cancel ? "backButton" : "goButton");
        } else if (menu.stage() == battle::Menu::Stage::Target) {
            const auto& field = *sitting().window.findChild<ui::Battlefield*>();
            const int row = pointing ? input.index : menu.targetCursor();
            reach(field, field.pixelOf(menu.targets()[row].target), pointing);
        } else {
            const QListView& moves = *part<QListView>("moves");
            const int row = pointing ? input.index : menu.moveCursor();
            reach(*moves.viewport(), sitting().wheelTo(moves, row), pointing);
        }
    }

private:
    void reach(const QWidget& widget, const QPoint& at, bool onlyPointing) const
    {
        if (onlyPointing)
            sitting().hover(widget, at);
        else
            sitting().click(widget, at);
    }

    template <typename Widget>
    Widget* part(const char* name) const
    {
        return sitting().window.stage().front()->findChild<Widget*>(name);
    }
};

} // namespace

void Player::perform(const campaign::Command& command)
{
    std::visit(Overloaded{
                   [&](const world::Command& order) {
                       if (const auto* walk = std::get_if<world::WalkTo>(&order))
                           walkTo(walk->cell);
                       waitForParty();
                   },
                   [&](campaign::Advance) { turnPage(); },
                   [&](campaign::Choose choice) { answer(choice.index); },
                   [&](const battle::MenuInput& input) { fight(input); },
                   [&](campaign::Retry) { pick("retry"); },
                   [&](campaign::GoToRest) { pick("rest"); },
                   [&](campaign::GoBack) {
                       pause();
                       pick("way-back");
                   },
                   [](const campaign::TravelTo&) { QFAIL("this player goes on foot"); },
                   [](const campaign::Pencil&) { QFAIL("this player takes no notes"); },
                   // The party screen has tests of its own.
                   [&](const campaign::Arrangement&) {
                       sitting().window.director().play()->carryOut(command);
                   },
                   [&](const duel::Command&) { concedeDuel(); },
                   [&](campaign::SetDifficulty change) {
                       pause();
                       pick("difficulty");
                       pick(QString::fromUtf8(nameOf(change.difficulty)));
                       pick("resume");
                   },
               },
               command);
    if (sitting().front() == "rest")
        pick("go-on");
    if (sitting().front() == "chapter-card")
        pick("begin");
    if (sitting().front() == "notebook" || sitting().front() == "travel")
        goBack();
}

/// Like somebody who cannot play in real time. Duels have tests of their own.
void Player::concedeDuel() const
{
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Y, Qt::Key_Y})
        sitting().press(key);
}

void Player::waitForParty() const
{
    if (auto* view = sitting().frontAs<ui::RoomView>())
        view->advance(std::chrono::seconds(20));
    if (auto* view = sitting().frontAs<ui::CaveView>())
        view->advance(std::chrono::seconds(1));
}

void Player::walkTo(Cell goal)
{
    const campaign::Playthrough& game = sitting().game();
    const world::Room* room = &game.walk().room();
    waitForParty();
    const world::Piece* wanted = game.walk().presentAt(goal, game.progress());
    int strides = 0;
    for (bool onTheWay = true; onTheWay && game.walk().cell() != goal;) {
        QVERIFY2(++strides < 200, qPrintable(QStringLiteral("no nearer %1,%2 in %3 than %4,%5")
                                                 .arg(goal.x)
                                                 .arg(goal.y)
                                                 .arg(room->id.c_str())
                                                 .arg(game.walk().cell().x)
                                                 .arg(game.walk().cell().y)));
        const std::vector<Cell> route = routeTo(goal, game);
        follow(route);
        waitForParty();
        if (wanted && &game.walk().room() == room && game.walk().mover(*wanted))
            goal = game.walk().cellOf({wanted});
        onTheWay = game.activity() == Activity::Exploring && &game.walk().room() == room
                   && route.size() > 1 && std::ranges::count(route, game.walk().cell()) > 0;
    }
}

std::unique_ptr<Player> keyboardPlayer()
{
    return std::make_unique<KeyboardPlayer>();
}

std::unique_ptr<Player> padPlayer()
{
    return std::make_unique<PadPlayer>();
}

std::unique_ptr<Player> mousePlayer()
{
    return std::make_unique<MousePlayer>();
}

} // namespace ratking::test
