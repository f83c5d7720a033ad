#pragma once

#include "ui/stage/look.h"

#include <QColor>
#include <QFont>
#include <QPolygonF>
#include <QStringList>

#include <functional>

class QPainter;

/// The shadow-puppet theatre's fixed colours, type and paper shapes. Sizes are in stage units.
namespace ratking::ui::theme {

inline constexpr QColor ink{0x11, 0x0c, 0x1c};
inline constexpr QColor panel{0x1f, 0x18, 0x36};
inline constexpr QColor raised{0x3a, 0x2b, 0x57};
inline constexpr QColor rim{0x66, 0x52, 0x88};
inline constexpr QColor paper{0xf6, 0xec, 0xd4};
inline constexpr QColor quiet{0xb9, 0xa8, 0xcc};
inline constexpr QColor lamplight{0xff, 0xd5, 0x8a};
inline constexpr QColor leather{0x8f, 0x45, 0x26};
inline constexpr QColor party{0x5c, 0xb8, 0xf5};
inline constexpr QColor partyDeep{0x24, 0x59, 0xa6};
inline constexpr QColor enemy{0xff, 0x94, 0x33};
inline constexpr QColor thread{0xff, 0x33, 0x47}; ///< The Source's alone.
inline constexpr QColor offensePrime{0xff, 0x85, 0xcf};
inline constexpr QColor buffPrime{0xec, 0xe8, 0x4f};
inline constexpr QColor healPrime{0x62, 0xe3, 0xa4};
inline constexpr QColor statusPrime{0xb7, 0x9b, 0xff};

/// League Spartan, for names and titles.
QFont titleFont(int size);
/// Vollkorn, for speech.
QFont speechFont(int size, bool italic = false);
/// Inter, for numbers and the log.
QFont figureFont(int size, QFont::Weight weight = QFont::Normal);

/// `font` as large as the player has asked for. The three above give the size that a screen is
/// designed with, which is what paintLabel() and the `fitted` texts take; they enlarge it
/// themselves.
QFont enlarged(QFont font);
/// A length that holds text, grown with it.
qreal grown(qreal length);
/// From one baseline to the next, in a paragraph.
qreal linePitch(const QFont& font);
/// `font` in the largest size, up to its own, that `fits`.
QFont largestThat(const QFont& font, const std::function<bool(const QFont&)>& fits);

QColor faded(QColor colour, qreal opacity);
/// The colour that lettering is really given: in high contrast, nearer to white or to black.
QColor legible(const QColor& colour);

/// A slanted slip inside `box`: its top edge lies `slant` to the right of its bottom edge.
QPolygonF slip(const QRectF& box, qreal slant = 8);
void paintSlip(QPainter& painter, const QRectF& box, const QColor& fill,
               const QColor& outline = Qt::transparent, qreal slant = 8);

/// In high contrast, solid ink behind words that would otherwise lie on a picture.
void paintGround(QPainter& painter, const QRectF& box);

/// Plain text, centred vertically on its capitals, and always whole. It grows with the player's
/// text size as far as `box` lets it. If it is too long it is narrowed, set smaller, or broken in
/// two where the box is tall enough. Returns the width drawn.
qreal paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                 const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);
/// The box in which paintLabel() would set `text` at its full, enlarged size.
QSizeF labelSize(const QString& text, const QFont& font);
/// `box`, made only so tall that each of `texts` would grow to the same size in it.
QRectF evenBox(const QRectF& box, const QStringList& texts, const QFont& font);

} // namespace ratking::ui::theme
