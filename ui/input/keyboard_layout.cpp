#include "ui/input/keyboard_layout.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <memory>
#include <string_view>

#ifdef RATKING_XKB
#include <xkbcommon/xkbcommon-x11.h>
#endif

namespace ratking::ui {
namespace {

/// A US keyboard's keys by their PC scan codes, with a space for each that does not type. Qt's
/// codes for these keys are their capitals.
constexpr std::string_view usKeys = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
constexpr quint32 xkbOffset = 8;

#ifdef RATKING_XKB
/// An accent that waits for its letter types nothing by itself.
QChar legendOf(xkb_keysym_t symbol)
{
    switch (symbol) {
    case XKB_KEY_dead_grave: return u'`';
    case XKB_KEY_dead_acute: return u'´';
    case XKB_KEY_dead_circumflex: return u'^';
    case XKB_KEY_dead_tilde: return u'~';
    case XKB_KEY_dead_diaeresis: return u'¨';
    default: return static_cast<char16_t>(xkb_keysym_to_utf32(symbol));
    }
}
#endif

} // namespace

std::optional<Qt::Key> placeOf(const QKeyEvent& event)
{
    // An event that was made by a program has no scan code, and macOS gives 0 or 1 for every key.
    const quint32 offset = QGuiApplication::platformName() == "windows" ? 0 : xkbOffset;
    const quint32 code = event.nativeScanCode() - offset;
    if (code >= usKeys.size() || usKeys[code] == ' ' || event.modifiers() & Qt::KeypadModifier)
        return std::nullopt;
    return static_cast<Qt::Key>(usKeys[code]);
}

QChar KeyboardLayout::legendAt(Qt::Key place) const
{
    const auto found = m_legends.find(place);
    const bool isDigit = place >= Qt::Key_0 && place <= Qt::Key_9;
    return isDigit || found == m_legends.end() ? QChar(static_cast<char16_t>(place))
                                               : found->second;
}

void KeyboardLayout::askSystem()
{
#ifdef RATKING_XKB
    // The offscreen platform has the X11 interface too, with no connection behind it.
    if (QGuiApplication::platformName() != "xcb")
        return;
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    const std::unique_ptr<xkb_context, decltype(&xkb_context_unref)> context(
        xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    const int device = x11 ? xkb_x11_get_core_keyboard_device_id(x11->connection()) : -1;
    if (!context || device < 0)
        return;
    const std::unique_ptr<xkb_keymap, decltype(&xkb_keymap_unref)> keymap(
        xkb_x11_keymap_new_from_device(context.get(), x11->connection(), device,
                                       XKB_KEYMAP_COMPILE_NO_FLAGS),
        xkb_keymap_unref);
    const std::unique_ptr<xkb_state, decltype(&xkb_state_unref)> state(
        keymap ? xkb_x11_state_new_from_device(keymap.get(), x11->connection(), device) : nullptr,
        xkb_state_unref);
    for (quint32 code = 0; state && code < usKeys.size(); ++code) {
        const xkb_keycode_t key = code + xkbOffset;
        const xkb_keysym_t* symbols = nullptr;
        const int count = xkb_keymap_key_get_syms_by_level(
            keymap.get(), key, xkb_state_key_get_layout(state.get(), key), 0, &symbols);
        if (usKeys[code] != ' ' && count == 1 && legendOf(*symbols).isPrint())
            m_legends[static_cast<Qt::Key>(usKeys[code])] = legendOf(*symbols).toUpper();
    }
#endif
}

bool KeyboardLayout::learnFrom(const QKeyEvent& event)
{
    const std::optional<Qt::Key> place = placeOf(event);
    const QString typed = event.text();
    if (!place || event.modifiers() != Qt::NoModifier || typed.size() != 1 || !typed[0].isPrint())
        return false;
    const QChar legend = typed[0].toUpper();
    if (const auto known = m_legends.find(*place);
        known != m_legends.end() && known->second == legend)
        return false;
    askSystem(); // If one key has changed, the whole layout may have.
    m_legends[*place] = legend;
    return true;
}

} // namespace ratking::ui
