#pragma once

#include "tests/ui/window/sitting.h"

namespace ratking::test {

/// A pad that SDL makes up, plugged in for as long as this lives. All that it does goes through
/// SDL.
class VirtualPad {
public:
    explicit VirtualPad(Sitting& sitting);
    ~VirtualPad();
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void set(ui::PadButton button, bool down) const;
    void press(ui::PadButton button) const;
    /// The left stick, from -1 to 1 each way; y points down.
    void lean(qreal x, qreal y) const;

private:
    ui::Pads& m_pads;
    int m_id = 0;
};

} // namespace ratking::test
