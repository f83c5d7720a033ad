// The director's part in the Duel menu, and in the duels that it starts.

#include "ui/window/director.h"

#include "ui/duel/duel_page.h"
#include "ui/window/duel_play.h"

namespace ratking::ui {

void Director::openDuels()
{
    auto* page = new DuelPage(m_content.duels, Words(m_content.texts));
    connect(page, &DuelPage::chosen, this,
            [this](const duel::Rival& rival) { playDuel(rival, drawSeed()); });
    m_stage.open(page);
}

DuelPlay& Director::playDuel(const duel::Rival& rival, Seed seed)
{
    auto owned =
        std::make_unique<DuelPlay>(m_content, rival, m_duelAbilities, seed, m_options.difficulty);
    DuelPlay& play = *owned;
    connect(&play, &DuelPlay::finished, this, [this, &play] { offerRematch(play.match()); });
    start(std::move(owned), Autosaving::Off);
    return play;
}

void Director::offerRematch(const duel::Match& match)
{
    if (!match.rival().partyAbilities)
        m_duelAbilities = duel::abilityIdsOf(m_content.duels, match.party());
    const Play::Billing billing = m_play->billing();
    m_stage.open(new QuestionPage("rematch", {billing.place, tr("Would you like to go again?")},
                                  {{"rivals", tr("Choose a rival"),
                                    [this] {
                                        showTitle();
                                        openDuels();
                                    }},
                                   {"retry", tr("A rematch"), [this] { retry(); }},
                                   {"title", tr("Title"), [this] { showTitle(); }}}));
}

/// With no such rival in the menu, the title stays.
void Director::jumpToDuel(DuelScene scene)
{
    constexpr Seed seed = 1;
    constexpr battle::Ticks opening = 20 * battle::ticksPerSecond;
    for (const duel::Rival* rival : m_content.duels.menuRivals()) {
        const bool fits = scene == DuelScene::Lesson
                              ? !rival->lesson.empty()
                              : rival->lesson.empty() && rival->strength == duel::Strength::Regular;
        if (!fits)
            continue;
        DuelPlay& play = playDuel(*rival, seed);
        if (scene == DuelScene::UnderWay)
            play.skip(opening);
        return;
    }
}

} // namespace ratking::ui
