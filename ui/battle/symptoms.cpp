#include "ui/battle/symptoms.h"

#include "ui/stage/art.h"
#include "ui/stage/paper.h"

#include <QtMath>

namespace ratking::ui {
namespace {

/// A figure, and the time.
struct Patient {
    QPainter& painter;
    QRectF body;
    QRectF head;
    qreal seconds;

    qreal unit() const { return std::clamp(body.height() / 220, 0.5, 1.2); }
    void put(const QString& picture, QPointF at, qreal size, qreal degrees = 0) const
    {
        art::stamp(painter, picture, at, size * unit(), degrees);
    }
    /// Three of `picture` that travel by `way` one after another, for ever.
    void stream(const QString& picture, QPointF from, QPointF way, qreal size, qreal scatter) const
    {
        for (int i = 0; i < 3; ++i) {
            const qreal t = std::fmod(seconds * 0.5 + i / 3.0, 1);
            const QPointF aside(scatter * (i - 1) + 5 * std::sin(t * 8), 0);
            put(picture, from + (way * t + aside) * unit(), size * std::sqrt(std::sin(M_PI * t)));
        }
    }
    /// Three of `picture` that go round the head.
    void halo(const QString& picture, qreal size, qreal speed) const
    {
        for (int i = 0; i < 3; ++i) {
            const QPointF round = paper::spoke(seconds * speed + 120 * i, 44 * unit());
            put(picture, {head.center().x() + round.x(), head.top() + 6 + round.y() * 0.28},
                size * (1 + round.y() / 200));
        }
    }
};

void paintSymptom(const Patient& patient, battle::Status status)
{
    using enum battle::Status;
    const QRectF& body = patient.body;
    const QRectF& head = patient.head;
    switch (status) {
    case AtRisk:
        return patient.put("effects/crack", body.center(), 84 + 6 * std::sin(patient.seconds * 5));
    case Stunned: return patient.halo("effects/star", 28, 200);
    case Asleep: return patient.stream("effects/snore", head.topRight(), {44, -64}, 32, 0);
    case Poisoned:
        return patient.stream("effects/venom", body.center() + QPointF(0, 20), {0, -90}, 32, 30);
    case Burned:
        for (int i = -1; i <= 1; ++i) {
            const qreal lick = std::sin(patient.seconds * 7 + i * 2);
            const qreal size = 62 - 12 * std::abs(i) + 6 * lick;
            patient.put("effects/fire",
                        {body.center().x() + 30 * i * patient.unit(),
                         body.bottom() - size * 0.45 * patient.unit()},
                        size, 7 * lick);
        }
        return;
    case Blinded:
        return art::stamp(patient.painter, "effects/blindfold",
                          head.center() - QPointF(head.width() * 0.08, 0),
                          std::min(head.width() * 1.25, 100.0), 5);
    case Chilled:
        return patient.stream("effects/frost", {body.center().x(), body.top()}, {0, 170}, 32, 46);
    case Frozen: return art::paint(patient.painter, "effects/ice", body.adjusted(-16, -16, 16, 8));
    }
}

} // namespace

void paintSymptoms(QPainter& painter, const EntityCard& card, const QRectF& body,
                   const QRectF& head, qreal seconds)
{
    const Patient patient{painter, body, head, seconds};
    for (const battle::Status status : allOf<battle::Status>()) {
        if (card.statuses[status])
            paintSymptom(patient, status);
    }
    if (card.turned)
        patient.halo("icons/charmed", 28, -90);
}

} // namespace ratking::ui
