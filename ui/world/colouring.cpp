#include "ui/world/colouring.h"

#include <QImage>

#include <span>

namespace ratking::ui {

QPixmap inColouring(QPixmap picture, Colouring colouring)
{
    if (colouring == Colouring::Waking)
        return picture;
    QImage image = picture.toImage();
    const auto count = static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb);
    // Ink comes out as ink, and no channel outgrows the alpha that it is multiplied by.
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), count)) {
        const int grey = qGray(pixel);
        const int alpha = qAlpha(pixel);
        pixel = qRgba((grey * 200 + alpha * 5) / 255, grey * 204 / 255,
                      (grey * 208 + alpha * 16) / 255, alpha);
    }
    return QPixmap::fromImage(std::move(image));
}

} // namespace ratking::ui
