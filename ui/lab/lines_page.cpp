#include "ui/lab/lines_page.h"

#include "ui/stage/art.h"
#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

constexpr QRectF linesBox(104, 150, LineDelegate::width, 492);
constexpr QRectF notesBeside(706, 62, 452, 580);

} // namespace

LinesPage::LinesPage(const QString& name, const QString& heading, QString footnote, Source source)
    : MenuPage(name),
      m_footnote(std::move(footnote)),
      m_source(std::move(source)),
      m_lines(new LineModel(this))
{
    setHeading(heading);
    setRows(m_lines, new LineDelegate(*m_lines, this), linesBox);
    LinesPage::followLook();
    addWayBack();
    connect(list()->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LinesPage::showNotes);
}

void LinesPage::choose(const QString& id)
{
    refresh();
    list()->setCurrentIndex(
        m_lines->match(m_lines->index(0), IdRole, id, 1, Qt::MatchExactly).first());
    activate(list()->currentRow());
}

void LinesPage::refresh()
{
    const QString id = currentId();
    const int row = std::max(0, list()->currentRow());
    const QList<Line> lines = m_source();
    const auto kept = std::ranges::find(lines, id, &Line::id);
    m_lines->setLines(lines);
    list()->doItemsLayout();
    list()->setCurrentRow(kept == lines.end() ? std::min(row, m_lines->rowCount() - 1)
                                              : static_cast<int>(kept - lines.begin()));
    showNotes();
    update();
}

void LinesPage::setHeading(const QString& heading)
{
    setAccessibleName(heading);
    list()->setAccessibleName(heading);
}

void LinesPage::activate(int row)
{
    // A copy, because it may change the list that it is in.
    const std::function<void()> run = m_lines->line(row).run;
    if (!run) {
        step(1);
        return;
    }
    emit cue("confirm");
    run();
    if (isVisible())
        refresh();
}

void LinesPage::click(int row, qreal x)
{
    if (!m_lines->line(row).step)
        activate(row);
    else if (const int by = LineDelegate::stepAt(x); by != 0)
        step(by);
}

void LinesPage::act(Action action)
{
    constexpr int leap = 10;
    const int by = action == Action::Left ? -1 : 1;
    const int row = list()->currentRow();
    if (row < 0 || (action != Action::Left && action != Action::Right))
        MenuPage::act(action);
    else if (m_lines->line(row).step)
        step(by);
    else if (m_lines->rowCount() > 3 * leap)
        moveCursorTo(std::clamp(row + (by * leap), 0, m_lines->rowCount() - 1));
}

void LinesPage::step(int by)
{
    if (!m_lines->line(list()->currentRow()).step)
        return;
    m_lines->line(list()->currentRow()).step(by);
    emit cue("cursor");
    refresh();
}

void LinesPage::showNotes()
{
    const int row = list()->currentRow();
    const bool hasNotes = row >= 0 && m_lines->line(row).notes;
    m_notes->setMatter((hasNotes ? m_lines->line(row).notes() : Notes()).matter());
}

void LinesPage::paintStage(QPainter& painter)
{
    look::paintWidePage(painter, accessibleName(), m_footnote, notesBeside.left());
    if (m_lines->rowCount() > 0)
        return;
    const QSizeF candle = art::naturalSize("props/rest") * 1.5;
    art::paint(painter, "props/rest",
               {QPointF(640 - candle.width() / 2, 340 - candle.height()), candle});
    look::paintText(painter, {290, 360, 700, 190}, m_excuse, theme::speechFont(22), theme::paper,
                    Qt::AlignHCenter);
}

void LinesPage::followLook()
{
    place(list(), look::aboveFoot(linesBox));
    m_notes = placeLeaflet(look::aboveFoot(notesBeside));
    list()->doItemsLayout();
}

void LinesPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace ratking::ui
