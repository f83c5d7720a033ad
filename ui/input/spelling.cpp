#include "ui/input/spelling.h"

#include "ui/input/controls.h"

namespace ratking::ui {

std::optional<QString> Spelling::after(const QKeyEvent& press, QString text)
{
    const std::optional<Action> action = actionOf(press);
    if (Control::of(press).device() != Device::Pad)
        return std::nullopt;
    if (action == Action::Left)
        return text.left(text.size() - 1);
    if (action != Action::Up && action != Action::Down && action != Action::Right)
        return std::nullopt;

    //: The small letters that a pad can spell with, in order.
    const QString wheel = tr("abcdefghijklmnopqrstuvwxyz") + "0123456789 ";
    qsizetype letter = 0;
    if (action != Action::Right && !text.isEmpty()) {
        const qsizetype turn = action == Action::Down ? 1 : wheel.size() - 1;
        letter = (wheel.indexOf(text.back().toLower()) + turn) % wheel.size();
        text.chop(1);
    }
    return text + (text.isEmpty() ? wheel[letter].toUpper() : wheel[letter]);
}

std::optional<Action> Spelling::actionWhileTyping(const QKeyEvent& press, Scope scope)
{
    const Control control = Control::of(press);
    if (control == Qt::Key_Return)
        return Action::Confirm;
    if (control == Qt::Key_Escape)
        return Action::Cancel;
    return control.device() == Device::Pad ? actionOf(press, scope) : std::nullopt;
}

QString Spelling::advice()
{
    if (controls().device != Device::Pad)
        return {};
    return tr("Up and down turn the last letter. Right adds one, left removes it.");
}

} // namespace ratking::ui
