#include "ui/menus/recap_page.h"

#include "ui/stage/art.h"
#include "ui/stage/leaflet.h"
#include "ui/stage/theme.h"
#include "ui/text/words.h"

namespace ratking::ui {

RecapPage::Recap RecapPage::recapOf(const campaign::State& state, const content::Content& content)
{
    constexpr int mostEvents = 3;
    const Words words(content.texts);
    Recap recap{words.name("chapter", state.chapter), words.name("room", state.room),
                QString::fromStdString(content.rooms.at(state.room).backdrop.id)};
    if (content.goals.contains(state.goal))
        recap.goal = words.name("goal", state.goal);
    for (const std::string& event : state.recaps) {
        if (content.recaps.contains(event))
            recap.events << words.name("recap", event);
    }
    recap.events = recap.events.last(std::min<qsizetype>(mostEvents, recap.events.size()));
    return recap;
}

RecapPage::RecapPage(Recap recap) : CommandPage("recap"), m_recap(std::move(recap))
{
    setAccessibleName(tr("The story so far"));
    setAccessibleDescription(
        (QStringList{m_recap.chapter, m_recap.place} << m_recap.events << m_recap.goal).join('\n'));
    offer({{"go-on", tr("Go on"), [this] { emit dismissed(); }},
           {"journal", tr("Journal"), [this] { emit journalRequested(); }}},
          {look::columnLeft, currentLook().isEnlarged() ? 150.0 : 540.0});
    if (!currentLook().isEnlarged()) {
        addWayBack();
        return;
    }
    addWayBack({96, 664}, QPointF(96, 680));
    placeLeaflet(look::besideColumn)->setMatter([this](QPainter& painter, qreal width) {
        return flow(painter, width);
    });
}

/// In large type all of it is read on one sheet, with what matters most first.
qreal RecapPage::flow(QPainter& painter, qreal width) const
{
    qreal top = look::flowText(painter, 0, width, m_recap.chapter.toUpper(), theme::titleFont(19),
                               theme::lamplight);
    top = look::flowText(painter, top, width, m_recap.place, theme::titleFont(34), theme::paper);
    top = look::flowText(painter, top, width, m_recap.goal, theme::speechFont(27), theme::party);
    for (const QString& event : m_recap.events)
        top = look::flowText(painter, top + 24, width, event, theme::speechFont(20), theme::paper);
    return top;
}

void RecapPage::paintStage(QPainter& painter)
{
    constexpr qreal left = look::columnLeft + look::matchRoom;
    art::paint(painter, "backdrops/" + m_recap.backdrop, stageRect);
    look::paintNarrowPage(painter, tr("The story so far"), 0.25);
    if (currentLook().isEnlarged()) {
        look::paintSheetBesideColumn(painter);
        return;
    }
    theme::paintLabel(painter, {left, 160, 420, 26}, m_recap.chapter.toUpper(),
                      theme::titleFont(19), theme::lamplight);
    theme::paintLabel(painter, {left, 188, 420, 44}, m_recap.place, theme::titleFont(34),
                      theme::paper);
    if (!m_recap.goal.isEmpty()) {
        theme::paintLabel(painter, {left, 290, 400, 26}, tr("Now").toUpper(), theme::titleFont(19),
                          theme::party);
        look::paintText(painter, {left, 322, 400, 200}, m_recap.goal, theme::speechFont(27),
                        theme::paper);
    }
    paintEvents(painter);
}

/// Notes pinned up one under another, of which the latest is the brightest.
void RecapPage::paintEvents(QPainter& painter) const
{
    constexpr QRectF note(-290, -80, 580, 160);
    constexpr qreal pitch = 182;
    const auto count = static_cast<int>(m_recap.events.size());
    for (int i = 0; i < count; ++i) {
        const bool latest = i == count - 1;
        const qreal below = (i - (count - 1) / 2.0) * pitch;
        painter.save();
        painter.translate(936 - below / 9, 372 + below);
        painter.rotate(i % 2 == 0 ? -0.8 : 0.7);
        theme::paintSlip(painter, note.translated(7, 7), latest ? theme::partyDeep : theme::ink,
                         Qt::transparent, 14);
        theme::paintSlip(painter, note, latest ? theme::paper : theme::panel,
                         latest ? Qt::transparent : theme::rim, 14);
        look::paintText(painter, note.adjusted(36, 10, -32, -10), m_recap.events[i],
                        theme::speechFont(20), latest ? theme::ink : theme::paper,
                        Qt::AlignLeft | Qt::AlignVCenter);
        painter.restore();
    }
}

} // namespace ratking::ui
