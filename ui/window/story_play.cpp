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

StoryPlay::StoryPlay(std::unique_ptr<campaign::Playthrough> game, ReadLines& read)
    : m_game(std::move(game)),
      m_read(read)
{
    makeScreens();
}

void StoryPlay::makeScreens()
{
    m_dialogue.reset(); // Its scenery is the room's.
    m_room.emplace(*m_game);
    m_cave.emplace(*m_game);
    m_dialogue.emplace(*m_game, m_read);
    m_battle.emplace();
    m_duel.emplace();

    m_room->refresh();
    m_dialogue->view().setScenery(m_room->view().makeBackdrop());
    m_dialogue->view().playOverScenery(m_room->isBehindTalk());
    if (m_game->fight())
        beginBattle();
    connectDuel();
    if (m_game->match())
        beginDuel();

    connect(&m_room->view(), &RoomView::commanded, this,
            [this](const world::Command& command) { carryOut(command); });
    connect(&m_room->view(), &RoomView::caughtUp, this, &StoryPlay::leaveRoomView);
    connect(&m_room->view(), &RoomView::skipRequested, this, [this] { skip(Skipping::Scene); });
    connect(&m_room->view(), &RoomView::partyRequested, this, &Play::partyRequested);
    connect(&m_room->view(), &RoomView::journalRequested, this, &Play::journalRequested);
    connect(&m_cave->view(), &CaveView::commanded, this,
            [this](const world::Command& command) { carryOut(command); });
    connect(&m_cave->view(), &CaveView::partyRequested, this, &Play::partyRequested);
    connect(&m_cave->view(), &CaveView::journalRequested, this, &Play::journalRequested);
    connectDialogue();
    connect(&*m_battle, &BattleView::commanded, this,
            [this](battle::MenuInput input) { carryOut(input); });
    connect(&*m_battle, &BattleView::caughtUp, this, &StoryPlay::finishTurn);
    connect(&*m_battle, &BattleView::exportRequested, this, &Play::logExported);
    connect(&*m_battle, &BattleView::speedChanged, this, &Play::battleSpeedChosen);
    if (!m_room->isActingBeat())
        skip(Skipping::Beats);
}

void StoryPlay::connectDialogue()
{
    const DialogueView* view = &m_dialogue->view();
    connect(view, &DialogueView::advanced, this, [this] { carryOut(campaign::Advance{}); });
    connect(view, &DialogueView::chosen, this,
            [this](int row) { carryOut(campaign::Choose{row}); });
    connect(view, &DialogueView::skipRequested, this, [this] { skip(Skipping::Scene); });
    connect(view, &DialogueView::skipRefused, this, &Play::skipRefused);
    connect(view, &DialogueView::rollBackRequested, this, &StoryPlay::rollBack);
    connect(view, &DialogueView::autoAdvanceChosen, this, &Play::autoAdvanceChosen);
    connect(view, &DialogueView::notebookRequested, this, &Play::notebookRequested);
    const auto showHistory = [this, view] { emit historyRequested(view->history()); };
    connect(&m_room->view(), &RoomView::historyRequested, this, showHistory);
    connect(&m_cave->view(), &CaveView::historyRequested, this, showHistory);
}

Screen* StoryPlay::screen()
{
    if (m_cave->isOn())
        return &m_cave->view();
    if (m_room->view().isPlayingOut() || m_room->isActingBeat())
        return &m_room->view();
    if (m_game->match())
        return &*m_duel;
    if (m_game->fight())
        return &*m_battle;
    if (m_game->conversation())
        return &m_dialogue->view();
    return &m_room->view();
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
    m_dialogue->view().setTextSpeed(charactersPerSecond(preferences.textSpeed));
    m_dialogue->view().setAutoAdvance(preferences.autoAdvance);
    m_dialogue->view().setSkipsUnread(preferences.skipUnread);
    m_skipsUnread = preferences.skipUnread;
    m_duel->setHoldToCast(preferences.holdToCast);
    m_battle->setSpeed(preferences.battleSpeed);
}

void StoryPlay::carryOut(const campaign::Command& command)
{
    const Screen* shown = screen();
    const int scene = m_game->sceneNumber();
    const auto before = std::pair(m_game->activity(), m_game->music());
    if (std::holds_alternative<campaign::Retry>(command)
        || std::holds_alternative<campaign::GoToRest>(command))
        m_battle->clear(); // The fight goes with this command.
    if (std::holds_alternative<campaign::Advance>(command))
        m_dialogue->markRead();
    const campaign::Outcome outcome = m_game->apply(command);
    // An arrangement and a pencil mark are shown only by the pages that they come from.
    if (outcome.refusal || std::holds_alternative<campaign::Arrangement>(command)
        || std::holds_alternative<campaign::Pencil>(command))
        return;

    const bool newScene = m_game->sceneNumber() != scene;
    const bool moved = newScene || before != std::pair(m_game->activity(), m_game->music());
    if (newScene && !m_game->fight())
        m_battle->clear(); // A scene within the battle may yet end it.
    m_room->refresh(outcome.events);
    m_dialogue->view().playOverScenery(m_room->isBehindTalk());
    if (m_game->match())
        beginDuel();
    else if (m_game->conversation())
        m_dialogue->showNext();
    else if (m_game->fight() && newScene)
        beginBattle();
    else if (m_game->fight())
        m_battle->refresh();

    m_cave->refresh();
    if (moved || screen() != shown)
        emit movedOn();
    for (const std::string& sound : outcome.sounds) {
        if (m_skipping != Skipping::Scene)
            emit cue(QString::fromStdString(sound));
    }
    if (outcome.recording)
        emit battleEnded(*outcome.recording);
    if (outcome.worthSaving)
        emit worthSaving();
    if (!outcome.faults.empty())
        emit faulted(outcome.faults);
    if (outcome.opensNotebook && m_skipping != Skipping::Scene)
        emit notebookRequested();
    offerStops(outcome.events);
    if (m_skipping == Skipping::Nothing && !m_room->isActingBeat())
        skip(Skipping::Beats);
}

