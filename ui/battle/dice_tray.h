#pragma once

#include "ui/battle/presenter.h"

#include <QWidget>

namespace ratking::ui {

/// The dice that may be laid on the sigil stone, each with what it would say from the next socket,
/// and the button that casts. It takes the move list's place while the stone is held up.
class DiceTray : public QWidget {
    Q_OBJECT

public:
    static constexpr QRectF area{430, 514, 512, 135};

    DiceTray(Presenter& presenter, QWidget* parent);

    /// A pixel at which a click reaches this row of the draft.
    QPoint pixelOf(int row) const;

signals:
    void rowHovered(int row);
    void rowClicked(int row);
    void cue(const QString& sound);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void follow();
    const battle::Draft& draft() const { return *m_presenter.moment()->menu->draft(); }
    QRectF cellOf(int row) const;
    std::optional<int> rowAt(const QMouseEvent& event) const;
    void paintDieRow(QPainter& painter, int row) const;
    void paintCastRow(QPainter& painter) const;

    Presenter& m_presenter;
};

} // namespace ratking::ui
