#pragma once

#include <QtGlobal>

namespace ratking::ui {

/// How the player needs things to be shown. One is in force for the whole program, as a style is.
struct Look {
    int textScale = 100; ///< Percent.
    bool readableFace = false;
    bool highContrast = false;
    bool reducedMotion = false;
    bool noFlashes = false;

    bool isEnlarged() const { return textScale > 100; }
    /// A measure that is `usual` with text at 100% and `doubled` at 200%.
    qreal between(qreal usual, qreal doubled) const
    {
        return usual + (doubled - usual) * (textScale - 100) / 100;
    }

    bool operator==(const Look&) const = default;
};

const Look& currentLook();

/// Every widget is sent QEvent::FontChange, on which it is repainted, an item view measures its
/// rows again, and a Screen calls followLook().
void setLook(const Look& look);

} // namespace ratking::ui
