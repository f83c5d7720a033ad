#include "ui/window/cave_presenter.h"

namespace ratking::ui {

CavePresenter::CavePresenter(const campaign::Playthrough& game)
    : m_game(game),
      m_words(game.content().texts),
      m_view(m_words)
{
    refresh();
}

bool CavePresenter::isOn() const
{
    return m_game.walk().room().firstPerson && m_game.activity() == campaign::Activity::Exploring;
}

void CavePresenter::refresh()
{
    if (!isOn())
        return;
    const campaign::State& state = m_game.state();
    Surround::Contents captions{.chapter = m_words.name("chapter", m_game.walk().room().chapter),
                                .goal = m_words.name("goal", state.goal)};
    for (const campaign::Companion& companion : state.party)
        captions.party << QString::fromStdString(companion.id);
    m_view.setCaptions(captions);
    const auto lit = state.charted.find(state.room);
    m_view.showWalk(m_game.walk(), m_game.progress(),
                    lit == state.charted.end() ? std::set<world::Cell>() : lit->second);
}

} // namespace ratking::ui
