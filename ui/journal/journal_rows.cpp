#include "ui/journal/journal_rows.h"

#include "core/campaign/caches.h"
#include "core/campaign/recall.h"
#include "ui/journal/memory_delegate.h"
#include "ui/menus/captioned.h"
#include "ui/menus/menu_page.h"
#include "ui/stage/theme.h"
#include "ui/text/script_words.h"
#include "ui/text/words.h"

#include <QLocale>
#include <QStandardItem>

namespace ratking::ui {
namespace {

constexpr int asideRole = MenuPage::IdRole + 1;

QStandardItem* journalRow(std::string_view id, const QString& text, const QString& aside)
{
    auto* row = new QStandardItem(text);
    row->setData(QString::fromUtf8(id), MenuPage::IdRole);
    row->setData(aside, asideRole);
    return row;
}

constexpr QMarginsF aroundName(look::matchRoom + 16, 4, 26, 4);
constexpr QMarginsF aroundEntry(look::matchRoom + 28, 9, 36, 9);

qreal widthInside(qreal row, const QMarginsF& margins)
{
    return row - margins.left() - margins.right();
}

Captioned nameAt(const QModelIndex& index)
{
    return {index.data().toString(), theme::titleFont(22), index.data(asideRole).toString(),
            theme::speechFont(17, true)};
}

/// What an entry's heading takes: a margin beside it, or a line above it when text is enlarged.
QMarginsF headingRoom(const QModelIndex& index, qreal width)
{
    const QString heading = index.data(asideRole).toString();
    if (heading.isEmpty())
        return {};
    if (currentLook().isEnlarged())
        return {0, look::textHeight(heading, theme::titleFont(21), width), 0, 0};
    return {std::min(250.0, theme::labelSize(heading, theme::titleFont(21)).width() + 8) + 22, 0, 0,
            0};
}

} // namespace

JournalRows::Rows JournalRows::story() const
{
    const Words words(m_content.texts);
    Rows rows;
    for (const std::string& recap : m_state.recaps) {
        if (m_content.recaps.contains(recap))
            rows.prepend(journalRow(recap, words.name("recap", recap), {}));
    }
    if (m_content.goals.contains(m_state.goal))
        rows.prepend(journalRow("goal", words.name("goal", m_state.goal), tr("Now")));
    return rows;
}

JournalRows::Rows JournalRows::districts() const
{
    Rows rows;
    for (const content::Chapter* chapter : m_content.everyChapter()) {
        const auto isIn = [&](const std::string& room) {
            return m_content.rooms.contains(room)
                   && m_content.rooms.at(room).chapter == chapter->id;
        };
        if (std::ranges::any_of(m_state.visitedRooms, isIn))
            rows.prepend(
                journalRow(chapter->id, Words(m_content.texts).name("chapter", chapter->id), {}));
    }
    return rows;
}

JournalRows::Rows JournalRows::ways() const
{
    const Words words(m_content.texts);
    Rows rows;
    for (const auto& [id, way] : m_state.solutions) {
        const auto obstacle = m_content.obstacles.find(id);
        if (obstacle == m_content.obstacles.end())
            continue;
        QStandardItem* row = journalRow(
            id, words.text(std::string("obstacle.").append(id).append(".ways.").append(way)),
            words.name("obstacle", id));
        rows.insert(obstacle->second.chapter == m_state.chapter ? 0 : rows.size(), row);
    }
    QStringList keys;
    for (const std::string& key : m_state.keys) {
        if (m_content.keys.contains(key))
            keys << words.name("key", key);
    }
    if (!keys.isEmpty())
        rows << journalRow("keys", keys.join(tr(", ", "between keys")), tr("Keys"));
    return rows;
}

JournalRows::Rows JournalRows::battles() const
{
    const EnumMap<battle::Result, QString> results{{QString(), tr("won"), tr("lost"), tr("left")}};
    Rows rows;
    for (const campaign::Journal::Battle& battle : m_state.journal.battles)
        rows << journalRow(battle.encounter, Words(m_content.texts).name("room", battle.room),
                           results[battle.result]);
    return rows;
}

JournalRows::Rows JournalRows::enemies() const
{
    Rows rows;
    for (const auto& [id, sighting] : m_state.journal.bestiary) {
        if (m_content.enemies.contains(id))
            rows << journalRow(id, Words(m_content.texts).name("enemy", id),
                               sighting.attack ? tr("revealed") : QString());
    }
    return rows;
}

JournalRows::Rows JournalRows::memory() const
{
    Rows rows;
    for (const story::Line& line : campaign::recall(m_state, m_content)) {
        const SpokenLine spoken = ScriptWords(m_content).line(line);
        rows << journalRow(line.id, legiblePart(spoken.text, spoken.spans), {});
        rows.last()->setData(QVariant::fromValue(spoken), MemoryDelegate::LineRole);
    }
    return rows;
}

JournalRows::Rows JournalRows::notebook() const
{
    const Words words(m_content.texts);
    const content::Mystery* mystery = m_state.notebook.openAt(m_state.chapter, m_content);
    Rows rows;
    if (!mystery)
        return rows;
    for (const content::Clue* clue : m_state.notebook.cluesTo(*mystery))
        rows.prepend(journalRow(clue->id, words.text("clue", clue->id, "text"), {}));
    if (!rows.isEmpty())
        rows.prepend(journalRow("open", words.text(mystery->nameKey()), tr("Open the notebook")));
    return rows;
}

QString JournalRows::cachesIn(std::string_view chapter) const
{
    const campaign::CacheCount count = campaign::cacheCount(m_state, m_content, chapter);
    return count.all == 0 ? QString() : tr("Caches: %1 of %2").arg(count.found).arg(count.all);
}

qreal JournalNameDelegate::heightOf(const QModelIndex& index) const
{
    return std::max(StageDelegate::heightOf(index),
                    nameAt(index).heightIn(widthInside(rowWidth(), aroundName)) + 12);
}

void JournalNameDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                                    bool current) const
{
    look::paintRow(painter, row, current);
    nameAt(index).paint(
        painter, QRectF(row.topLeft(), QSizeF(rowWidth(), row.height())) - aroundName,
        current ? theme::ink : theme::paper, current ? theme::leather : theme::quiet);
}

qreal JournalEntryDelegate::heightOf(const QModelIndex& index) const
{
    const qreal width = widthInside(rowWidth(), aroundEntry);
    const QMarginsF heading = headingRoom(index, width);
    return std::max(StageDelegate::heightOf(index),
                    heading.top() + 22
                        + look::textHeight(index.data().toString(), theme::speechFont(21),
                                           width - heading.left()));
}

void JournalEntryDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                                     bool current) const
{
    look::paintRow(painter, row, current);
    const QRectF inner = QRectF(row.topLeft(), QSizeF(rowWidth(), row.height())) - aroundEntry;
    const QMarginsF heading = headingRoom(index, inner.width());
    if (!heading.isNull()) {
        const QSizeF room = heading.top() > 0 ? QSizeF(inner.width(), heading.top())
                                              : QSizeF(heading.left() - 22, inner.height());
        look::paintText(painter, {inner.topLeft(), room}, index.data(asideRole).toString(),
                        theme::titleFont(21), current ? theme::partyDeep : theme::party,
                        Qt::AlignVCenter);
    }
    look::paintText(painter, inner - heading, index.data().toString(), theme::speechFont(21),
                    current ? theme::ink : theme::paper, Qt::AlignVCenter);
}

} // namespace ratking::ui
