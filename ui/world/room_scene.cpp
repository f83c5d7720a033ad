#include "ui/world/room_scene.h"

#include "ui/stage/theme.h"
#include "ui/world/easel.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

constexpr qreal glintReach = 5 * layout::cellSize;

std::optional<Actor> actorFor(const world::Piece& piece)
{
    const QPointF feet = layout::feetIn(layout::footprintOf(piece));
    if (const auto* enemy = piece.as<world::Enemy>())
        return Actor(QString::fromStdString(enemy->puppet.id), Actor::Side::Enemy, feet);
    if (const auto* person = piece.as<world::Person>()) {
        return Actor(QString::fromStdString(person->puppet.id),
                     person->thread ? Actor::Side::Threaded : Actor::Side::Bystander, feet);
    }
    return std::nullopt;
}

/// How much of a figure, above the ankles, a prop that stands in front of it covers, from 0 to 1.
qreal shareHidden(const Actor& actor, const QRectF& prop)
{
    const qreal height = actor.box().height();
    const QRectF bust(actor.feet() - QPointF(20, height), QSizeF(40, height * 0.8));
    const QRectF covered = bust & prop;
    if (covered.isEmpty() || prop.bottom() <= actor.feet().y() + layout::cellSize / 2.0)
        return 0;
    return covered.width() * covered.height() / (bust.width() * bust.height());
}

QPainterPath spark(QPointF centre, qreal size)
{
    QPainterPath path(QPointF(0, -size));
    for (const QPointF tip : {QPointF(0.8, 0), QPointF(0, 1), QPointF(-0.8, 0), QPointF(0, -1)})
        path.quadTo((path.currentPosition() + tip * size) / 6, tip * size);
    return path.translated(centre);
}

} // namespace

void RoomScene::dress(const Dressing& dressing)
{
    if (dressing == m_dressing)
        return;
    m_dressing = dressing;
    m_floor.dress(dressing);

    m_props.clear();
    m_unplaced = dressing.present;
    m_rehearsed = 0;
    std::erase_if(m_residents, [&](const auto& resident) {
        return std::ranges::count(dressing.present, resident.first) == 0;
    });
}

bool RoomScene::prepare(qreal density, const QRectF& area)
{
    if (!m_unplaced.empty()) {
        placeNext();
        return true;
    }
    if (m_rehearsed == m_props.size() + m_residents.size())
        return m_floor.prepare(density, area);

    // Painting a thing anywhere leaves its pictures in the cache.
    QPixmap nowhere(1, 1);
    QPainter painter(&nowhere);
    painter.scale(density, density);
    if (m_rehearsed < m_props.size()) {
        const Prop& prop = m_props[m_rehearsed];
        paintProp(Easel(painter, layout::lensFrom(prop.box.center())), prop, nullptr);
    } else {
        const auto place = static_cast<std::ptrdiff_t>(m_rehearsed - m_props.size());
        const Actor& resident = std::next(m_residents.begin(), place)->second;
        resident.paint(Easel(painter, layout::lensFrom(resident.box().center())));
    }
    ++m_rehearsed;
    return true;
}

void RoomScene::placeAll()
{
    while (!m_unplaced.empty())
        placeNext();
}

void RoomScene::advance(qreal seconds, QPointF leader)
{
    for (auto& [piece, resident] : m_residents) {
        resident.face(leader);
        resident.advance(seconds, resident.feet(), false);
    }
}

void RoomScene::faceAtOnce(QPointF leader)
{
    for (auto& [piece, resident] : m_residents)
        resident.standAt(resident.feet(), leader);
}

QRectF RoomScene::boxOf(const world::Piece& piece) const
{
    const QRectF footprint = layout::footprintOf(piece);
    if (const auto resident = m_residents.find(&piece); resident != m_residents.end())
        return resident->second.box() | footprint;
    const bool isDoor = layout::isDoor(*m_dressing.room, piece);
    return footprint
           | layout::standingOn(footprint, isDoor ? "props/door_open" : layout::pictureOf(piece));
}

const world::Piece* RoomScene::usableAt(QPointF point) const
{
    const world::Piece* found = nullptr;
    for (const world::Piece* piece : m_dressing.present) {
        if (!piece->isUsable())
            continue;
        // Its own floor always picks a piece, so a tall one can never hide another altogether.
        if (layout::footprintOf(*piece).contains(point))
            return piece;
        if (boxOf(*piece).contains(point)
            && (!found || piece->cells.back().y > found->cells.back().y))
            found = piece;
    }
    return found;
}

