#include "ui/menus/command_list.h"

#include "ui/menus/captioned.h"
#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

/// What a row's slip, and its match, leave for words.
constexpr QMarginsF aroundCommand(look::matchRoom + 24, 4, 32, 4);

Captioned commandAt(const QModelIndex& index)
{
    return {index.data().toString(), theme::titleFont(26),
            index.data(CommandModel::DetailRole).toString(), theme::speechFont(18, true)};
}

} // namespace

void CommandModel::setCommands(QList<MenuCommand> commands)
{
    beginResetModel();
    m_commands = std::move(commands);
    endResetModel();
}

int CommandModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_commands.size());
}

QVariant CommandModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return command(index.row()).label;
    case MenuPage::IdRole: return command(index.row()).id;
    case DetailRole: return command(index.row()).detail;
    default: return {};
    }
}

qreal CommandDelegate::heightOf(const QModelIndex& index) const
{
    const qreal words =
        commandAt(index).heightIn(m_columnWidth - aroundCommand.left() - aroundCommand.right());
    return std::max(StageDelegate::heightOf(index), words + currentLook().between(10, 14));
}

void CommandDelegate::paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                                bool current) const
{
    look::paintRow(painter, row, current);
    // The words keep their place when a scroll bar takes some of the row.
    commandAt(index).paint(
        painter, QRectF(row.topLeft(), QSizeF(m_columnWidth, row.height())) - aroundCommand,
        current ? theme::ink : theme::paper, current ? theme::partyDeep : theme::quiet);
}

} // namespace ratking::ui
