#pragma once

#include "ui/menus/command_list.h"

namespace ratking::ui {

/// A page whose list is a column of commands.
class CommandPage : public MenuPage {
    Q_OBJECT

public:
    explicit CommandPage(const QString& name);

protected:
    /// Lists `commands` downward from `corner`. The cursor stays on its command if that is still
    /// there, and is otherwise on the first.
    void offer(QList<MenuCommand> commands, const QPointF& corner);

    /// The same within `room`. If they do not fit, they close up, and then scroll.
    void offerWithin(QList<MenuCommand> commands, const QRectF& room);
    /// What the commands take of their room.
    qreal columnHeight() const;
    void moveColumnTo(const QRectF& room);

    void activate(int row) override;
    void followLook() override;

private:
    CommandModel* m_commands;
    CommandDelegate* m_delegate;
    QRectF m_room; ///< With text at its usual size. The column widens as that grows.
};

} // namespace ratking::ui
