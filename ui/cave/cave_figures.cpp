#include "ui/cave/cave_figures.h"

#include "core/base/overloaded.h"
#include "ui/stage/art.h"
#include "ui/stage/blit.h"
#include "ui/stage/puppet.h"
#include "ui/stage/screen.h"
#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

/// Pixels of a cut-out to a unit of the room.
constexpr qreal cutOutScale = 5;
constexpr qreal puppetInCave = 0.42;
constexpr qreal propInCave = 0.8;

QString pictureOf(const world::Piece& piece)
{
    const auto prop = [](const std::string& id) { return "props/" + QString::fromStdString(id); };
    return std::visit(Overloaded{[&](const world::Rest&) { return prop("rest"); },
                                 [&](const world::Key&) { return prop("key"); },
                                 [&](const world::Door&) { return prop("gate"); },
                                 [&](const world::Cache& cache) {
                                     return prop(cache.prop ? cache.prop.id : "cache");
                                 },
                                 [&](const auto& role) {
                                     if constexpr (requires { role.puppet; })
                                         return "puppets/" + QString::fromStdString(role.puppet.id);
                                     else if constexpr (requires { role.prop; })
                                         return prop(role.prop.id);
                                     else
                                         return QString();
                                 }},
                      piece.role);
}

QImage blankCutOut(const QSizeF& units)
{
    QImage image((units * cutOutScale).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage drawnProp(const QString& picture)
{
    QImage image = blankCutOut(art::naturalSize(picture) * propInCave);
    QPainter painter(&image);
    art::paint(painter, picture, image.rect());
    return image;
}

/// As tall as a cell, if it hangs on threads.
QImage drawnPuppet(const QString& id, bool threaded)
{
    const Puppet puppet(id);
    const QRectF bounds = puppet.bounds();
    const qreal reach = std::max(-bounds.left(), bounds.right()) * puppetInCave + 4;
    QImage image =
        blankCutOut({2 * reach, std::max(Tunnel::unitsInCell, -bounds.top() * puppetInCave)});
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(cutOutScale, cutOutScale);
    const QPointF feet(reach, image.height() / cutOutScale - 2);
    painter.setPen(QPen(theme::thread, 0.6));
    for (const QPointF pin :
         threaded ? puppet.threadPins(feet, puppetInCave, Facing::Left) : QList<QPointF>())
        painter.drawLine(pin, QPointF(pin.x(), 0));
    puppet.paint(painter, feet, puppetInCave, Facing::Left);
    return image;
}

/// Ink would be lost in the dark, so the match picks out a figure's edge.
QImage rimmedPuppet(const QString& id, bool threaded)
{
    QImage figure = drawnPuppet(id, threaded);
    const QImage rim = tinted(threaded ? drawnPuppet(id, false) : figure, theme::lamplight);
    QPainter painter(&figure);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    paintInBands(painter, figure.rect(), [&] {
        painter.drawImage(QPoint(4, -2), rim);
        painter.drawImage(QPoint(-2, -2), rim);
    });
    painter.end();
    return figure;
}

} // namespace

bool CaveFigures::place(const world::Walk& walk, const world::Progress& progress)
{
    std::vector<Standee> standees;
    for (const world::Piece* piece : walk.present(progress)) {
        const QString picture = pictureOf(*piece);
        if (picture.isEmpty())
            continue;
        const world::Mover* mover = walk.mover(*piece);
        const world::Point first =
            mover ? world::Point::of(mover->stride()) : world::Point::of(piece->cells.front());
        const world::Point last = mover ? first : world::Point::of(piece->cells.back());
        const auto* enemy = piece->as<world::Enemy>();
        const auto* person = piece->as<world::Person>();
        standees.push_back(
            {picture, QPointF(first.x + last.x, first.y + last.y) / (2 * world::Stride::length),
             (enemy && enemy->thread) || (person && person->thread)});
    }
    return std::exchange(m_standees, standees) != standees;
}

void CaveFigures::paint(QPainter& painter, const Eye& eye, const std::vector<qreal>& depths)
{
    const auto depthOf = [&](const Standee& standee) {
        return QPointF::dotProduct(standee.at - eye.at, eye.forward());
    };
    std::vector<Standee> farFirst = m_standees;
    std::ranges::sort(farFirst, std::ranges::greater(), depthOf);

    const qreal focus = stageRect.width() / (2 * Eye::spread);
    const qreal columnWidth = stageRect.width() / static_cast<qreal>(depths.size());
    for (const Standee& standee : farFirst) {
        const qreal depth = depthOf(standee);
        const qreal light = matchlightAt(depth);
        if (depth < 0.5 || light == 0)
            continue;
        const QImage& image = cutOut(standee, light);
        const QSizeF size =
            QSizeF(image.size()) * focus / (depth * cutOutScale * Tunnel::unitsInCell);
        const QPointF foot(stageRect.center().x()
                               + QPointF::dotProduct(standee.at - eye.at, eye.right()) * focus
                                     / depth,
                           stageRect.height() * Eye::horizon + Eye::height * focus / depth);
        const QRectF box(foot - QPointF(size.width() / 2, size.height()), size);

        // A corner hides one side of a figure or the other, and never its middle alone.
        QRectF seen;
        for (int x = std::max(0, qFloor(box.left() / columnWidth));
             x < std::ssize(depths) && x * columnWidth < box.right(); ++x) {
            if (depths[x] > depth - 0.35)
                seen |= QRectF(x * columnWidth, 0, columnWidth, stageRect.height());
        }
        painter.save();
        painter.setClipRect(seen);
        paintInBands(painter, box & stageRect, [&] { painter.drawImage(box, image); });
        painter.restore();
    }
}

const QImage& CaveFigures::cutOut(const Standee& standee, qreal light)
{
    const auto under = [&](qreal shown) -> QImage& {
        return m_cutOuts
            [QStringLiteral("%1 %2 %3").arg(shown).arg(standee.threaded).arg(standee.picture)];
    };
    if (under(1).isNull())
        under(1) = standee.picture.startsWith("puppets/")
                       ? rimmedPuppet(standee.picture.section('/', 1), standee.threaded)
                       : drawnProp(standee.picture);
    if (under(light).isNull())
        under(light) = tinted(under(1), theme::faded(theme::ink, 1 - std::sqrt(light)));
    return under(light);
}

} // namespace ratking::ui
