#include "ui/battle/repertoire.h"

#include "ui/stage/art.h"
#include "ui/stage/look.h"
#include "ui/stage/paper.h"
#include "ui/stage/theme.h"

#include <QPainter>
#include <QtMath>

namespace ratking::ui::repertoire {
namespace {

using battle::Family;
using paper::between;
using paper::eased;
using paper::spoke;
using paper::wobble;

/// What a motion paints with. The origin is the target, and the user is always toward -x.
struct Props {
    QPainter& painter;
    const QString& picture;
    QPointF user;
    int many; ///< Of a flock.

    void put(QPointF at, qreal size, qreal degrees = 0) const
    {
        art::stamp(painter, picture, at, size, degrees);
    }
    /// From -1 to 1 across the flock.
    qreal spread(int i) const { return 2.0 * i / (many - 1) - 1; }
};

/// Swells from nothing and shrinks away again.
qreal swell(qreal t)
{
    return eased(t * 5) * (1 - std::pow(t, 4));
}

/// One of a flock's own time, which starts a little after the others'.
qreal staggered(qreal t, int i)
{
    const qreal start = 0.15 + 0.15 * wobble(i + 50);
    return between(t, start, start + 0.7);
}

void thump(const Props& props, qreal t)
{
    props.put({-10, 0}, 170 * swell(t), 14 - 26 * eased(t));
}

void cut(const Props& props, qreal t)
{
    props.painter.setOpacity(lingering(t, 0.6));
    props.put(QPointF(46, -56) * (1 - eased(t * 3)), 230 * eased(t * 4), 30 * eased(t * 2) - 24);
}

void snap(const Props& props, qreal t)
{
    const qreal gape = 20 + 64 * (1 - std::pow(between(t, 0, 0.3), 3));
    props.painter.setOpacity(lingering(t, 0.7));
    props.put({0, gape}, 130, 180);
    props.put({0, -gape}, 146);
}

void lob(const Props& props, qreal t)
{
    const qreal flown = between(t, 0, 0.4);
    const qreal bounced = between(t, 0.4, 1);
    props.painter.setOpacity(lingering(t, 0.8));
    props.put(props.user * (1 - flown) - QPointF(0, 110 * std::sin(M_PI * flown))
                  + QPointF(-80 * bounced, bounced * (330 * bounced - 230)),
              104, 360 * flown - 200 * bounced);
}

void blowPast(const Props& props, qreal t)
{
    for (int i = 0; i < props.many; ++i) {
        const qreal own = staggered(t, i);
        props.put({330 * own - 190, 76 * props.spread(i) - 12 * std::sin(own * 7)},
                  (88 + 18 * wobble(i)) * swell(own));
    }
}

void blaze(const Props& props, qreal t)
{
    for (int i = 0; i < props.many; ++i) {
        const qreal side = props.spread(i);
        props.put({58 * side, 50 - 60 * t - 34 * (1 - std::abs(side)) + 14 * wobble(i)},
                  (126 - 50 * std::abs(side)) * swell(t), 10 * std::sin(t * 16 + i) + 12 * side);
    }
}

void arc(const Props& props, qreal t)
{
    constexpr int kinks = 7;
    const QLineF line(props.user, QPointF());
    QPolygonF path({line.p1()});
    for (int i = 1; i < kinks; ++i)
        path << line.pointAt(qreal(i) / kinks)
                    + spoke(line.angle() + 90, (i % 2 == 0 ? -1 : 1) * (20 + 12 * wobble(i)));
    path << line.p2();
    for (const auto& [colour, width] :
         {std::pair(theme::ink, 15), std::pair(theme::party, 10), std::pair(theme::paper, 3)}) {
        props.painter.setPen(
            QPen(colour, width * lingering(t, 0.5), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        props.painter.drawPolyline(path);
    }
    for (int i = 0; i < 3; ++i)
        props.put(spoke(120 * i - 30, 70 * eased(t)), 66 * swell(t), 120 - 120 * i);
}

void closeIn(const Props& props, qreal t)
{
    for (int i = 0; i < props.many; ++i)
        props.put(spoke(360.0 * i / props.many + 90, 170 - 116 * eased(t * 2.5)), 66 * swell(t),
                  90 * eased(t * 2));
}

void splash(const Props& props, qreal t)
{
    for (int i = 0; i < props.many; ++i) {
        const qreal sideways = 130 * props.spread(i);
        const qreal thrown = 400 + 70 * wobble(i) - std::abs(sideways);
        props.put({sideways * t, t * (430 * t - thrown)}, 62 * swell(t),
                  qRadiansToDegrees(std::atan2(-sideways, 860 * t - thrown)));
    }
}

void bubble(const Props& props, qreal t)
{
    for (int i = 0; i < props.many; ++i) {
        const qreal own = staggered(t, i);
        props.put(
            {52 * props.spread(i) + 12 * std::sin(own * 9 + i), 70 - 150 * own + 20 * wobble(i)},
            own < 1 ? (60 + 16 * wobble(i + 3)) * eased(own) : 0);
    }
}

void drift(const Props& props, qreal t)
{
    for (int i = 0; i < props.many; ++i) {
        const qreal sway = std::sin(t * 7 + i * 2);
        props.put({66 * props.spread(i) + 26 * sway, 150 * t - 110 + 40 * wobble(i)}, 70 * swell(t),
                  20 - 34 * sway);
    }
}

void toll(const Props& props, qreal t)
{
    props.painter.setBrush(Qt::NoBrush);
    for (int i = 0; i < 2; ++i) {
        const qreal own = between(t, 0.25 * i, 0.75 + 0.25 * i);
        const qreal radius = 50 + 80 * eased(own);
        props.painter.setPen(QPen(theme::lamplight, 10 * swell(own) + 0.01));
        const QRectF ring(-radius, -radius - 50, 2 * radius, 2 * radius);
        for (const int from : {-40, 140})
            props.painter.drawArc(ring, from * 16, 80 * 16);
    }
    props.put({0, -50}, 116 * swell(t), 28 * std::sin(t * 15) * (1 - t));
}

void rise(const Props& props, qreal t)
{
    for (int i = 0; i < props.many; ++i) {
        const qreal own = staggered(t, i);
        props.put({62 * props.spread(i), 70 - 130 * eased(own) + 36 * wobble(i)}, 56 * swell(own));
    }
}

void hoist(const Props& props, qreal t)
{
    for (const qreal side : {-1, 1}) {
        props.painter.save();
        props.painter.scale(side, 1);
        props.put({66, 70 - 140 * eased(t * 1.6)}, 108 * swell(t), 12 + 7 * std::sin(t * 14));
        props.painter.restore();
    }
}

void drop(const Props& props, qreal t)
{
    const qreal fallen = between(t, 0, 0.35);
    props.painter.setOpacity(std::min(t * 8, lingering(t, 0.75)));
    props.put({0, 190 * fallen * fallen - 250 - 16 * std::sin(M_PI * between(t, 0.35, 0.55))}, 124);
}

void interpose(const Props& props, qreal t)
{
    props.painter.setOpacity(lingering(t, 0.7));
    props.put({0, 10}, 140 * eased(t * 4) + 26 * std::sin(M_PI * between(t, 0.1, 0.4)));
}

void siphon(const Props& props, qreal t)
{
    for (int i = 0; i < props.many; ++i) {
        const qreal own = between(t, 0.08 * i, 0.55 + 0.08 * i);
        props.put(props.user * own * own - QPointF(0, (80 + 30 * wobble(i)) * std::sin(M_PI * own)),
                  46 * swell(own), 300 * own);
    }
}

void billow(const Props& props, qreal t)
{
    for (int i = 0; i < props.many; ++i)
        props.put(spoke(360.0 * i / props.many + 70 * t, 20 + 56 * eased(t)),
                  (100 + 20 * wobble(i)) * swell(t), 160 * t + 70 * i);
}

void unwind(const Props& props, qreal t)
{
    for (int i = 0; i < 12; ++i) {
        const qreal degrees = 30 * i + 200 * eased(t);
        paintShard(props.painter, spoke(degrees, 104), degrees, 16 * swell(t), theme::lamplight);
    }
    props.put({}, 160 * swell(t), -720 * eased(t));
}

void speak(const Props& props, qreal t)
{
    props.painter.setOpacity(lingering(t, 0.8));
    props.put(props.user * (1 - eased(t * 1.5)) + QPointF(-30, -80), 110 * eased(t * 4),
              6 * std::sin(t * 9));
}

struct Routine {
    void (*motion)(const Props&, qreal t);
    qreal seconds;
    qreal lead; ///< How long before the landing it sets out.
    const char* sound;
};

constexpr EnumMap<Family, Routine> routines{{{
    {thump, 0.4, 0.03, ""},         {cut, 0.4, 0.06, "blade"},      {snap, 0.5, 0.15, "blade"},
    {lob, 0.7, 0.28, ""},           {blowPast, 0.7, 0.26, "cast"},  {blaze, 0.65, 0.06, "fire"},
    {arc, 0.42, 0.02, "lightning"}, {closeIn, 0.75, 0.22, "chill"}, {splash, 0.65, 0.02, "splash"},
    {bubble, 0.85, 0.1, "poison"},  {drift, 0.95, 0.24, "sleep"},   {toll, 0.8, 0.1, "bell"},
    {rise, 0.85, 0.14, ""},         {hoist, 0.75, 0.14, ""},        {drop, 0.7, 0.24, ""},
    {interpose, 0.65, 0.12, ""},    {siphon, 0.85, 0.04, "cast"},   {billow, 0.7, 0.14, "summon"},
    {unwind, 0.9, 0.2, "tick"},     {speak, 0.8, 0.26, "emote"},
}}};

} // namespace

void perform(Flourishes& flourishes, Family family, const Delivery& delivery, qreal landsIn)
{
    if (family == Family::Lightning && currentLook().noFlashes)
        return;
    const Routine& routine = routines[family];
    const QString picture =
        "effects/"
        + (delivery.token.isEmpty() ? QString::fromUtf8(nameOf(family)) : delivery.token);
    const qreal toward = delivery.from.x() > delivery.to.x() ? -1 : 1;
    const QTransform frame = QTransform::fromTranslate(delivery.to.x(), delivery.to.y())
                                 .scale(toward * delivery.size, delivery.size);
    const QPointF user = frame.inverted().map(delivery.from);
    const int many = delivery.size < 0.7 ? 3 : 6;
    const auto draw = [=, motion = routine.motion](QPainter& painter, qreal t) {
        painter.setTransform(frame, true);
        motion({painter, picture, user, many}, t);
    };
    flourishes.add(draw, routine.seconds, std::max(0.0, landsIn - routine.lead));
}

QString soundOf(Family family)
{
    return QString::fromUtf8(routines[family].sound);
}

bool isHandToHand(Family family)
{
    return family == Family::Blow || family == Family::Blade || family == Family::Bite;
}

} // namespace ratking::ui::repertoire
