#include "ui/menus/command_page.h"

namespace ratking::ui {

CommandPage::CommandPage(const QString& name)
    : MenuPage(name),
      m_commands(new CommandModel(this)),
      m_delegate(new CommandDelegate(this))
{
}

void CommandPage::offer(QList<MenuCommand> commands, const QPointF& corner)
{
    offerWithin(std::move(commands),
                {corner, QPointF(corner.x() + look::columnWidth, stageRect.bottom() - 4)});
}

void CommandPage::offerWithin(QList<MenuCommand> commands, const QRectF& room)
{
    const auto kept = std::ranges::find(commands, list()->currentIndex().data(IdRole).toString(),
                                        &MenuCommand::id);
    const int cursor = kept == commands.end() ? 0 : static_cast<int>(kept - commands.begin());
    m_commands->setCommands(std::move(commands));

    setRows(m_commands, m_delegate, room);
    moveColumnTo(room);
    list()->setCurrentRow(cursor);
}

qreal CommandPage::columnHeight() const
{
    qreal height = 2;
    for (int row = 0; row < m_commands->rowCount(); ++row)
        height += m_delegate->heightOf(m_commands->index(row));
    return std::min(height, m_room.height());
}

void CommandPage::moveColumnTo(const QRectF& room)
{
    m_room = room;
    const qreal width = room.width() + currentLook().between(0, 66);
    m_delegate->setColumnWidth(width);
    m_delegate->setRowHeight(std::min(CommandDelegate::rowHeight,
                                      (room.height() - 2) / std::max(1, m_commands->rowCount())));
    place(list(), {room.topLeft(), QSizeF(width, columnHeight())});
    list()->doItemsLayout();
}

void CommandPage::followLook()
{
    moveColumnTo(m_room);
}

void CommandPage::activate(int row)
{
    emit cue("confirm");
    // A copy, because the command may change the list that it is in.
    const std::function<void()> run = m_commands->command(row).run;
    run();
}

} // namespace ratking::ui
