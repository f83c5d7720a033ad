#pragma once

#include "core/campaign/playthrough.h"
#include "ui/world/room_view.h"

namespace ratking::ui {

/// Keeps a RoomView showing where a playthrough's party stands.
class RoomPresenter {
public:
    /// `game` must outlive this.
    explicit RoomPresenter(const campaign::Playthrough& game);

    RoomView& view() { return m_view; }
    /// Call this after every command, with what came of it.
    void refresh(const world::Events& events = {});

    /// Whether a conversation is being played over the room. None is in first person.
    bool isBehindTalk() const;
    /// Whether the view has a beat of a cutscene, which wants an Advance once it has caught up.
    bool isActingBeat() const;

private:
    void showFindings();

    const campaign::Playthrough& m_game;
    Words m_words;
    RoomView m_view;
};

} // namespace ratking::ui
