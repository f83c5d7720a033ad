// The director's ways into a saved game, and out of one that has yet to be saved.

#include "ui/window/director.h"

#include "ui/menus/recap_page.h"
#include "ui/menus/saves_page.h"
#include "ui/text/diagnostic_text.h"
#include "ui/window/story_play.h"

namespace ratking::ui {

void Director::openSave()
{
    auto* page = new SavesPage(m_saves.shelf(), m_content, SavesPage::Purpose::Save);
    connect(page, &SavesPage::picked, this, [this](const SaveSlot& slot, const QString& summary) {
        const int number = slot.number;
        if (slot.isEmpty()) {
            saveInto(number);
            return;
        }
        m_stage.open(new QuestionPage(
            "overwrite",
            {tr("Replace slot %1?").arg(number), tr("What it holds now will be lost."), summary},
            {{"keep", tr("Keep it")},
             {"replace", tr("Replace it"), [this, number] { saveInto(number); }}}));
    });
    m_stage.open(page);
}

void Director::openLoad()
{
    auto* page = new SavesPage(m_saves.shelf(), m_content, SavesPage::Purpose::Load);
    connect(page, &SavesPage::picked, this, [this](const SaveSlot& slot) { load(slot.path); });
    m_stage.open(page);
}

void Director::saveInto(int slot)
{
    if (Diagnostics problems; !m_saves.saveInto(slot, problems)) {
        tell("save-failed",
             {tr("Not saved"), tr("The game could not be saved. You can play on, and try again."),
              describe(problems)});
        return;
    }
    m_stage.closeTopPage();
    m_stage.toast().tell(tr("Saved in slot %1").arg(slot));
    emit cue("save");
}

bool Director::load(const QString& path)
{
    Diagnostics problems;
    std::optional<campaign::LoadedGame> loaded = readSave(path, m_content, problems);
    if (!loaded) {
        tell("load-failed",
             {tr("Cannot be read"), tr("This save cannot be loaded. It has been left as it is."),
              describe(problems)});
        return false;
    }
    resume(std::move(*loaded));
    return true;
}

void Director::resume(campaign::LoadedGame loaded)
{
    start(std::make_unique<StoryPlay>(std::move(loaded.game), m_read), Autosaving::On,
          loaded.secondsPlayed);
    if (loaded.resumedEarlier)
        tell("resumed-earlier",
             {tr("A little earlier"),
              tr("The game has changed since this save was made, so it goes on from the start of "
                 "the conversation or battle that you were in.")});
}

void Director::continueFrom(const QString& path)
{
    if (load(path) && m_play->standing() == Play::Standing::Playing)
        openRecap();
}

void Director::openRecap()
{
    RecapPage::Recap recap = RecapPage::recapOf(m_play->playthrough()->state(), m_content);
    if (recap.isEmpty())
        return;
    auto* page = new RecapPage(std::move(recap));
    connect(page, &RecapPage::journalRequested, this, &Director::openJournal);
    m_stage.open(page);
}

void Director::quickLoad()
{
    // Outside the story, only the title has nothing that this would throw away.
    if (m_play ? !m_play->playthrough() : m_stage.pages().size() > 1)
        return;
    const std::optional<QString> path = m_saves.quickSavePath();
    if (!path) {
        m_stage.toast().tell(tr("There is no quick save yet"));
        return;
    }
    const auto goBack = [this, path] {
        if (load(*path))
            m_stage.toast().tell(tr("Quick save loaded"));
    };
    // One slip of a finger must not cost an evening.
    if (Diagnostics problems; m_saves.autosave(problems) || m_stage.front() == m_unsavedQuestion)
        goBack();
    else
        askToLeaveUnsaved(problems, goBack);
}

void Director::leaveForTitle()
{
    if (Diagnostics problems; m_saves.autosave(problems))
        showTitle();
    else
        askToLeaveUnsaved(problems, [this] { showTitle(); });
}

bool Director::readyToQuit()
{
    Diagnostics problems;
    // Closing the window again while the question is up is an answer to it.
    if (m_saves.autosave(problems) || m_stage.front() == m_unsavedQuestion)
        return true;
    askToLeaveUnsaved(problems, [this] {
        m_saves.stopAutosaving();
        emit quitRequested();
    });
    return false;
}

void Director::askToLeaveUnsaved(const Diagnostics& problems, const std::function<void()>& leave)
{
    m_unsavedQuestion = new QuestionPage(
        "unsaved",
        {tr("Not saved"), tr("If you leave now, what you have done since your last save is lost."),
         describe(problems)},
        {{"stay", tr("Stay")}, {"leave", tr("Leave anyway"), leave}});
    m_stage.open(m_unsavedQuestion);
}

} // namespace ratking::ui
