#include "ui/window/scenario_play.h"

#include "ui/text/post_mortem_words.h"

namespace ratking::ui {

ScenarioPlay::ScenarioPlay(const content::Content& content, battle::Scenario scenario,
                           battle::Difficulty difficulty)
    : m_content(content),
      m_scenario(std::move(scenario)),
      m_difficulty(difficulty)
{
    begin();
    makeScreens();
}

void ScenarioPlay::makeScreens()
{
    m_view.emplace();
    show();
    connect(&*m_view, &BattleView::commanded, this, [this](battle::MenuInput input) {
        if (m_fight->apply(input))
            m_view->refresh();
    });
    connect(&*m_view, &BattleView::caughtUp, this, &ScenarioPlay::finishTurn);
    connect(&*m_view, &BattleView::exportRequested, this, &Play::logExported);
    connect(&*m_view, &BattleView::speedChanged, this, &Play::battleSpeedChosen);
}

Play::Billing ScenarioPlay::billing() const
{
    Billing billing{tr("Scenario"), QString::fromStdString(m_scenario.title)};
    for (const battle::Role& role : m_scenario.setup.roles()) {
        if (role.side == battle::Side::Party)
            billing.puppets << QString::fromStdString(role.puppet);
    }
    if (m_standing == Standing::Defeated)
        billing.postMortem = whatDecidedIt(
            m_fight->ledger(), {m_content.rules, m_fight->roles(), Words(m_content.texts)});
    return billing;
}

void ScenarioPlay::setDifficulty(battle::Difficulty difficulty)
{
    m_difficulty = difficulty;
    m_fight->setDifficulty(rulesInForce());
}

void ScenarioPlay::retry()
{
    m_view->clear();
    begin();
    show();
    emit movedOn();
}

void ScenarioPlay::follow(const Preferences& preferences)
{
    m_view->setSpeed(preferences.battleSpeed);
}

/// A scenario's numbers are its author's, so no difficulty scales the damage.
battle::DifficultyRules ScenarioPlay::rulesInForce() const
{
    battle::DifficultyRules rules = m_content.difficulties[m_difficulty];
    rules.handicap.damageToParty = battle::Handicap().damageToParty;
    return rules;
}

void ScenarioPlay::begin()
{
    m_standing = Standing::Playing;
    m_fight.emplace(m_content.rules, campaign::Lineup::of(m_scenario), rulesInForce());
}

void ScenarioPlay::show()
{
    const Billing billed = billing();
    m_view->begin(*m_fight, Words(m_content.texts), {"hall", billed.chapter, billed.place});
}

void ScenarioPlay::finishTurn()
{
    if (m_fight->proceed()) {
        m_view->refresh();
        return;
    }
    emit battleEnded({{campaign::Bill::Kind::Scenario, m_scenario.title}, m_fight->record()});
    m_standing =
        m_fight->result() == battle::Result::Victory ? Standing::Victorious : Standing::Defeated;
    emit movedOn();
}

} // namespace ratking::ui
