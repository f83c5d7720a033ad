#pragma once

#include "ui/input/actions.h"

#include <QAbstractScrollArea>

#include <functional>

namespace ratking::ui {

class HintButton;

/// Reading matter of any length, at its full size. It scrolls if it is more than there is room for.
class Leaflet : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// Paints downward from the origin, in stage units, and gives the height that it has used.
    using Matter = std::function<qreal(QPainter& painter, qreal width)>;

    explicit Leaflet(QWidget* parent);

    /// Shows it from its top.
    void setMatter(Matter matter);
    /// Takes PageUp and PageDown if there is anything to scroll. False if it has not.
    bool turn(Action action);

protected:
    /// Where a pixel of the viewport lies in the matter.
    QPointF toMatter(const QPointF& pixel) const;

    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    qreal matterWidth() const;
    void measure();

    Matter m_matter;
    HintButton* m_more;
};

} // namespace ratking::ui
