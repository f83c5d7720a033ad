#include "ui/world/uprights.h"

#include "ui/world/easel.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

/// How much of a figure, above the ankles, a prop that stands in front of it covers, from 0 to 1.
qreal shareHidden(const Actor& actor, const Prop& prop)
{
    const qreal height = actor.box().height();
    const QRectF bust(actor.feet() - QPointF(20, height), QSizeF(40, height * 0.8));
    const QRectF covered = bust & prop.box;
    if (covered.isEmpty() || prop.depth <= actor.feet().y() + layout::cellSize / 2.0)
        return 0;
    return covered.width() * covered.height() / (bust.width() * bust.height());
}

} // namespace

void Uprights::addVisitors(const std::vector<Actor>& visitors)
{
    for (const Actor& visitor : visitors)
        m_figures.push_back({visitor, true, &visitor == &visitors.front()});
}

void Uprights::paint(const Easel& easel, Colouring colouring)
{
    // Level with the leader a follower is in front, where no scarf streams across their face.
    std::ranges::stable_sort(m_figures, {},
                             [](const Standing& one) { return qRound(one.actor.feet().y()); });
    std::ranges::stable_sort(m_props, {}, &Prop::depth);
    for (const Standing& figure : m_figures)
        figure.actor.paintShadow(easel);

    auto prop = m_props.begin();
    const auto paintPropsBehind = [&](qreal depth) {
        for (; prop != m_props.end() && prop->depth <= depth; ++prop)
            paintProp(easel, *prop, colouring);
    };
    const qreal opacity = easel.painter().opacity();
    for (const Standing& figure : m_figures) {
        // A figure goes in front of the props of its own row.
        paintPropsBehind(figure.actor.feet().y() + layout::cellSize / 2.0);
        easel.painter().setOpacity(figure.visiting ? 1 : opacity);
        figure.actor.paint(easel);
        easel.painter().setOpacity(opacity);
    }
    paintPropsBehind(qInf());
    paintLeaderThrough(easel);
    for (const Standing& figure : m_figures)
        figure.actor.paintOverhead(easel);
}

/// Going north she has the whole party between her and the eye, so she shows through them.
void Uprights::paintLeaderThrough(const Easel& easel) const
{
    const auto leader = std::ranges::find_if(
        m_figures, [](const Standing& one) { return one.visiting && one.mustBeSeen; });
    qreal hidden = 0;
    for (auto nearer = leader; nearer != m_figures.end(); ++nearer) {
        const QRectF box = nearer->actor.box();
        hidden += shareHidden(leader->actor, {{}, box, box.bottom()});
    }
    if (hidden == 0)
        return;
    const qreal opacity = easel.painter().opacity();
    easel.painter().setOpacity(std::min(1.5 * hidden, 0.7));
    leader->actor.paint(easel);
    easel.painter().setOpacity(opacity);
}

/// A prop thins as it comes to hide the leader, or somebody who lives here.
void Uprights::paintProp(const Easel& easel, const Prop& prop, Colouring colouring) const
{
    qreal hidden = 0;
    for (const Standing& figure : m_figures)
        hidden = std::max(hidden, figure.mustBeSeen ? shareHidden(figure.actor, prop) : 0);
    const qreal opacity = easel.painter().opacity();
    easel.painter().setOpacity(opacity * std::max(0.35, 1 - hidden));
    easel.stampPicture(prop.picture, prop.box, colouring);
    easel.painter().setOpacity(opacity);
}

} // namespace ratking::ui
