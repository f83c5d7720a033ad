#include "ui/window/story_play.h"

#include "ui/story/typewriter.h"
#include "ui/text/post_mortem_words.h"

namespace ratking::ui {
namespace {

using campaign::Activity;

int charactersPerSecond(TextSpeed speed)
{
    switch (speed) {
    case TextSpeed::Slow: return Typewriter::defaultSpeed / 2;
    case TextSpeed::Normal: return Typewriter::defaultSpeed;
    case TextSpeed::Fast: return Typewriter::defaultSpeed * 2;
    case TextSpeed::Instant: break;
    }
    return 0;
}

} // namespace

StoryPlay::StoryPlay(std::unique_ptr<campaign::Playthrough> game)
    : m_game(std::move(game)),
      m_room(*m_game),
      m_dialogue(*m_game)
{
    m_room.refresh();
    if (m_game->fight())
        beginBattle();

    connect(&m_room.view(), &RoomView::commanded, this,
            [this](const world::Command& command) { carryOut(command); });
    connect(&m_room.view(), &RoomView::caughtUp, this, &Play::movedOn);
    connect(&m_room.view(), &RoomView::partyRequested, this, &Play::partyRequested);
    connect(&m_dialogue.view(), &DialogueView::advanced, this,
            [this] { carryOut(campaign::Advance{}); });
    connect(&m_dialogue.view(), &DialogueView::chosen, this,
            [this](int row) { carryOut(campaign::Choose{row}); });
    connect(&m_battle, &BattleView::commanded, this,
            [this](battle::MenuInput input) { carryOut(input); });
    connect(&m_battle, &BattleView::caughtUp, this, &StoryPlay::finishTurn);
    connect(&m_battle, &BattleView::exportRequested, this, &Play::logExported);
    connect(&m_battle, &BattleView::speedChanged, this, &Play::battleSpeedChosen);
}

Screen* StoryPlay::screen()
{
    if (m_room.view().isPlayingOut())
        return &m_room.view();
    if (m_game->fight())
        return &m_battle;
    if (m_game->conversation())
        return &m_dialogue.view();
    return &m_room.view();
}

Play::Standing StoryPlay::standing() const
{
    if (m_game->activity() == Activity::Defeated)
        return Standing::Defeated;
    return m_game->activity() == Activity::Finished ? Standing::Finished : Standing::Playing;
}

Play::Billing StoryPlay::billing() const
{
    const content::Content& content = m_game->content();
    const campaign::State& state = m_game->state();
    const Words words(content.texts);
    Billing billing{words.name("chapter", state.chapter), words.name("room", state.room),
                    words.name("goal", state.goal)};
    if (m_game->fight())
        billing.hint = words.text("encounter", m_game->encounter(), "hint");
    for (const campaign::Companion& companion : state.party) {
        if (!companion.benched || !m_game->fight())
            billing.puppets << QString::fromStdString(content.members.at(companion.id).puppet.id);
    }
    if (const campaign::Fight* lost = m_game->fight(); standing() == Standing::Defeated)
        billing.postMortem = whatDecidedIt(lost->ledger(), {content.rules, lost->roles(), words});
    return billing;
}

void StoryPlay::setDifficulty(battle::Difficulty difficulty)
{
    m_game->apply(campaign::SetDifficulty{difficulty});
}

void StoryPlay::retry()
{
    carryOut(campaign::Retry{});
}

void StoryPlay::follow(const Preferences& preferences)
{
    m_dialogue.view().setTextSpeed(charactersPerSecond(preferences.textSpeed));
    m_battle.setSpeed(preferences.battleSpeed);
}

void StoryPlay::carryOut(const campaign::Command& command)
{
    const int scene = m_game->sceneNumber();
    const auto before = std::pair(m_game->activity(), m_game->music());
    if (std::holds_alternative<campaign::Retry>(command)
        || std::holds_alternative<campaign::GoToRest>(command))
        m_battle.clear(); // The fight goes with this command.
    const campaign::Outcome outcome = m_game->apply(command);
    // No screen but the party's own shows an arrangement.
    if (outcome.refusal || std::holds_alternative<campaign::Arrangement>(command))
        return;

    const bool newScene = m_game->sceneNumber() != scene;
    const bool moved = newScene || before != std::pair(m_game->activity(), m_game->music());
    if (newScene && !m_game->fight())
        m_battle.clear(); // A scene within the battle may yet end it.
    m_room.refresh();
    if (m_game->conversation())
        m_dialogue.showNext();
    else if (m_game->fight() && newScene)
        beginBattle();
    else if (m_game->fight())
        m_battle.refresh();

    if (moved)
        emit movedOn();
    for (const std::string& sound : outcome.sounds)
        emit cue(QString::fromStdString(sound));
    if (outcome.worthSaving)
        emit worthSaving();
    if (!outcome.faults.empty())
        emit faulted(outcome.faults);
}

void StoryPlay::finishTurn()
{
    const battle::Result result = m_game->fight()->result();
    if (result == battle::Result::Victory || result == battle::Result::Retreated)
        m_battle.clear(); // The fight goes with this command.
    carryOut(campaign::Advance{});
}

void StoryPlay::beginBattle()
{
    const Billing billed = billing();
    m_battle.begin(
        *m_game->fight(), Words(m_game->content().texts),
        {QString::fromStdString(m_game->backdrop()), billed.chapter, billed.place, billed.hint});
}

} // namespace ratking::ui
