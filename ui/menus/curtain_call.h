#pragma once

#include "ui/menus/company.h"
#include "ui/menus/menu_page.h"
#include "ui/stage/puppet.h"

#include <QVariantAnimation>

namespace ratking::ui {

/// The credits: each chapter's people walk on and take a bow, and then comes the bill of who made
/// the game. It goes on by itself, and can be hurried or left.
class CurtainCall : public MenuPage {
    Q_OBJECT

public:
    explicit CurtainCall(QList<Bow> company);

    /// Null once the bill is up.
    const Bow* bow() const;

protected:
    void activate(int /*row*/) override {}
    void act(Action action) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintStage(QPainter& painter) override;

private:
    void callNext();
    void movePuppets(qreal seconds);
    QPointF markOf(qsizetype artiste) const;
    void paintBow(QPainter& painter, const Bow& bow) const;
    static void paintBill(QPainter& painter);

    QList<Bow> m_company;
    Leaflet* m_bill;
    qsizetype m_call = -1;
    QList<Puppet> m_puppets;
    QVariantAnimation m_clock;
    qreal m_seconds = 0;
};

} // namespace ratking::ui
