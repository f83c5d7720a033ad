#pragma once

#include "tests/ui/window/sitting.h"

namespace ratking::test {

/// Somebody at the game with one input device. They turn what they want into its real events.
class Player {
public:
    virtual ~Player() = default;

    virtual void sitAt(Sitting& sitting) { m_sitting = &sitting; }
    /// Takes their device with them, before the sitting ends.
    virtual void leave() {}
    /// Does what a bot has asked for, on whichever game screen is in front.
    void perform(const campaign::Command& command);

    /// Takes the row with that id on the menu in front.
    virtual void pick(const QString& id) = 0;
    /// Moves a row of the settings to its last step.
    virtual void turnUp(const QString& id) = 0;
    virtual void goBack() = 0;
    virtual void pause() = 0;

protected:
    virtual void turnPage() = 0;
    virtual void answer(int row) = 0;
    /// Sets out for the next cell of `route`, or any further one; its last is the goal.
    virtual void follow(const std::vector<world::Cell>& route) = 0;
    virtual void fight(const battle::MenuInput& input) = 0;

    Sitting& sitting() const { return *m_sitting; }
    /// Lets the room's time pass until the party stands still.
    void waitForParty() const;

private:
    void walkTo(world::Cell goal);
    void concedeDuel() const;

    Sitting* m_sitting = nullptr;
};

std::unique_ptr<Player> keyboardPlayer();
std::unique_ptr<Player> mousePlayer();
std::unique_ptr<Player> padPlayer();

} // namespace ratking::test
