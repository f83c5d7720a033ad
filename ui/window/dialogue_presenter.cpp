#include "ui/window/dialogue_presenter.h"

#include "core/base/overloaded.h"
#include "ui/story/history_model.h"

namespace ratking::ui {
namespace {

QString emblemOf(const campaign::Notice& notice)
{
    using enum campaign::Notice::Kind;
    switch (notice.kind) {
    case Joined:
    case CanSplit: return "faces/" + QString::fromStdString(notice.member);
    case KeyFound:
    case Unlocked:
    case Locked: return "props/key";
    case CacheOpened: return "props/cache_open";
    case GearGiven:
    case GearStowed: return "props/cache";
    case Rested:
    case Immune: return "props/rest";
    default: return "story/orb";
    }
}

} // namespace

DialoguePresenter::DialoguePresenter(const campaign::Playthrough& game, ReadLines& read)
    : m_game(game),
      m_read(read),
      m_words(game.content())
{
    showAfresh();
}

void DialoguePresenter::showAfresh()
{
    constexpr std::size_t enoughToSeatSpeakers = 8;
    if (const campaign::Conversation* talk = m_game.conversation()) {
        m_scene.reset();
        setScene();
        const std::span said(talk->said);
        for (const auto& remark : said.last(std::min(said.size(), enoughToSeatSpeakers)))
            show(remark);
        if (!talk->options.empty()) {
            m_view.settle();
            offer(talk->options);
        }
    }
    m_view.history().clear();
    for (const campaign::Conversation::Remark& remark : m_game.history())
        recount(remark);
}

bool DialoguePresenter::isAtUnread() const
{
    const story::Line* line = waitingLine();
    return line && !m_read.contains(line->id);
}

void DialoguePresenter::markRead()
{
    if (const story::Line* line = waitingLine())
        m_read.add(line->id);
}

const story::Line* DialoguePresenter::waitingLine() const
{
    const campaign::Conversation* talk = m_game.conversation();
    if (!talk || talk->staging || !talk->options.empty())
        return nullptr;
    return std::get_if<story::Line>(&talk->said.back());
}

void DialoguePresenter::showNext()
{
    setScene();
    const campaign::Conversation& talk = *m_game.conversation();
    if (talk.staging)
        return;
    if (talk.options.empty())
        show(talk.said.back());
    else
        offer(talk.options);
}

void DialoguePresenter::setScene()
{
    m_view.setRemembering(m_game.conversation()->mood == content::Mood::Memory);
    m_view.offerRollBack(m_game.canRollBack());
    const campaign::State& state = m_game.state();
    const auto mystery = m_game.content().mysteries.find(state.chapter);
    m_view.offerNotebook(mystery != m_game.content().mysteries.end()
                         && !state.notebook.cluesTo(mystery->second).empty());
    const QString backdrop = QString::fromStdString(m_game.backdrop());
    // Nobody follows Wren into a nightmare, or out of one.
    const std::pair scene(m_game.sceneNumber(), state.nightmare.has_value());
    if (std::exchange(m_scene, scene) == scene)
        m_view.setBackdrop(backdrop);
    else
        m_view.begin(backdrop, QString::fromStdString(state.party.front().id));
}

void DialoguePresenter::show(const campaign::Conversation::Remark& remark)
{
    std::visit(Overloaded{
                   [&](const story::Line& line) {
                       SpokenLine spoken = m_words.line(line);
                       spoken.unread = !m_read.contains(line.id);
                       m_view.showLine(spoken);
                   },
                   [&](const campaign::Reply& reply) {
                       m_view.showLine(m_words.reply(reply, m_game.state().party.front().id));
                   },
                   [&](const campaign::Notice& notice) {
                       const ScriptWords::Announcement told = m_words.notice(notice);
                       m_view.showNotice(told.title, told.description, emblemOf(notice));
                   },
               },
               remark);
}

void DialoguePresenter::recount(const campaign::Conversation::Remark& remark)
{
    HistoryModel& history = m_view.history();
    std::visit(
        Overloaded{
            [&](const story::Line& line) { history.addLine(m_words.line(line)); },
            [&](const campaign::Reply& reply) { history.addChoice(m_words.choice({reply.line})); },
            [&](const campaign::Notice& notice) {
                const ScriptWords::Announcement told = m_words.notice(notice);
                history.addNotice(told.title, told.description);
            },
        },
        remark);
}

void DialoguePresenter::offer(const std::vector<story::Option>& options)
{
    QList<Choice> choices;
    for (const story::Option& option : options)
        choices << m_words.choice(option);
    m_view.showChoices(choices);
}

} // namespace ratking::ui