bool RoomScene::isAtRest() const
{
    return std::ranges::all_of(m_residents, [](const auto& one) { return one.second.isAtRest(); });
}

QList<QRectF> RoomScene::stirring(const QRectF& view) const
{
    QList<QRectF> boxes;
    for (const auto& [piece, resident] : m_residents) {
        boxes << resident.reach();
        if (resident.hasThreads())
            boxes.last().setTop(std::min(view.top(), boxes.last().top()));
    }
    return boxes;
}

void RoomScene::shine(const Easel& easel, const Light& light, QPointF centre) const
{
    m_floor.shine(easel, light, centre);
}

void RoomScene::paintUpright(const Easel& easel, const std::vector<const Actor*>& visitors) const
{
    std::vector<const Actor*> actors;
    actors.reserve(m_residents.size() + visitors.size());
    for (const auto& [piece, resident] : m_residents)
        actors.push_back(&resident);
    // Level with the leader a follower is in front, where no scarf streams across their face.
    actors.insert(actors.end(), visitors.begin(), visitors.end());
    std::ranges::stable_sort(actors, {},
                             [](const Actor* actor) { return qRound(actor->feet().y()); });
    for (const Actor* actor : actors)
        actor->paintShadow(easel);

    auto prop = m_props.begin();
    const auto paintPropsBehind = [&](qreal depth) {
        for (; prop != m_props.end() && prop->box.bottom() <= depth; ++prop)
            paintProp(easel, *prop, visitors.empty() ? nullptr : visitors.front());
    };
    const qreal opacity = easel.painter().opacity();
    for (const Actor* actor : actors) {
        // A figure goes in front of the props of its own row.
        paintPropsBehind(actor->feet().y() + layout::cellSize / 2.0);
        // The party is not part of a room that is fading in or out.
        easel.painter().setOpacity(std::ranges::count(visitors, actor) > 0 ? 1 : opacity);
        actor->paint(easel);
        easel.painter().setOpacity(opacity);
    }
    paintPropsBehind(qInf());
    for (const auto& [piece, resident] : m_residents)
        resident.paintThreads(easel);
}

/// Things glint in the light of the match, which tells them from the scenery.
void RoomScene::paintGlints(const Easel& easel, QPointF leader) const
{
    QPainter& painter = easel.painter();
    painter.setPen(QPen(theme::ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::lamplight);
    for (const world::Piece* piece : m_dressing.present) {
        const QPointF foot = layout::feetIn(layout::footprintOf(*piece));
        const qreal nearness = (glintReach - QLineF(foot, leader).length()) / layout::cellSize;
        if (piece->is<world::Thing>() && nearness > 0) {
            const QRectF box = boxOf(*piece);
            painter.drawPath(spark({box.right() - 12, std::max(box.top() + 8, foot.y() - 60)},
                                   12 * std::min(nearness, 1.0)));
        }
    }
}

void RoomScene::placeNext()
{
    const world::Piece* piece = m_unplaced.back();
    m_unplaced.pop_back();
    if (const QString picture = layout::pictureOf(*piece); !picture.isEmpty()) {
        const Prop prop{picture, layout::standingOn(layout::footprintOf(*piece), picture)};
        const auto depthOf = [](const Prop& placed) { return placed.box.bottom(); };
        m_props.insert(std::ranges::lower_bound(m_props, depthOf(prop), {}, depthOf), prop);
    } else if (!m_residents.contains(piece)) {
        if (const std::optional<Actor> actor = actorFor(*piece))
            m_residents.emplace(piece, *actor);
    }
}

/// A prop thins as it comes to hide the leader, or somebody who lives here.
void RoomScene::paintProp(const Easel& easel, const Prop& prop, const Actor* leader) const
{
    if (!easel.view().intersects(prop.box))
        return;
    qreal hidden = leader ? shareHidden(*leader, prop.box) : 0;
    for (const auto& [piece, resident] : m_residents)
        hidden = std::max(hidden, shareHidden(resident, prop.box));
    const qreal opacity = easel.painter().opacity();
    easel.painter().setOpacity(opacity * std::max(0.35, 1 - hidden));
    easel.stampPicture(prop.picture, prop.box);
    easel.painter().setOpacity(opacity);
}

} // namespace ratking::ui
