#include "ui/journal/journal_page.h"

#include "core/campaign/ledger_text.h"
#include "ui/battle/log_reader.h"
#include "ui/journal/journal_sheets.h"
#include "ui/journal/memory_delegate.h"
#include "ui/stage/leaflet.h"
#include "ui/stage/theme.h"
#include "ui/text/post_mortem_words.h"

#include <QMouseEvent>
#include <QStandardItemModel>

namespace ratking::ui {
namespace {

constexpr QRectF journalRows{look::wideRows.topLeft(), QSizeF(look::wideRows.width(), 484)};
constexpr QRectF rowSheet{580, 156, 542, 478};

qreal districtsWidth()
{
    return currentLook().between(250, 340);
}

} // namespace

JournalPage::JournalPage(campaign::State state, const content::Content& content, Part part)
    : MenuPage("journal"),
      m_state(std::move(state)),
      m_content(content),
      m_lists(m_state, content),
      m_rows(new QStandardItemModel(this)),
      m_sheet(placeLeaflet(look::aboveFoot(rowSheet))),
      m_log(new LogModel(this)),
      m_reader(new LogReader(*m_log, this))
{
    addWayBack();
    addFootButton(Action::Skip, "turnButton", tr("Turn over"));
    place(m_reader, stageRect);
    m_reader->setFocusPolicy(Qt::StrongFocus);
    m_reader->raise();
    for (const Part later : {Part::Memory, Part::Notebook}) {
        const JournalRows::Rows rows = rowsOf(later);
        if (!rows.isEmpty())
            m_parts << later;
        qDeleteAll(rows);
    }
    turnTo(part);

    connect(m_reader, &Screen::cue, this, &Screen::cue);
    connect(m_reader, &LogReader::exportRequested, this, &JournalPage::exportRequested);
    connect(list()->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& row) { readRow(row.row()); });
}

JournalPage::Wording JournalPage::wordingOf(Part part)
{
    const QString unfought = tr("Nothing yet: the party has not fought.");
    switch (part) {
    case Part::Story:
        return {tr("Story"), tr("What is to be done, and what has happened, the latest first."),
                tr("Nothing has happened yet.")};
    case Part::Map:
        return {tr("Map"), tr("The rooms that have been walked. A ring is a way not yet taken.")};
    case Part::Ways:
        return {tr("Ways"), tr("How the party got past what stood in its way."),
                tr("Nothing has stood in the way yet.")};
    case Part::Battles:
        return {tr("Battles"),
                tr("The last %1 battles. Choose one to read its log.")
                    .arg(campaign::Journal::battlesKept),
                unfought};
    case Part::Memory:
        return {tr("Memory"), tr("The day at the gate, as far as it has come back.")};
    case Part::Notebook:
        return {tr("Notebook"), tr("The clues, the latest first. The notebook has the timetable, "
                                   "the faces, and room to work it out.")};
    case Part::Bestiary: break;
    }
    return {tr("Bestiary"), tr("What has been seen of each enemy, and what has been revealed."),
            unfought};
}

JournalRows::Rows JournalPage::rowsOf(Part part) const
{
    switch (part) {
    case Part::Story: return m_lists.story();
    case Part::Map: return m_lists.districts();
    case Part::Ways: return m_lists.ways();
    case Part::Battles: return m_lists.battles();
    case Part::Bestiary: return m_lists.enemies();
    case Part::Memory: return m_lists.memory();
    case Part::Notebook: break;
    }
    return m_lists.notebook();
}

void JournalPage::turnTo(Part part)
{
    m_rows->clear();
    m_part = part;
    for (QStandardItem* row : rowsOf(part))
        m_rows->appendRow(row);

    QAbstractItemDelegate* previous = list()->itemDelegate();
    QRectF box = look::aboveFoot(journalRows);
    if (part == Part::Memory) {
        setRows(m_rows, new MemoryDelegate(box.width(), this), box);
    } else if (part == Part::Story || part == Part::Ways || part == Part::Notebook) {
        setRows(m_rows, new JournalEntryDelegate(box.width(), this), box);
    } else {
        box.setWidth(part == Part::Map ? districtsWidth() : currentLook().between(430, 456));
        setRows(m_rows, new JournalNameDelegate(box.width(), this), box);
    }
    previous->deleteLater();
    readRow(list()->currentRow());
}

