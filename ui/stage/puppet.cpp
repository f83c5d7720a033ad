#include "ui/stage/puppet.h"

#include "ui/stage/look.h"
#include "ui/stage/proof.h"
#include "ui/stage/rig_loader.h"
#include "ui/storage/files.h"

#include <QHash>
#include <QPainter>

#include <cmath>

namespace ratking::ui {
namespace {

QStringList puppetFolders()
{
    QStringList folders{resourcePath("art/puppets")};
    for (const QString& mod : modsInUse())
        folders.prepend(mod + "/art/puppets");
    return folders;
}

/// Puppets of one id share a figure, and so its pixmaps, for as long as any of them lives.
std::shared_ptr<const Figure> sharedFigure(const QString& id)
{
    static QHash<QString, std::weak_ptr<const Figure>> inUse;
    std::shared_ptr<const Figure> figure = inUse.value(id).lock();
    if (!figure) {
        Diagnostics ignored;
        figure = loadFigure(puppetFolders(), id, ignored);
        inUse.insert(id, figure);
    }
    return figure;
}

QTransform standingAt(QPointF feet, qreal scale, Facing facing)
{
    return QTransform::fromTranslate(feet.x(), feet.y())
        .scale(facing == Facing::Right ? scale : -scale, scale);
}

QRectF extentOf(const Figure& figure, const Stance& stance)
{
    const std::vector<QTransform> placed = figure.rig.placements(stance);
    QRectF all;
    for (std::size_t part = 0; part < placed.size(); ++part) {
        if (stance.joints[part].opacity > 0)
            all |= placed[part].mapRect(figure.cutouts.bounds(figure.rig.parts[part].name));
    }
    return all;
}

} // namespace

Puppet::Puppet(const QString& id) : m_figure(sharedFigure(id))
{
    if (m_figure)
        m_leaving = m_figure->rig.motions[Pose::Idle].at(0);
}

bool Puppet::exists(const QString& id)
{
    return sharedFigure(id) != nullptr;
}

Diagnostics Puppet::problems(const QString& id)
{
    Diagnostics found;
    loadFigure(puppetFolders(), id, found);
    return found;
}

void Puppet::play(Pose pose)
{
    if (pose == m_pose)
        return;
    if (m_figure)
        m_leaving = stance();
    m_pose = pose;
    m_elapsed = 0;
}

qreal Puppet::loopSeconds() const
{
    return m_figure ? m_figure->rig.motions[m_pose].loopSeconds : 1;
}

void Puppet::advance(qreal seconds)
{
    if (seconds > 0 && std::isfinite(seconds))
        m_elapsed += seconds;
}

bool Puppet::hasPart(std::string_view name) const
{
    return m_figure && std::ranges::count(m_figure->rig.parts, name, &Rig::Part::name) > 0;
}

QRectF Puppet::bounds() const
{
    return m_figure ? extentOf(*m_figure, m_figure->rig.motions[Pose::Idle].stance) : QRectF();
}

QRectF Puppet::extent() const
{
    return m_figure ? extentOf(*m_figure, stance()) : QRectF();
}

void Puppet::paint(QPainter& painter, QPointF feet, qreal scale, Facing facing) const
{
    if (!m_figure || Proof::wantsOnlyWords(painter))
        return;
    const Stance now = stance();
    const std::vector<QTransform> placed = m_figure->rig.placements(now);
    const QTransform standing = standingAt(feet, scale, facing) * painter.transform();
    const qreal opacity = painter.opacity();

    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // The pieces have clear borders; smoothing their rectangles as well would only cost time.
    painter.setRenderHint(QPainter::Antialiasing, false);
    const auto paintParts = [&](auto layer) {
        for (std::size_t part = 0; part < placed.size(); ++part) {
            if (now.joints[part].opacity <= 0
                || std::ranges::count(m_leftOut, m_figure->rig.parts[part].name) > 0)
                continue;
            painter.setTransform(placed[part] * standing);
            painter.setOpacity(opacity * now.joints[part].opacity);
            (m_figure->cutouts.*layer)(painter, m_figure->rig.parts[part].name);
        }
    };
    if (currentLook().highContrast)
        paintParts(&Cutouts::paintOutline);
    paintParts(&Cutouts::paint);
    painter.restore();
}

QRectF Puppet::head() const
{
    if (!m_figure)
        return {};
    const Rig& rig = m_figure->rig;
    const auto part = std::ranges::find(rig.parts, "head", &Rig::Part::name);
    if (part == rig.parts.end())
        return {-30, bounds().top(), 60, 60};
    return rig.placements(stance())[part - rig.parts.begin()].mapRect(
        m_figure->cutouts.bounds(part->name));
}

QList<QPointF> Puppet::threadPins(QPointF feet, qreal scale, Facing facing) const
{
    if (!m_figure || m_pose == Pose::Down)
        return {};
    const std::vector<QTransform> placed = m_figure->rig.placements(stance());
    QList<QPointF> pins;
    for (const Rig::Mark& thread : m_figure->rig.threads)
        pins.append((placed[thread.part] * standingAt(feet, scale, facing)).map(thread.at));
    return pins;
}

Stance Puppet::stance() const
{
    return m_figure->rig.eased(m_leaving, m_pose, m_elapsed);
}

} // namespace ratking::ui
