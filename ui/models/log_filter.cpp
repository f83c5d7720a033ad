#include "ui/models/log_filter.h"

#include "core/battle/event_fields.h"

namespace ratking::ui {
namespace {

using namespace battle;

template <typename... Kinds>
bool isOneOf(const Event& event)
{
    return (std::holds_alternative<Kinds>(event) || ...);
}

bool isAbout(LogFilter::Topic topic, const Event& event)
{
    using namespace battle::event;
    switch (topic) {
    case LogFilter::Topic::Anything: break;
    case LogFilter::Topic::Moves:
        return isOneOf<MoveUsed, MoveFailed, Skipped, Waited, ChargeBegan, ChargeBroken>(event);
    case LogFilter::Topic::Damage: return isOneOf<Damaged, KnockedDown, Died>(event);
    case LogFilter::Topic::Healing: return isOneOf<Healed, Revived, HpSet>(event);
    case LogFilter::Topic::Primes: return isOneOf<Primed, Detonated, PrimeFaded>(event);
    case LogFilter::Topic::Conditions:
        return isOneOf<StatusGained, StatusMissed, StatusLost, Resisted, LevelChanged,
                       PriorityChanged, PassiveGained, PassiveLost, PassiveRefused>(event);
    case LogFilter::Topic::Enemy:
        return isOneOf<Noticed, Announced, PhaseBegan, CountReached>(event);
    }
    return true;
}

} // namespace

QString LogFilter::nameOf(Topic topic)
{
    const QStringList names{tr("Everything"), tr("Moves"),      tr("Damage"),     tr("Healing"),
                            tr("Primes"),     tr("Conditions"), tr("Enemy plans")};
    return names[static_cast<int>(topic)];
}

LogFilter::LogFilter(LogModel& log, QObject* parent) : QSortFilterProxyModel(parent), m_log(log)
{
    setRecursiveFilteringEnabled(true);
    QSortFilterProxyModel::setSourceModel(&log);
}

void LogFilter::setQuery(const Query& query)
{
    m_query = query;
    invalidate();
}

const Event& LogFilter::eventAt(const QModelIndex& line) const
{
    return m_log.eventAt(mapToSource(line));
}

QString LogFilter::text(const QModelIndex& parent) const
{
    QString text;
    for (int row = 0; row < rowCount(parent); ++row)
        text += textFrom(index(row, 0, parent));
    return text;
}

QString LogFilter::textFrom(const QModelIndex& line) const
{
    QString own = QStringLiteral("  ").repeated(line.data(LogModel::DepthRole).toInt())
                  + line.data().toString();
    for (const Sum& sum : mentionedIn<Sum>(eventAt(line)))
        own += " [" + Sentence::join(m_log.words().linesOf(sum), "; ").plainText() + ']';
    return own + u'\n' + text(line);
}

bool LogFilter::filterAcceptsRow(int row, const QModelIndex& parent) const
{
    const QModelIndex line = m_log.index(row, 0, parent);
    const Event& event = m_log.eventAt(line);
    // Everyone is in the order, so that line says nothing of anyone in particular.
    if (m_query.who
        && (isOneOf<event::OrderFixed>(event)
            || std::ranges::count(mentionedIn<Slot>(event), *m_query.who) == 0))
        return false;
    return isAbout(m_query.topic, event)
           && (m_query.text.isEmpty()
               || line.data().toString().contains(m_query.text, Qt::CaseInsensitive));
}

} // namespace ratking::ui
