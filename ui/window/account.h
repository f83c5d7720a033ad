#pragma once

#include <QList>
#include <QString>

namespace ratking::ui {

class Screen;

/// One thing that can be said of a screen.
struct Remark {
    QString text;
    /// Tells apart two that have the same words, such as one move made in two turns.
    int serial = 0;

    bool operator==(const Remark&) const = default;
};

/// A screen as it stands, for somebody who cannot see it: what it says, and then what the cursor is
/// on. Most screens are read from a Proof, so that they need to do nothing to be heard.
QList<Remark> accountOf(Screen& screen);

/// Gives every screen that has no accessible name the one that it paints largest, its heading.
void nameScreensByTheirHeadings();

} // namespace ratking::ui
