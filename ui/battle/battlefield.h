#pragma once

#include "ui/battle/choreography.h"
#include "ui/battle/gauges.h"
#include "ui/battle/ribbons.h"
#include "ui/battle/scenery.h"
#include "ui/stage/sticker.h"

#include <QWidget>

namespace ratking::ui {

/// The upper part of the battle screen: backdrop, puppets, tags and effects. It lies at the
/// stage's top left corner, so its units are the stage's.
class Battlefield : public QWidget {
    Q_OBJECT

public:
    static constexpr QRectF area{0, 0, 1280, 512};

    Battlefield(Presenter& presenter, const Gauges& gauges, QWidget* parent);

    void setStaging(const Staging& staging);
    /// Brings everyone on, as at the start of a battle.
    void raiseCurtain();
    /// Ends all that is under way.
    void settle();
    void advance(qreal seconds);
    /// Whether nothing moves but the puppets' idling.
    bool isCalm() const { return m_flourishes.isEmpty() && !m_troupe.isTravelling(); }
    const Troupe& troupe() const { return m_troupe; }
    /// A pixel at which a click reaches `who`.
    QPoint pixelOf(battle::Slot who) const;

signals:
    void hovered(ratking::battle::Slot who);
    void clicked(ratking::battle::Slot who);
    void cue(const QString& sound);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<battle::Slot> pointedAt(const QMouseEvent& event) const;
    void paintTags(QPainter& painter);
    QRectF roomForRibbons() const;
    QRectF roomBesideStone() const;
    void hangRibbons();

    Presenter& m_presenter;
    const Gauges& m_gauges;
    Staging m_staging;
    Troupe m_troupe;
    Flourishes m_flourishes;
    Choreography m_choreography;
    Scenery m_scenery;
    Sticker m_heading;
    RibbonColumn m_ribbons;
    RibbonColumn m_aside; ///< The hint, or in large type the move and its forecast.
    bool m_ribbonsHung = false;
    /// A name tag, and what it showed when it was last drawn.
    struct Tag {
        Sticker sticker;
        EntityCard card;
        std::pair<qreal, qreal> bar;
    };
    battle::SlotMap<Tag> m_tags;
    qreal m_seconds = 0;
};

} // namespace ratking::ui