void StoryPlay::offerStops(const world::Events& events)
{
    for (const world::Event& event : events) {
        m_resting = m_resting || std::holds_alternative<world::Rested>(event);
        if (const auto* used = std::get_if<world::UsedPiece>(&event);
            used && used->piece->is<world::Station>())
            emit travelRequested();
    }
    if (m_game->activity() != Activity::Exploring || !std::exchange(m_resting, false))
        return;
    // The party's talk may have taken it somewhere else.
    if (const world::Piece* beside = m_game->walk().usable(m_game->progress());
        beside && beside->is<world::Rest>())
        emit restReached();
}

void StoryPlay::settle()
{
    m_room->view().settle();
    if (m_cave->isOn())
        m_cave->view().settle();
    m_dialogue->view().settle();
    m_battle->settle();
}

void StoryPlay::leaveRoomView()
{
    if (m_room->isActingBeat())
        carryOut(campaign::Advance{});
    else
        emit movedOn();
}

/// Gives the same Advances as watching would, up to the next choice, a line that must be read or
/// the conversation's end.
void StoryPlay::skip(Skipping skipping)
{
    constexpr int longestScene = 1000; // A script may go round for ever.
    const int scene = m_game->sceneNumber();
    const auto isLeft = [&] {
        const campaign::Conversation* talk = m_game->conversation();
        if (skipping == Skipping::Beats)
            return talk && talk->staging;
        return talk && talk->options.empty() && m_game->sceneNumber() == scene
               && (m_skipsUnread || !m_dialogue->isAtUnread());
    };
    if (!isLeft())
        return;
    const QSignalBlocker silentRoom(m_room->view());
    m_skipping = skipping;
    for (int skipped = 0; skipped < longestScene && isLeft(); ++skipped) {
        m_room->view().settle();
        carryOut(campaign::Advance{});
    }
    m_skipping = Skipping::Nothing;
    if (skipping == Skipping::Scene && !m_room->isActingBeat()) {
        m_room->view().settle();
        m_dialogue->view().settle();
    }
}

void StoryPlay::rollBack()
{
    if (!m_game->canRollBack()) {
        emit cue("refuse");
        return;
    }
    m_battle->clear(); // Any fight behind the talk goes with this.
    m_game->rollBack();
    m_room->refresh();
    m_room->view().settle();
    m_dialogue->view().playOverScenery(m_room->isBehindTalk());
    m_dialogue->showAfresh();
    m_dialogue->view().settle();
    emit cue("cancel");
    emit movedOn();
}

void StoryPlay::finishTurn()
{
    const battle::Result result = m_game->fight()->result();
    if (result == battle::Result::Victory || result == battle::Result::Retreated)
        m_battle->clear(); // The fight goes with this command.
    carryOut(campaign::Advance{});
}

void StoryPlay::connectDuel()
{
    connect(&*m_duel, &DuelView::commanded, this,
            [this](const duel::Command& command) { m_game->apply(command); });
    connect(&*m_duel, &DuelView::exportRequested, this, &Play::logExported);
    connect(&*m_duel, &DuelView::finished, this, [this] {
        m_duel->clear(); // The match goes with this command.
        carryOut(campaign::Advance{});
    });
}

void StoryPlay::beginDuel()
{
    m_duel->begin(*m_game->match(), Words(m_game->content().texts),
                  QString::fromStdString(m_game->backdrop()));
}

void StoryPlay::beginBattle()
{
    const Billing billed = billing();
    const content::Content& content = m_game->content();
    const Words words(content.texts);
    Staging staging{QString::fromStdString(m_game->backdrop()), billed.chapter, billed.place,
                    billed.hint};
    const std::vector<battle::Role>& roles = m_game->fight()->roles();
    const auto boss = std::ranges::find_if(roles, [&](const battle::Role& role) {
        const auto enemy = content.enemies.find(role.id);
        return role.side == battle::Side::Enemies && enemy != content.enemies.end()
               && enemy->second.boss;
    });
    if (boss != roles.end()) {
        staging.boss = static_cast<battle::Slot>(boss - roles.begin());
        staging.epithet = words.text("enemy", boss->id, "epithet");
    }
    m_battle->begin(*m_game->fight(), words, staging);
}

} // namespace ratking::ui
