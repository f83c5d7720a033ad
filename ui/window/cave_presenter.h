#pragma once

#include "core/campaign/playthrough.h"
#include "ui/cave/cave_view.h"

namespace ratking::ui {

/// Keeps a CaveView showing what a playthrough's party sees, while it explores in first person.
class CavePresenter {
public:
    /// `game` must outlive this.
    explicit CavePresenter(const campaign::Playthrough& game);

    CaveView& view() { return m_view; }
    bool isOn() const;
    /// Call this after every command.
    void refresh();

private:
    const campaign::Playthrough& m_game;
    Words m_words;
    CaveView m_view;
};

} // namespace ratking::ui
