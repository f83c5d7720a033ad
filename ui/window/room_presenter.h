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
    /// Call this after every command.
    void refresh();

private:
    const campaign::Playthrough& m_game;
    Words m_words;
    RoomView m_view;
};

} // namespace ratking::ui
