#include "ui/window/room_presenter.h"

namespace ratking::ui {

RoomPresenter::RoomPresenter(const campaign::Playthrough& game)
    : m_game(game),
      m_words(game.content().texts),
      m_view(m_words, game.content().rooms)
{
}

void RoomPresenter::refresh()
{
    const campaign::State& state = m_game.state();
    QStringList members;
    for (const campaign::Companion& companion : state.party)
        members << QString::fromStdString(companion.id);
    m_view.setParty(members);
    m_view.setHeading(m_words.name("chapter", state.chapter), m_words.name("goal", state.goal));
    m_view.setExploring(m_game.activity() == campaign::Activity::Exploring);
    m_view.showWalk(m_game.walk(), m_game.progress());
}

} // namespace ratking::ui
