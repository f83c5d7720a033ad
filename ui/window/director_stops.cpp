// The director's pages in a room: at a rest, at a station, and of what is around.

#include "core/campaign/stops.h"
#include "ui/journal/stop_pages.h"
#include "ui/journal/surroundings_page.h"
#include "ui/window/director.h"

namespace ratking::ui {
namespace {

std::vector<std::string> stopsOf(const campaign::Playthrough& game)
{
    return campaign::stopsInReach(game.state(), game.content(), game.walk(), game.progress());
}

} // namespace

void Director::openRest()
{
    const Play::Billing billing = m_play->billing();
    auto* page =
        new RestPage(billing.place, billing.puppets, !stopsOf(*m_play->playthrough()).empty());
    connect(page, &RestPage::partyRequested, this, &Director::openParty);
    connect(page, &RestPage::saveRequested, this, &Director::openSave);
    connect(page, &RestPage::journalRequested, this, &Director::openJournal);
    connect(page, &RestPage::travelRequested, this, &Director::openTravel);
    connect(page, &MenuPage::dismissed, this, [this] { emit musicWanted(m_play->music()); });
    m_stage.open(page);
    emit musicWanted("rest");
}

void Director::openTravel()
{
    const campaign::Playthrough& game = *m_play->playthrough();
    auto* page = new TravelPage(stopsOf(game), game.state(), m_content);
    connect(page, &TravelPage::chosen, this, [this](const std::string& stop) {
        leaveMenusAnd(campaign::TravelTo{stop});
        emit musicWanted(m_play->music());
    });
    m_stage.open(page);
    emit cue("page");
}

void Director::openSurroundings()
{
    const campaign::Playthrough* game = m_play ? m_play->playthrough() : nullptr;
    if (!game || game->activity() != campaign::Activity::Exploring || !m_stage.pages().isEmpty())
        return;
    auto* page = new SurroundingsPage(*game);
    connect(page, &SurroundingsPage::chosen, this, [this](world::Cell cell) {
        m_stage.closePages();
        m_play->carryOut(world::Command(world::WalkTo{cell, true}));
    });
    m_stage.open(page);
    emit cue("page");
}

} // namespace ratking::ui
