#pragma once

#include <QPixmap>
#include <QWidget>

#include <array>

namespace ratking::ui {

/// The passage from a room to a battle: a still of what was on the stage rips down the middle, and
/// its halves are pulled into the wings. It lets the mouse through, and hides itself when done.
class Overture : public QWidget {
    Q_OBJECT

public:
    explicit Overture(QWidget* parent);

    void rip(const QPixmap& still);
    void advance(qreal seconds);
    void finish();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<QPixmap, 2> m_halves;
    qreal m_seconds = 0;
};

} // namespace ratking::ui
