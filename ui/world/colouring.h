#pragma once

#include <QPixmap>

namespace ratking::ui {

/// How much colour a room has.
enum class Colouring : std::uint8_t { Waking, Nightmare };

/// In a nightmare, a picture drained to a cold grey.
QPixmap inColouring(QPixmap picture, Colouring colouring);

} // namespace ratking::ui
