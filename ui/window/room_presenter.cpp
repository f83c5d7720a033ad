#include "ui/window/room_presenter.h"

#include "core/campaign/caches.h"

namespace ratking::ui {

RoomPresenter::RoomPresenter(const campaign::Playthrough& game)
    : m_game(game),
      m_words(game.content().texts),
      m_view(m_words, game.content().rooms)
{
}

void RoomPresenter::refresh(const world::Events& events)
{
    const campaign::State& state = m_game.state();
    QStringList members;
    for (const campaign::Companion& companion : state.party)
        members << QString::fromStdString(companion.id);
    m_view.setParty(members.mid(0, static_cast<qsizetype>(m_game.progress().walkers())));
    m_view.setHeading(m_words.name("chapter", m_game.walk().room().chapter),
                      m_words.name("goal", state.goal));
    // Nothing is found on a tick in which nothing happens.
    if (!events.empty() || !m_view.isVisible() || m_game.walk().isIdle(m_game.progress()))
        showFindings();

    Happening happening{events, m_game.activity() == campaign::Activity::Exploring, isBehindTalk()};
    if (isActingBeat())
        happening.beat = m_game.conversation()->staging;
    if (state.nightmare) {
        happening.colouring = Colouring::Nightmare;
        if (!state.nightmare->rooms.empty())
            happening.onward = state.nightmare->rooms.front();
    }
    m_view.showWalk(m_game.walk(), m_game.progress(), happening);
}

bool RoomPresenter::isBehindTalk() const
{
    const campaign::Conversation* talk = m_game.conversation();
    return talk && talk->overRoom && !m_game.walk().room().firstPerson;
}

bool RoomPresenter::isActingBeat() const
{
    return isBehindTalk() && m_game.conversation()->staging;
}

/// A key is shown for as long as it has a lock in the chapter that the party is in.
void RoomPresenter::showFindings()
{
    const campaign::State& state = m_game.state();
    const auto opensSomething = [&](const std::string& key) {
        return std::ranges::any_of(m_game.content().rooms, [&](const auto& entry) {
            const world::Room& room = entry.second;
            return room.chapter == m_game.walk().room().chapter
                   && std::ranges::any_of(room.pieces, [&](const world::Piece& piece) {
                          return piece.is<world::Door, world::Exit>() && piece.key().id == key
                                 && m_game.progress().isPresent(room, piece);
                      });
        });
    };
    QStringList keys;
    for (const std::string& key : state.keys) {
        if (opensSomething(key))
            keys << m_words.name("key", key);
    }
    const campaign::CacheCount caches =
        state.nightmare ? campaign::CacheCount() : campaign::cacheCount(state, m_game.content());
    m_view.setFindings(keys, caches.found, caches.all);
}

} // namespace ratking::ui
