#pragma once

#include "core/campaign/playthrough.h"
#include "ui/story/dialogue_view.h"
#include "ui/text/script_words.h"

namespace ratking::ui {

/// Hands a DialogueView what is said in a playthrough's conversations.
class DialoguePresenter {
public:
    /// `game` must outlive this. If it is in a conversation, as a loaded game may be, that is shown
    /// at its last line with the earlier ones in the history.
    explicit DialoguePresenter(const campaign::Playthrough& game);

    DialogueView& view() { return m_view; }
    /// Call this once after every command that brings on a line, a notice or options.
    void showNext();

private:
    void setScene();
    void show(const campaign::Conversation::Remark& remark);
    void offer(const std::vector<story::Option>& options);

    const campaign::Playthrough& m_game;
    ScriptWords m_words;
    DialogueView m_view;
    std::optional<std::pair<int, bool>> m_scene; ///< Its number, and whether it is dreamt.
};

} // namespace ratking::ui
