#include "ui/menus/command_page.h"

namespace ratking::ui {

CommandPage::CommandPage(const QString& name)
    : MenuPage(name),
      m_commands(new CommandModel(this)),
      m_delegate(new CommandDelegate(this))
{
    list()->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CommandPage::offer(QList<MenuCommand> commands, const QPointF& corner)
{
    const auto kept = std::ranges::find(commands, list()->currentIndex().data(IdRole).toString(),
                                        &MenuCommand::id);
    const int cursor = kept == commands.end() ? 0 : static_cast<int>(kept - commands.begin());
    m_commands->setCommands(std::move(commands));

    // A long column closes up rather than run off the stage.
    const qreal rowHeight = std::min(
        CommandDelegate::rowHeight, (stageRect.height() - 6 - corner.y()) / m_commands->rowCount());
    m_delegate->setRowHeight(rowHeight);
    const qreal height = m_commands->rowCount() * rowHeight + 2;
    setRows(m_commands, m_delegate, {corner, QSizeF(look::columnWidth, height)});
    list()->setCurrentRow(cursor);
}

void CommandPage::activate(int row)
{
    emit cue("confirm");
    // A copy, because the command may change the list that it is in.
    const std::function<void()> run = m_commands->command(row).run;
    run();
}

} // namespace ratking::ui
