// What the keys and the mouse do in a conversation.

#include "ui/stage/hint_button.h"
#include "ui/story/choice_list.h"
#include "ui/story/dialogue_view.h"
#include "ui/story/history_model.h"
#include "ui/story/history_overlay.h"
#include "ui/story/speech_box.h"

#include <QMouseEvent>

namespace ratking::ui {

void DialogueView::act(Action action)
{
    if (m_boxHidden) {
        setBoxHidden(false);
        // Whatever brings the box back is spent on that, unless it leads away from it.
        if (action == Action::Cancel || action == Action::Confirm || action == Action::HideBox)
            return;
    }
    if (!m_historyOverlay->isHidden() && action != Action::Pause)
        return m_historyOverlay->act(action);
    m_choices->setRestingPointer(std::nullopt);
    if (action == Action::Skip)
        return skip();
    const bool wasSkipping = m_turner.isSkipping();
    m_turner.setSkipping(false);

    switch (action) {
    case Action::Confirm:
        if (!wasSkipping)
            confirm();
        break;
    case Action::Up:
    case Action::Down:
        if (m_awaiting == Awaiting::Choice)
            m_choices->moveCursorBy(action == Action::Up ? -1 : 1);
        break;
    case Action::Journal:
        if (!m_notebookButton->isHidden())
            emit notebookRequested();
        break;
    case Action::Log:
    case Action::PageUp: m_historyOverlay->open(); break;
    case Action::RollBack: emit rollBackRequested(); break;
    case Action::AutoAdvance:
        setAutoAdvance(!m_turner.isAutomatic());
        emit cue("confirm");
        emit autoAdvanceChosen(m_turner.isAutomatic());
        break;
    case Action::HideBox: setBoxHidden(true); break;
    default: Screen::act(action);
    }
}

void DialogueView::pickRow(int row)
{
    if (m_boxHidden)
        return setBoxHidden(false);
    if (m_awaiting != Awaiting::Choice || !m_historyOverlay->isHidden())
        return;
    const std::optional<Choice> choice = m_choices->choiceAt(row);
    if (!choice)
        return;
    if (!choice->enabled) {
        emit cue("refuse");
        return;
    }
    m_history->addChoice(*choice);
    await(Awaiting::Nothing);
    emit cue("confirm");
    emit chosen(row);
}

void DialogueView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton) {
        act(Action::Cancel);
    } else if (event->button() == Qt::MiddleButton) {
        act(Action::HideBox);
    } else if (event->button() == Qt::BackButton) {
        act(Action::RollBack);
    } else if (event->button() == Qt::LeftButton
               && (m_awaiting == Awaiting::Advance || m_boxHidden)) {
        act(Action::Confirm);
        m_choices->setRestingPointer(event->globalPosition());
    }
}

void DialogueView::wheelEvent(QWheelEvent* event)
{
    // The wheel over the choices belongs to them, even once they have scrolled to their top.
    const bool overChoices =
        m_choices->isVisible() && m_choices->geometry().contains(event->position().toPoint());
    if (event->angleDelta().y() > 0 && !overChoices)
        act(Action::Log);
}

/// Nothing goes on by itself unless the player can be reading it.
bool DialogueView::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::Hide:
    case QEvent::FocusIn:
    case QEvent::FocusOut: keepPace(); break;
    default: break;
    }
    return Screen::eventFilter(watched, event);
}

void DialogueView::keepPace()
{
    m_turner.setHeld(!isVisible() || !hasFocus() || m_boxHidden || !m_historyOverlay->isHidden());
}

void DialogueView::confirm()
{
    if (m_awaiting == Awaiting::Choice) {
        pickRow(m_choices->currentRow());
    } else if (m_speech->isTyping()) {
        m_speech->finishTyping();
    } else if (m_awaiting == Awaiting::Advance) {
        emit cue("page");
        advance();
    }
}

void DialogueView::advance()
{
    if (m_awaiting != Awaiting::Advance || m_speech->isTyping())
        return;
    await(Awaiting::Nothing);
    emit advanced();
}

void DialogueView::skip()
{
    if (!m_turner.maySkip()) {
        m_speech->finishTyping();
        emit cue("refuse");
        emit skipRefused();
    } else if (m_scenery && m_scenery->isVisible()) {
        m_turner.setSkipping(false);
        emit skipRequested();
    } else {
        m_turner.setSkipping(!m_turner.isSkipping() && m_awaiting == Awaiting::Advance);
    }
    m_skipButton->setChecked(m_turner.isSkipping()); // A click has toggled it regardless.
}

void DialogueView::setBoxHidden(bool hidden)
{
    m_boxHidden = hidden;
    showParts();
    retranslate();
    keepPace();
}

} // namespace ratking::ui
