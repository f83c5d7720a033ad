#include "ui/models/log_model.h"

namespace ratking::ui {

using namespace battle;

void LogModel::restart(const BattleWords* words)
{
    beginResetModel();
    m_words = words;
    m_lines.clear();
    m_turns.clear();
    m_newest.reset();
    endResetModel();
}

void LogModel::append(const Entry& entry)
{
    Q_ASSERT(entry.id == std::ssize(m_lines));
    std::optional<EntryId> parent = entry.cause;
    if (!parent && !entry.as<event::TurnBegan>() && !m_turns.empty())
        parent = m_turns.back();
    m_lines.push_back({entry.event, parent, parent ? m_lines[*parent].depth + 1 : 0});

    // These get a line only once something comes of them.
    const auto* ap = entry.as<event::ApChanged>();
    if (entry.as<event::TurnEnding>() || entry.as<event::Reacted>() || (ap && ap->to == ap->from))
        return;
    insert(entry.id);
}

const Event& LogModel::eventAt(const QModelIndex& line) const
{
    return m_lines[line.internalId()].event;
}

std::vector<Event> LogModel::events() const
{
    std::vector<Event> events;
    events.reserve(m_lines.size());
    for (const Line& line : m_lines)
        events.push_back(line.event);
    return events;
}

void LogModel::insert(EntryId id)
{
    Line& line = m_lines[id];
    if (line.parent && !m_lines[*line.parent].row)
        insert(*line.parent);
    std::vector<EntryId>& siblings = line.parent ? m_lines[*line.parent].children : m_turns;
    const auto row = static_cast<int>(siblings.size());
    beginInsertRows(indexOf(line.parent), row, row);
    line.row = row;
    siblings.push_back(id);
    const QModelIndex wasNewest = indexOf(std::exchange(m_newest, id));
    endInsertRows();
    if (wasNewest.isValid())
        emit dataChanged(wasNewest, wasNewest, {NewestRole});
}

QModelIndex LogModel::indexOf(std::optional<EntryId> id) const
{
    return id ? createIndex(*m_lines[*id].row, 0, static_cast<quintptr>(*id)) : QModelIndex();
}

const std::vector<EntryId>& LogModel::childrenOf(const QModelIndex& parent) const
{
    return parent.isValid() ? m_lines[parent.internalId()].children : m_turns;
}

QModelIndex LogModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? indexOf(childrenOf(parent)[row]) : QModelIndex();
}

QModelIndex LogModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(m_lines[child.internalId()].parent) : QModelIndex();
}

int LogModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(childrenOf(parent).size());
}

int LogModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto id = static_cast<EntryId>(index.internalId());
    switch (role) {
    case Qt::DisplayRole: return m_words->sentenceFor(m_lines[id].event).plainText();
    case SentenceRole: return QVariant::fromValue(m_words->sentenceFor(m_lines[id].event));
    case EntryIdRole: return id;
    case DepthRole: return m_lines[id].depth;
    case NewestRole: return id == m_newest;
    default: return {};
    }
}

} // namespace ratking::ui
