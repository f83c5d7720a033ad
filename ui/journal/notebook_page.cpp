#include "ui/journal/notebook_page.h"

#include "ui/journal/notebook_look.h"
#include "ui/journal/notebook_views.h"
#include "ui/stage/art.h"
#include "ui/stage/hint_button.h"
#include "ui/stage/theme.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace ratking::ui {
namespace {

using campaign::PencilMark;

constexpr int leafCount = 3;
constexpr QRectF leftLeaf{48, 96, 716, 560};
constexpr QRectF gridRoom{822, 96, 400, 400};

QRectF leafTab(int leaf)
{
    return {52.0 + 158 * leaf, 8, 160, 38};
}

/// The top of the left page: all of it, unless there are only a few rows.
QRectF leafFor(qreal height)
{
    return {leftLeaf.topLeft(), QSizeF(leftLeaf.width(), std::min(height, leftLeaf.height()))};
}

} // namespace

NotebookPage::NotebookPage(const campaign::Notebook& notebook, const content::Mystery& mystery,
                           const Words& words)
    : MenuPage("notebook"),
      m_findings(notebook, mystery, words)
{
    addGrid(notebook);
    addLeaves();
    addButton(Action::Skip, "turnButton", tr("Turn over"), {40, 687, 150, 30});
    addButton(Action::Confirm, "pencilButton", tr("Pencil"), {1016, 687, 110, 30});
    addWayBack({1132, 687});
    showLeaf(Leaf::Timetable);
}

void NotebookPage::addGrid(const campaign::Notebook& notebook)
{
    auto* marks = new PairingModel(m_findings, notebook, this);
    m_grid = new PairingGrid(marks, gridRoom.width() / (m_findings.guests() + 1), this);
    m_grid->setAccessibleName(tr("Who is who"));
    place(m_grid, gridRoom);
    connect(marks, &PairingModel::pencilled, this, &NotebookPage::pencilled);
    connect(m_grid, &RuledTable::cellHovered, this,
            [this](const QModelIndex& cell) { pointAt(cell.row(), cell.column()); });
    connect(m_grid, &RuledTable::cellClicked, this, [this](const QModelIndex& cell) {
        pointAt(cell.row(), cell.column());
        changeMark();
    });
    connect(m_grid, &RuledTable::headingClicked, this,
            [this](Qt::Orientation side, int at) { pointAtFace(side == Qt::Horizontal, at); });
}

void NotebookPage::addLeaves()
{
    const int guests = m_findings.guests();
    auto* timetable = new Timetable(new TimetableModel(m_findings, this), *m_grid, this);
    timetable->setAccessibleName(tr("Timetable"));
    place(timetable, leafFor(Timetable::corner.height() + 2 * 72.0 * guests));
    const auto pointAtRow = [this, guests](int row) { pointAtFace(row >= guests, row % guests); };
    connect(timetable, &RuledTable::cellClicked, this,
            [pointAtRow](const QModelIndex& cell) { pointAtRow(cell.row()); });
    connect(timetable, &RuledTable::headingClicked, this,
            [pointAtRow](Qt::Orientation side, int row) {
                if (side == Qt::Vertical)
                    pointAtRow(row);
            });

    auto* album = new FaceAlbum(new FacesModel(m_findings, this), *m_grid, this);
    album->setAccessibleName(tr("Faces"));
    place(album, leafFor(FaceAlbum::headingHeight + 130.0 * guests));
    connect(album, &RuledTable::cellClicked, this,
            [this](const QModelIndex& cell) { pointAtFace(cell.column() == 1, cell.row()); });

    setRows(new CluesModel(m_findings, this), new ClueDelegate(leftLeaf.width(), *m_grid, this),
            leftLeaf);
    colourScrollBar(*list(), stationery::ruling, theme::leather);
    list()->setMouseTracking(false); // The clues have no cursor of their own.
    m_onLeaves = {
        {Leaf::Timetable, timetable},
        {Leaf::Faces, album},
        {Leaf::Clues, list()},
        {Leaf::Clues, addButton(Action::PageUp, "laterButton", tr("Later"), {490, 687, 120, 30})},
        {Leaf::Clues,
         addButton(Action::PageDown, "earlierButton", tr("Earlier"), {614, 687, 150, 30})}};
}

void NotebookPage::showLeaf(Leaf leaf)
{
    m_leaf = leaf;
    for (const auto& [itsLeaf, widget] : m_onLeaves)
        widget->setVisible(itsLeaf == leaf);
    update();
}

void NotebookPage::pointAt(int day, int evening)
{
    const int guests = m_findings.guests();
    const QModelIndex cell =
        m_grid->model()->index((day + guests) % guests, (evening + guests) % guests);
    if (cell == m_grid->currentIndex())
        return;
    m_grid->setCurrentIndex(cell);
    emit cue("cursor");
    update();
}

void NotebookPage::pointAtFace(bool evening, int place)
{
    const QModelIndex cursor = m_grid->currentIndex();
    pointAt(evening ? cursor.row() : place, evening ? place : cursor.column());
}

void NotebookPage::changeMark()
{
    constexpr EnumMap<PencilMark, PencilMark> next{
        {PencilMark::Not, PencilMark::Same, PencilMark::None}};
    const QModelIndex cell = m_grid->currentIndex();
    const PencilMark mark = next[cell.data(FindingsModel::MarkRole).value<PencilMark>()];
    const bool taken =
        m_grid->model()->setData(cell, QVariant::fromValue(mark), FindingsModel::MarkRole);
    emit cue(taken ? "confirm" : "refuse");
    update();
}

