// The part of a diorama that paints it, and says what of it needs painting again.

#include "ui/stage/look.h"
#include "ui/stage/proof.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"
#include "ui/world/crawling_edges.h"
#include "ui/world/diorama.h"
#include "ui/world/easel.h"
#include "ui/world/room_layout.h"

namespace ratking::ui {
namespace {

const Light matchLight{125, QColor(0xff, 0xc0, 0x6e)};

} // namespace

Diorama::Stir Diorama::stir() const
{
    if (isPlayingOut() || !m_camera.isStill() || !m_cutscene.isStill() || !m_party.isAtRest()
        || m_crumbs.forager())
        return Stir::Everything;
    return (m_idle || !m_exploring) && m_scene->isAtRest() ? Stir::Sway : Stir::Patrols;
}

QList<QRectF> Diorama::stirring() const
{
    QList<QRectF> boxes = m_scene->stirring(m_camera.view(), stir() == Stir::Patrols);
    for (const Actor& visitor : visitors())
        boxes << visitor.reach();
    for (QRectF& box : boxes)
        box = lens().mapRect(box);
    if (m_scene->dressing().colouring == Colouring::Nightmare)
        boxes << crawlingEdges();
    return boxes;
}

void Diorama::paint(QPainter& painter) const
{
    if (Proof::wantsOnlyWords(painter))
        return;
    if (m_change) {
        m_change->paintFloors(painter, m_camera.view().center(), *m_scene);
        m_change->paintRoomLeft(painter, m_camera.view().center(), m_crumbs);
    }
    const world::Room& room = m_scene->room();
    const Colouring colouring = m_scene->dressing().colouring;
    const Easel easel(painter, lens());
    painter.setOpacity(m_change ? m_change->presence() : 1);
    if (!m_change)
        m_scene->paintFloor(easel);
    if (currentLook().highContrast)
        painter.fillRect(lens().inverted().mapRect(stageRect.adjusted(-2, -2, 2, 2)),
                         theme::faded(theme::ink, 0.3));
    m_scene->shine(easel, matchLight, leaderFeet());
    if (room.mirror)
        m_scene->shine(easel, matchLight,
                       {layout::extentOf(room).width() - leaderFeet().x(), leaderFeet().y()});
    m_crumbs.paint(easel, room, colouring);
    m_scene->paintCones(easel);
    if (m_plunge)
        m_plunge->paintHole(easel, colouring);
    paintGoal(painter);
    m_scene->paintUpright(easel, visitors());
    if (!m_cutscene.isOn())
        m_scene->paintGlints(easel, leaderFeet());
}

void Diorama::paintFrame(QPainter& painter) const
{
    if (m_scene->dressing().colouring == Colouring::Nightmare)
        paintCrawlingEdges(painter, currentLook().reducedMotion ? 0 : m_seconds);
    if (m_plunge)
        paintDark(painter, m_plunge->darkness());
    m_cutscene.paint(painter);
}

/// The party, the leader first, with the mouse and everybody's reflections.
std::vector<Actor> Diorama::visitors() const
{
    std::vector<Actor> all = m_party.members();
    if (const Actor* mouse = m_crumbs.forager())
        all.push_back(*mouse);
    if (m_scene->room().mirror && !m_party.isComingIn()) {
        const qreal glassX = layout::extentOf(m_scene->room()).center().x();
        for (std::size_t i = 0, real = all.size(); i < real; ++i)
            all.push_back(all[i].reflectedIn(glassX));
    }
    return all;
}

void Diorama::paintGoal(QPainter& painter) const
{
    const world::Room& room = m_walk->room();
    const std::optional<world::Cell> goal = m_walk->goal();
    if (!goal || !room.isFloor(*goal))
        return;
    const QPointF spot = layout::feetIn(layout::boxOf(*goal));
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme::ink, 5), QPen(theme::party, 2.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(spot + layout::lapNearest(room, spot, leaderFeet()), 20, 9);
    }
}

} // namespace ratking::ui
