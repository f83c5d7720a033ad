#include "ui/battle/forecast_panel.h"

#include "core/battle/event_fields.h"
#include "ui/battle/passage.h"
#include "ui/stage/screen.h"
#include "ui/text/forecast_words.h"

namespace ratking::ui {
namespace {

constexpr qreal forecastHeading = 21;
constexpr qreal placeColumn = 32;
constexpr qreal rowPadding = 4;

Passage typesetRow(const ForecastPanel::Row& row, int textSize, qreal width)
{
    return {row.words, theme::figureFont(textSize), width - placeColumn - 8};
}

} // namespace

ForecastPanel::ForecastPanel(QWidget* parent) : QWidget(parent)
{
    setObjectName("forecast");
}

QList<ForecastPanel::Row> ForecastPanel::rowsFor(const Moment& moment)
{
    QList<Row> rows;
    const battle::Forecast ahead = forecast(moment.seen, picksWithCursor(*moment.previewed()));
    for (const battle::Forecast::Act& act : ahead.acts) {
        const battle::Slot who = battle::mentionedIn<battle::Slot>(act.deed).front();
        rows.append({act.place, describe(act, moment.words), who == moment.menu->actor()});
    }
    return rows;
}

void ForecastPanel::follow(const Moment* moment)
{
    m_rows = moment && moment->menu ? rowsFor(*moment) : QList<Row>();
    update();
}

qreal ForecastPanel::heightWanted(qreal width) const
{
    return heightAt(13, width);
}

QList<ForecastPanel::Row> ForecastPanel::shownOf(const QList<Row>& rows)
{
    const auto picking = std::ranges::find_if(rows, &Row::picking);
    return picking == rows.end() ? rows : QList<Row>{*picking};
}

qreal ForecastPanel::heightAt(int textSize, qreal width) const
{
    qreal height = forecastHeading + 3;
    for (const Row& row : shownOf(m_rows))
        height += typesetRow(row, textSize, width).size().height() + rowPadding;
    return height;
}

void ForecastPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF box = enterStageUnits(painter, this, rect());
    painter.fillRect(box, theme::panel);
    QRectF line(0, 0, box.width(), forecastHeading);
    painter.fillRect(line, theme::raised);
    const qreal used =
        theme::paintLabel(painter, line.adjusted(10, 0, 0, 0), tr("Forecast").toUpper(),
                          theme::titleFont(14), theme::lamplight);
    theme::paintLabel(painter, line.adjusted(used + 18, 0, -8, 0), tr("if the enemy did nothing"),
                      theme::speechFont(14, true), theme::quiet);

    int size = 17;
    while (size > 2 && heightAt(size, box.width()) > box.height() + 1)
        --size;
    line.translate(0, 2);
    for (const Row& row : shownOf(m_rows)) {
        const Passage words = typesetRow(row, size, box.width());
        line = {0, line.bottom(), box.width(), words.size().height() + rowPadding};
        const QRectF place(5, line.top() + 2, placeColumn - 9, size * 1.22);
        theme::paintSlip(painter, place, row.picking ? theme::paper : theme::partyDeep,
                         Qt::transparent, 3);
        theme::paintLabel(painter, place, QString::number(row.place),
                          theme::figureFont(std::clamp(size - 1, 10, 13), QFont::Bold),
                          row.picking ? theme::ink : theme::paper, Qt::AlignHCenter);
        words.paint(painter, {placeColumn, place.top()});
    }
}

} // namespace ratking::ui
