#pragma once

#include "ui/stage/screen.h"

#include <QStringList>

namespace ratking::test {

/// The least size of type that counts as readable, in stage units.
inline constexpr int smallestReadable = 9;

/// Every text on `screen` that is set too small, is cut off, or runs into another or under a
/// button.
QStringList misfitsOn(ui::Screen& screen);

} // namespace ratking::test