void JournalPage::readRow(int row)
{
    update();
    if (row >= 0 && m_part == Part::Map) {
        m_map.emplace(m_state, m_content, idAt(row));
        const QModelIndex district = m_rows->index(row, 0);
        m_rows->setData(district, district.data().toString() + ". " + m_map->inWords(),
                        Qt::AccessibleTextRole);
    }
    m_sheet->setMatter({});
    m_sheet->setVisible(m_part == Part::Battles || m_part == Part::Bestiary);
    if (row >= 0 && m_part == Part::Battles) {
        readBattle(m_state.journal.battles[row]);
        m_sheet->setMatter([this, row](QPainter& painter, qreal width) {
            return JournalSheets::flowBattle(painter, width, m_state.journal.battles[row], *m_words,
                                             m_remarks);
        });
    }
    if (row >= 0 && m_part == Part::Bestiary) {
        m_sheet->setMatter([this, id = idAt(row)](QPainter& painter, qreal width) {
            return JournalSheets::flowEnemy(painter, width, id, m_state.journal.bestiary.at(id),
                                            m_content);
        });
    }
}

void JournalPage::readBattle(const campaign::Journal::Battle& battle)
{
    campaign::ReadLedger read =
        campaign::readLedger(battle.log, m_content.rules, battle.roles.size());
    m_log->restart(nullptr);
    m_ledger = std::move(read.ledger);
    m_words.emplace(m_content.rules, battle.roles, Words(m_content.texts));
    m_remarks.clear();
    if (battle.result == battle::Result::Defeat)
        m_remarks = whatDecidedIt(m_ledger, *m_words);
    if (read.linesLost > 0)
        m_remarks << tr("Lines that this version can no longer read: %1.").arg(read.linesLost);
}

std::string JournalPage::idAt(int row) const
{
    return m_rows->index(row, 0).data(IdRole).toString().toStdString();
}

void JournalPage::paintStage(QPainter& painter)
{
    const Wording wording = wordingOf(m_part);
    look::paintWidePage(painter, tr("Journal"), wording.footnote, tabOf(0).left());
    paintTabs(painter);

    const int row = list()->currentRow();
    if (row < 0) {
        look::paintText(painter, look::aboveFoot(look::wideRows).adjusted(44, 0, 0, 0),
                        wording.empty, theme::speechFont(26, true), theme::quiet, Qt::AlignCenter);
    } else if (m_part == Part::Map) {
        const QRectF sheet = look::aboveFoot(
            {QPointF(journalRows.left() + districtsWidth() + 4, 146), QPointF(1142, 642)});
        const QRectF caches(sheet.left() + 30, sheet.top() + 8, sheet.width() - 60,
                            theme::grown(22));
        theme::paintSlip(painter, sheet, theme::panel, theme::raised, 14);
        m_map->paint(painter, sheet.adjusted(22, caches.height() + 8, -22, -8), m_state.room);
        theme::paintLabel(painter, caches, m_lists.cachesIn(idAt(row)), theme::titleFont(17),
                          theme::lamplight);
    } else if (m_part == Part::Memory) {
        MemoryDelegate::paintPrint(painter, look::aboveFoot(journalRows));
    }
}

QRectF JournalPage::tabOf(qsizetype place) const
{
    constexpr qreal middle = 821;
    const auto count = static_cast<qreal>(m_parts.size());
    const qreal pitch = std::min(134.0, 756 / count);
    return {middle + pitch * (static_cast<qreal>(place) - count / 2), 72, pitch + 2, 40};
}

void JournalPage::paintTabs(QPainter& painter) const
{
    QStringList names;
    for (const Part part : m_parts)
        names << wordingOf(part).name.toUpper();
    const QFont font = theme::titleFont(18);
    for (int tab = 0; tab < m_parts.size(); ++tab) {
        const bool open = m_parts[tab] == m_part;
        theme::paintSlip(painter, tabOf(tab), open ? theme::paper : theme::panel,
                         open ? Qt::transparent : theme::raised);
        theme::paintLabel(painter, theme::evenBox(tabOf(tab).adjusted(11, 0, -11, 0), names, font),
                          names[tab], font, open ? theme::ink : theme::quiet, Qt::AlignHCenter);
    }
}

void JournalPage::act(Action action)
{
    if (action == Action::Left || action == Action::Right || action == Action::Skip) {
        const qsizetype by = action == Action::Left ? m_parts.size() - 1 : 1;
        turnTo(m_parts[(m_parts.indexOf(m_part) + by) % m_parts.size()]);
        emit cue("page");
    } else {
        MenuPage::act(action == Action::Journal ? Action::Cancel : action);
    }
}

void JournalPage::mousePressEvent(QMouseEvent* event)
{
    for (int tab = 0; tab < m_parts.size(); ++tab) {
        if (event->button() == Qt::LeftButton && tabOf(tab).contains(toStage(event->position()))) {
            turnTo(m_parts[tab]);
            emit cue("page");
            return;
        }
    }
    MenuPage::mousePressEvent(event);
}

void JournalPage::activate(int /*row*/)
{
    if (m_part == Part::Notebook)
        emit notebookRequested();
    if (m_part != Part::Battles)
        return;
    m_log->restart(&*m_words);
    for (const battle::Entry& entry : m_ledger)
        m_log->append(entry);
    m_reader->open(m_log->index(0, 0));
}

} // namespace ratking::ui
