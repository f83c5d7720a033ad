#pragma once

#include "ui/world/diorama.h"

#include <QWidget>

#include <chrono>

namespace ratking::ui {

/// Asks a widget that shows a diorama to paint again only what has moved, and only when it has.
class Repainter {
public:
    explicit Repainter(QWidget& widget) : m_widget(widget) {}

    /// `captions` are boxes on the stage that may have changed too.
    void follow(const Diorama& diorama, std::chrono::nanoseconds elapsed,
                const QList<QRectF>& captions = {});

private:
    QWidget& m_widget;
    QRegion m_lastStirred; ///< Whatever has moved out of it must be painted over.
    std::chrono::nanoseconds m_sinceSway{};
};

} // namespace ratking::ui
