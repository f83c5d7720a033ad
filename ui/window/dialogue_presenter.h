#pragma once

#include "core/campaign/playthrough.h"
#include "ui/storage/read_lines.h"
#include "ui/story/dialogue_view.h"
#include "ui/text/script_words.h"

namespace ratking::ui {

/// Hands a DialogueView what is said in a playthrough's conversations.
class DialoguePresenter {
public:
    /// Both must outlive this.
    DialoguePresenter(const campaign::Playthrough& game, ReadLines& read);

    DialogueView& view() { return m_view; }
    /// Call this once after every command that brings on a line, a notice or options.
    void showNext();
    /// Shows the game's history, and its conversation at the last line: for a game that has been
    /// loaded or rolled back.
    void showAfresh();

    /// Whether a line is waiting that the player has never read.
    bool isAtUnread() const;
    /// Call this before every Advance.
    void markRead();

private:
    const story::Line* waitingLine() const;
    void setScene();
    void recount(const campaign::Conversation::Remark& remark);
    void show(const campaign::Conversation::Remark& remark);
    void offer(const std::vector<story::Option>& options);

    const campaign::Playthrough& m_game;
    ReadLines& m_read;
    ScriptWords m_words;
    DialogueView m_view;
    std::optional<std::pair<int, bool>> m_scene; ///< Its number, and whether it is dreamt.
};

} // namespace ratking::ui
