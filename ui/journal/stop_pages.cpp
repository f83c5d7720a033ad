#include "ui/journal/stop_pages.h"

#include "ui/journal/journal_rows.h"
#include "ui/journal/room_map.h"
#include "ui/stage/art.h"
#include "ui/stage/paper.h"
#include "ui/stage/puppet.h"
#include "ui/stage/theme.h"
#include "ui/text/words.h"

namespace ratking::ui {

RestPage::RestPage(QString place, const QStringList& puppets, bool canTravel)
    : CommandPage("rest"),
      m_place(std::move(place)),
      m_puppets(puppets)
{
    QList<MenuCommand> commands{
        {"go-on", tr("Go on"), [this] { emit dismissed(); }},
        {"party", tr("Party"), [this] { emit partyRequested(); }, tr("orbs and gear")},
        {"save", tr("Save"), [this] { emit saveRequested(); }},
        {"journal", tr("Journal"), [this] { emit journalRequested(); }},
    };
    if (canTravel)
        commands.insert(
            3, {"travel", tr("Travel"), [this] { emit travelRequested(); }, tr("to another rest")});
    offer(commands, {look::columnLeft, 170});
    addWayBackAtTop();
}

/// The party round the candle, as shadows on its light.
void RestPage::paintStage(QPainter& painter)
{
    constexpr QPointF candle(920, 560);
    painter.fillRect(stageRect, theme::faded(theme::ink, 0.86));
    for (const auto& [radius, opacity] : {std::pair(340.0, 0.16), {270.0, 0.3}, {190.0, 0.55}})
        painter.fillPath(paper::scallopedDisc(candle - QPointF(0, 110), radius),
                         theme::faded(theme::lamplight, opacity));
    painter.fillRect(QRectF(0, candle.y() - 4, stageRect.width(), stageRect.height()), theme::ink);
    const QSizeF size = art::naturalSize("props/rest");
    art::paint(painter, "props/rest",
               {candle - QPointF(size.width() / 2, size.height() - 14), size});
    for (qsizetype place = m_puppets.size() - 1; place >= 0; --place) {
        const qreal side = place % 2 == 0 ? -1 : 1;
        const qsizetype rank = place / 2;
        Puppet(m_puppets[place])
            .paint(painter, candle + QPointF(side * (125 + 105 * static_cast<qreal>(rank)), 0), 0.9,
                   side < 0 ? Facing::Right : Facing::Left);
    }
    look::paintNarrowPage(painter, tr("Rest"), 0);
    const QRectF place(600, currentLook().between(596, 570), 660, currentLook().between(40, 66));
    theme::paintLabel(painter, place, m_place, theme::speechFont(28, true), theme::paper,
                      Qt::AlignHCenter);
    theme::paintLabel(
        painter,
        {place.bottomLeft() + QPointF(0, 2), QSizeF(place.width(), currentLook().between(28, 80))},
        tr("Every orb has all of its stacks."), theme::speechFont(19, true), theme::quiet,
        Qt::AlignHCenter);
}

TravelPage::TravelPage(std::vector<std::string> stops, campaign::State state,
                       const content::Content& content)
    : CommandPage("travel"),
      m_stops(std::move(stops)),
      m_state(std::move(state)),
      m_content(content)
{
    const Words words(content.texts);
    QList<MenuCommand> commands;
    for (const std::string& stop : m_stops) {
        const auto [room, piece] = world::findPiece(content.rooms, stop);
        const QString chapter =
            piece->is<world::Station>() ? words.name("chapter", room->chapter) : QString();
        commands << MenuCommand{QString::fromStdString(stop), words.name("room", room->id),
                                [this, stop] { emit chosen(stop); }, chapter};
    }
    commands << MenuCommand{"stay", tr("Stay here"), [this] { emit dismissed(); }};
    offer(commands, {look::columnLeft, 170});
    addWayBackAtTop();
    connect(list()->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { update(); });
}

void TravelPage::paintStage(QPainter& painter)
{
    const QRectF chart(QPointF(currentLook().between(604, 630), currentLook().between(84, 96)),
                       QPointF(1264, 684));
    look::paintNarrowPage(painter, tr("Travel"), 0.86);
    const auto row = static_cast<std::size_t>(list()->currentRow());
    const world::Room& room = row < m_stops.size()
                                  ? *world::findPiece(m_content.rooms, m_stops[row]).first
                                  : m_content.rooms.at(m_state.room);
    theme::paintSlip(painter, chart, theme::panel, theme::raised, 14);
    RoomMap(m_state, m_content, room.chapter)
        .paint(painter, chart.adjusted(22, 16 + theme::grown(24), -22, -12), room.id);
    theme::paintLabel(painter, {chart.topLeft() + QPointF(30, 10), QSizeF(560, theme::grown(24))},
                      JournalRows(m_state, m_content).cachesIn(room.chapter), theme::titleFont(17),
                      theme::lamplight);
    if (m_stops.empty())
        look::paintText(
            painter, {look::columnLeft + look::matchRoom, 270, 410, 420},
            tr("The lines go to every station that the party has seen. This is the first."),
            theme::speechFont(22, true), theme::quiet);
}

} // namespace ratking::ui
