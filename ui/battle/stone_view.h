#pragma once

#include "ui/battle/presenter.h"

#include <QWidget>

namespace ratking::ui {

/// The sigil stone, held up while dice are being laid: its sockets, and the spell that they make.
class StoneView : public QWidget {
    Q_OBJECT

public:
    static constexpr QRectF area{4, 166, 589, 313.5};

    /// What the panel under the sockets says.
    struct Inscription {
        QString name;
        QString note; ///< Its cost, and whether the grimoire has it yet.
        Sentence text;
    };

    StoneView(Presenter& presenter, QWidget* parent);

    const Inscription& inscription() const { return m_inscription; }

signals:
    /// A laid die was clicked. This is its row of the draft.
    void rowClicked(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void follow();
    Inscription inscriptionFor(const Moment& moment) const;
    void paintSockets(QPainter& painter, const Moment& moment) const;
    void paintInscription(QPainter& painter) const;

    Presenter& m_presenter;
    Inscription m_inscription;
};

} // namespace ratking::ui
