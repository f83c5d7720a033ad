// The director at the story's end: the credits, and the next time.

#include "ui/window/director.h"

#include "core/campaign/ending.h"
#include "ui/menus/curtain_call.h"
#include "ui/menus/outcome_pages.h"
#include "ui/text/words.h"

namespace ratking::ui {

void Director::openEnd()
{
    const campaign::Playthrough& game = *m_play->playthrough();
    const std::string ending = campaign::endingOf(game.state(), m_content);
    const Words words(m_content.texts);
    EndPage::Ending reached;
    if (!ending.empty())
        reached = {words.name("chapter", ending), QString::fromStdString(game.backdrop()),
                   game.restTrip() != campaign::RestTrip::None};
    auto* page = new EndPage(m_play->billing().puppets, reached);
    connect(page, &EndPage::restRequested, this, [this] { leaveMenusAnd(campaign::GoToRest{}); });
    connect(page, &EndPage::saveRequested, this, &Director::openSave);
    connect(page, &EndPage::creditsRequested, this,
            ending.empty() ? &Director::openCredits : &Director::openCurtainCall);
    connect(page, &EndPage::titleRequested, this, &Director::leaveForTitle);
    m_stage.open(page);
    // A game that is loaded at its end has had them.
    if (!ending.empty() && !m_chapter.empty())
        openCurtainCall();
}

void Director::openCurtainCall()
{
    m_stage.open(new CurtainCall(companyOf(m_play->playthrough()->state(), m_content)));
}

/// Somebody else may be playing at this machine, for the first time.
void Director::askAboutMemory(battle::Difficulty difficulty)
{
    if (!m_saves.shelf().hasCrossroads()) {
        startNewGame(difficulty, Playing::FirstTime);
        return;
    }
    const auto begin = [this, difficulty](Playing playing) {
        return [this, difficulty, playing] { startNewGame(difficulty, playing); };
    };
    m_stage.open(new QuestionPage(
        "second-time",
        {tr("Been here before?"),
         tr("Somebody has reached an ending here. The second time, Wren’s memory is shown whole "
            "from the start.")},
        {{"second", tr("That was me"), begin(Playing::SecondTime)},
         {"first", tr("This is my first time"), begin(Playing::FirstTime)}}));
}

} // namespace ratking::ui
