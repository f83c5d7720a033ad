#pragma once

#include "core/battle/draft.h"
#include "core/battle/prospect.h"

namespace ratking::battle {

/// One press in the battle menu. A click is a Point and then a Confirm.
struct MenuInput {
    enum class Kind : std::uint8_t {
        Previous,
        Next,
        Point,   ///< Puts the cursor on row `index`.
        Confirm, ///< Takes the row under the cursor; once all have picked, confirms the turn.
        Cancel,  ///< Leaves the targets, or takes the last pick back.
        Revisit, ///< Takes back the pick of the member in slot `index`.
    };

    Kind kind = Kind::Confirm;
    int index = 0;

    bool operator==(const MenuInput&) const = default;
};

struct MoveOption {
    MoveId move{};
    int apCost = 0;
    std::optional<int> stacks;        ///< Those left; none if unlimited.
    std::optional<Hindrance> refusal; ///< Why it cannot be picked.
    Prospect prospect;                ///< Against its most promising target.
    bool onStone = false; ///< The row is the sigil stone's. Its move is the spell laid, if any.
};

struct TargetOption {
    Slot target{};
    Prospect prospect;
};

/// The party's picking for one turn. Views mirror it, and bots press the same buttons.
/// Under tempo it asks the actor alone, and is confirmed from the start if there is nobody to ask.
class Menu {
public:
    enum class Stage : std::uint8_t { Move, Draft, Target, Review, Confirmed };

    /// Each member's cursor starts on the move in `previous`.
    explicit Menu(const Observation& seen, const Picks& previous = {});

    /// False if the input is refused, which changes nothing.
    bool apply(const MenuInput& input);
    /// Goes on from a board that has changed in mid-choosing. Gives the picks that this has
    /// spoiled, which are taken back.
    Picks reconsider(const Observation& seen);

    Stage stage() const { return m_stage; }
    /// Who is picking, in the Move, Draft and Target stages.
    std::optional<Slot> actor() const { return m_actor; }
    const std::vector<MoveOption>& moves() const { return m_moves; }
    /// For the move under the cursor; empty if it takes no target or cannot be picked.
    const std::vector<TargetOption>& targets() const { return m_targets; }
    int moveCursor() const { return m_moveCursor; }
    int targetCursor() const { return m_targetCursor; }
    /// While dice are being laid on the sigil stone, and while their spell is being aimed.
    const std::optional<Draft>& draft() const { return m_draft; }
    /// Of whichever list the cursor is in.
    int rows() const;
    int cursor() const;

    const Picks& picks() const { return m_picks; }
    /// Of a member's pick as it stands among all the others.
    Prospect prospectOfPick(Slot member) const;

private:
    bool point(int row);
    bool confirm();
    bool takeMove();
    bool cancel();
    bool revisit(Slot member);
    void settle(const Pick& pick);
    void askNext();
    bool canPick(Slot member) const;
    void resume(const Menu& interrupted);
    void ask(Slot member);
    void offer(MoveId move);
    void listTargets();
    Prospect prospectOf(Slot member, const Pick& pick) const;

    // In menu_draft.cpp.
    void openStone();
    bool confirmOnStone();
    void cancelOnStone();
    void showSpell();

    Observation m_seen;
    Picks m_previous;
    Picks m_picks;
    Slots m_pickedInOrder;
    Stage m_stage = Stage::Move;
    std::optional<Slot> m_actor;
    std::vector<MoveOption> m_moves;
    std::vector<TargetOption> m_targets;
    std::optional<Draft> m_draft;
    int m_moveCursor = 0;
    int m_targetCursor = 0;
};

} // namespace ratking::battle

namespace ratking {

template <>
inline constexpr auto enumNames<battle::MenuInput::Kind> =
    names("previous", "next", "point", "confirm", "cancel", "revisit");

} // namespace ratking
