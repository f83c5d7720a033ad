#pragma once

#include "ui/battle/presenter.h"

#include <QWidget>

namespace ratking::ui {

/// The count of an enemy who counts inputs: a card that hangs over the field, with a bell for the
/// strike and a plate for each press before it. It is hidden in any other battle.
class CountPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr QRectF area{524, 80, 330, 128};

    CountPanel(Presenter& presenter, QWidget* parent);

    /// The presses made since the last strike, as shown.
    int made() const { return m_count.made; }
    const Sentence& caption() const { return m_caption; }

signals:
    void cue(const QString& sound);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    Sentence captionFor(const Moment& moment) const;
    /// Whether the next press, or the click that the mouse is over, would bring the strike.
    bool isImminent() const { return std::max(1, m_clickCost) >= m_count.left(); }
    void paintPlates(QPainter& painter, const QRectF& box) const;

    Presenter& m_presenter;
    campaign::InputCount m_count;
    int m_clickCost = 0;
    Sentence m_caption;
};

} // namespace ratking::ui