void NotebookPage::act(Action action)
{
    const QModelIndex cursor = m_grid->currentIndex();
    QScrollBar* clues = list()->verticalScrollBar();
    switch (action) {
    case Action::Up: pointAt(cursor.row() - 1, cursor.column()); break;
    case Action::Down: pointAt(cursor.row() + 1, cursor.column()); break;
    case Action::Left: pointAt(cursor.row(), cursor.column() - 1); break;
    case Action::Right: pointAt(cursor.row(), cursor.column() + 1); break;
    case Action::Confirm: changeMark(); break;
    case Action::PageUp: clues->triggerAction(QScrollBar::SliderPageStepSub); break;
    case Action::PageDown: clues->triggerAction(QScrollBar::SliderPageStepAdd); break;
    case Action::Skip:
        showLeaf(static_cast<Leaf>((static_cast<int>(m_leaf) + 1) % leafCount));
        emit cue("page");
        break;
    default: MenuPage::act(action == Action::Journal ? Action::Cancel : action);
    }
}

/// A click on a clue takes the grid to the faces that it names.
void NotebookPage::activate(int row)
{
    const int guests = m_findings.guests();
    for (const std::string& id : m_findings.clues[row].faces) {
        const auto at = static_cast<int>(std::ranges::find(m_findings.faces, id, &NotebookFace::id)
                                         - m_findings.faces.begin());
        pointAtFace(at >= guests, at % guests);
    }
}

void NotebookPage::mousePressEvent(QMouseEvent* event)
{
    for (int leaf = 0; leaf < leafCount; ++leaf) {
        if (event->button() == Qt::LeftButton
            && leafTab(leaf).contains(toStage(event->position()))) {
            showLeaf(static_cast<Leaf>(leaf));
            emit cue("page");
            return;
        }
    }
    MenuPage::mousePressEvent(event);
}

void NotebookPage::paintStage(QPainter& painter)
{
    art::paint(painter, "story/notebook", stageRect);
    paintTabs(painter);
    const QRectF title(leftLeaf.left() + 2, 56, leftLeaf.width() - 4, 36);
    theme::paintLabel(painter, title, m_findings.name.toUpper(), theme::titleFont(26), theme::ink);
    const QRectF question(gridRoom.left(), title.top(), gridRoom.width(), title.height());
    theme::paintLabel(painter, question, tr("Who is who?").toUpper(), theme::titleFont(26),
                      theme::ink);

    const qreal corner = gridRoom.width() / (m_findings.guests() + 1);
    const QSizeF sign(corner * 0.46, corner * 0.46);
    art::paint(painter, "story/day", {gridRoom.topLeft() + QPointF(0.06, 0.48) * corner, sign});
    art::paint(painter, "story/evening", {gridRoom.topLeft() + QPointF(0.5, 0.06) * corner, sign});
    paintPair(painter);
}

void NotebookPage::paintTabs(QPainter& painter) const
{
    const QStringList names{tr("Timetable"), tr("Clues: %1").arg(m_findings.clues.size()),
                            tr("Faces")};
    for (int leaf = 0; leaf < leafCount; ++leaf) {
        const bool open = static_cast<Leaf>(leaf) == m_leaf;
        const QRectF tab = leafTab(leaf).adjusted(0, open ? 0 : 5, 0, open ? 2 : -1);
        theme::paintSlip(painter, tab, open ? theme::paper : theme::partyDeep);
        theme::paintLabel(painter, tab.adjusted(16, 0, -16, 0), names[leaf].toUpper(),
                          theme::titleFont(18), open ? theme::ink : theme::paper, Qt::AlignHCenter);
    }
}

/// The two under the cursor, face to face.
void NotebookPage::paintPair(QPainter& painter) const
{
    constexpr qreal side = 124;
    const QModelIndex cell = m_grid->currentIndex();
    const qreal top = gridRoom.bottom() + 12;
    for (const NotebookFace* face :
         {&m_findings.day(cell.row()), &m_findings.evening(cell.column())}) {
        const QRectF stamp(face->evening ? gridRoom.right() - side : gridRoom.left(), top, side,
                           side);
        stationery::paintStamp(painter, stamp, *face);
        theme::paintLabel(painter,
                          {face->evening ? gridRoom.center().x() + 4 : gridRoom.left(),
                           stamp.bottom() + 3, gridRoom.width() / 2 - 4, 26},
                          face->name, theme::titleFont(19), theme::ink,
                          face->evening ? Qt::AlignRight : Qt::AlignLeft);
    }

    const auto mark = cell.data(FindingsModel::MarkRole).value<PencilMark>();
    const EnumMap<PencilMark, QString> verdicts{{cell.flags().testFlag(Qt::ItemIsEditable)
                                                     ? tr("One person, or two? Pencil in a guess.")
                                                     : tr("Somebody not met yet."),
                                                 tr("Not the same."), tr("The same person.")}};
    QRectF between(gridRoom.left() + side + 10, top, gridRoom.width() - 2 * side - 20, side);
    stationery::paintMark(painter, between.center() - QPointF(0, 20), 72, mark, 0);
    if (mark != PencilMark::None)
        between.setTop(between.bottom() - 44);
    look::paintText(painter, between, verdicts[mark], theme::speechFont(18, true),
                    stationery::graphite, Qt::AlignCenter);
}

} // namespace ratking::ui
