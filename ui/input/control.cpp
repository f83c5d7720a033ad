#include "ui/input/control.h"

#include "core/base/enum_names.h"
#include "ui/input/keyboard_layout.h"

#include <QKeyEvent>
#include <QMetaEnum>

template <>
inline constexpr auto ratking::enumNames<ratking::ui::PadButton> =
    names("pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_start", "pad_left_shoulder",
          "pad_right_shoulder", "pad_left_trigger", "pad_right_trigger", "pad_left_stick",
          "pad_right_stick", "pad_up", "pad_right", "pad_down", "pad_left", "pad_left_stick_up",
          "pad_left_stick_right", "pad_left_stick_down", "pad_left_stick_left",
          "pad_right_stick_up", "pad_right_stick_right", "pad_right_stick_down",
          "pad_right_stick_left");

namespace ratking::ui {

Control Control::of(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Enter: return Qt::Key_Return;
    case Qt::Key_Backtab: return Qt::Key_Tab;
    default: return placeOf(event).value_or(static_cast<Qt::Key>(event.key()));
    }
}

std::optional<Control> Control::withId(const QString& id)
{
    if (const std::optional<PadButton> button = enumNamed<PadButton>(id.toStdString()))
        return *button;
    bool known = false;
    const int key = QMetaEnum::fromType<Qt::Key>().keyToValue(qPrintable("Key_" + id), &known);
    if (!known || key == Qt::Key_unknown)
        return std::nullopt;
    return static_cast<Qt::Key>(key);
}

QString Control::id() const
{
    if (const std::optional<PadButton> pressed = button())
        return QString::fromUtf8(nameOf(*pressed));
    if (m_code == Qt::Key_unknown)
        return {};
    return QString::fromLatin1(QMetaEnum::fromType<Qt::Key>().valueToKey(m_code)).remove("Key_");
}

std::optional<PadButton> Control::button() const
{
    const int index = m_code - firstPadCode;
    if (index < 0 || index >= static_cast<int>(enumCount<PadButton>))
        return std::nullopt;
    return static_cast<PadButton>(index);
}

} // namespace ratking::ui
