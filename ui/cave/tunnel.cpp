#include "ui/cave/tunnel.h"

#include "ui/stage/art.h"
#include "ui/stage/theme.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace ratking::ui {
namespace {

constexpr int texels = 512;
constexpr qreal lightsEnd = world::Sight::matchlight + 0.9;

/// What is lost in the dark fades to this, which is a little paler than the figures' ink.
constexpr QRgb fog = qRgb(0x17, 0x12, 0x26);

/// A flame's light is warm, and the fog takes the rest.
class Lighting {
public:
    explicit Lighting(qreal light)
        : m_red(static_cast<uint>(light * 256)),
          m_green(static_cast<uint>(light * 226)),
          m_blue(static_cast<uint>(light * 176)),
          m_fog(qRgb(static_cast<int>(qRed(fog) * (1 - light)),
                     static_cast<int>(qGreen(fog) * (1 - light)),
                     static_cast<int>(qBlue(fog) * (1 - light))))
    {
    }

    QRgb operator()(QRgb texel) const
    {
        return m_fog + (((texel & 0xff0000) * m_red >> 8) & 0xff0000)
               + (((texel & 0xff00) * m_green >> 8) & 0xff00) + ((texel & 0xff) * m_blue >> 8);
    }

private:
    uint m_red;
    uint m_green;
    uint m_blue;
    QRgb m_fog;
};

/// The height in pixels of a wall that is one cell away.
qreal focusOf(const QImage& picture)
{
    return picture.width() / (2 * Eye::spread);
}

QStringList layersAt(world::Cell cell, const world::Walk& walk, const world::Progress& progress)
{
    const world::Room& room = walk.room();
    const int variant = (cell.x * 7 + cell.y * 13 + cell.x * cell.y) % 5;
    QStringList layers{QStringLiteral("tiles/%1/%2_%3")
                           .arg(QString::fromStdString(room.tileSet.id),
                                QLatin1String(room.isFloor(cell) ? "floor" : "wall"),
                                QString::number(std::max(1, variant - 1)))};
    const world::Piece* piece = walk.presentAt(cell, progress);
    if (const auto* exit = piece ? piece->as<world::Exit>() : nullptr)
        layers << (progress.isOpen(*exit) ? "props/door_open" : "props/door_shut");
    else if (piece && piece->is<world::Trapdoor>())
        layers << "props/trapdoor";
    else if (room.tiles.at(cell) == world::Tile::Crumbs)
        layers << "props/crumbs";
    return layers;
}

QImage composed(const QStringList& layers, bool wall)
{
    constexpr qreal cell = Tunnel::unitsInCell;
    QImage image(texels, texels, QImage::Format_RGB32);
    image.fill(theme::ink);
    QPainter painter(&image);
    // A wall is drawn a column at a time, so it is kept on its side.
    if (wall)
        painter.setTransform(QTransform(0, 1, 1, 0, 0, 0));
    painter.scale(texels / cell, texels / cell);
    const QSizeF tile = art::naturalSize(layers.front());
    const QString plain = layers.front().chopped(1) + '1';
    for (int quarter = 0; quarter < (wall ? 2 : 4); ++quarter) {
        const int row = quarter / 2;
        art::paint(painter, quarter == 0 || quarter == 3 ? layers.front() : plain,
                   {QPointF(quarter % 2, row) * cell / 2, tile});
    }
    if (layers.size() > 1) {
        const QSizeF size =
            art::naturalSize(layers.back()).scaled(cell - 12, cell - 6, Qt::KeepAspectRatio);
        const qreal top = wall ? cell - size.height() : (cell - size.height()) / 2;
        art::paint(painter, layers.back(), {QPointF((cell - size.width()) / 2, top), size});
    }
    return image;
}

} // namespace

qreal matchlightAt(qreal distance)
{
    constexpr qreal steps = 7;
    const qreal light = std::clamp((lightsEnd - distance) / (lightsEnd - 0.7), 0.0, 1.0);
    return std::pow(std::ceil(light * steps) / steps, 1.6);
}

bool Tunnel::dress(const world::Walk& walk, const world::Progress& progress)
{
    std::vector<Layers> layers;
    for (const world::Cell cell : walk.room().tiles.cells())
        layers.push_back(layersAt(cell, walk, progress));
    if (m_room == &walk.room() && layers == m_layers)
        return false;

    m_room = &walk.room();
    m_layers = std::move(layers);
    const std::vector<world::Cell> cells = m_room->tiles.cells();
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!m_surfaces.contains(m_layers[i]))
            m_surfaces.insert(m_layers[i], composed(m_layers[i], !m_room->isFloor(cells[i])));
    }
    m_surfaceOfCell.clear();
    for (const Layers& surface : m_layers)
        m_surfaceOfCell.push_back(&m_surfaces[surface]);
    return true;
}

void Tunnel::paint(Vista& vista, int left, int right) const
{
    QImage& picture = vista.picture;
    vista.depths.resize(picture.width());
    // Another core takes half. A QImage is not for two threads, so that has its own, on the same
    // bits.
    QImage same(picture.bits(), picture.width(), picture.height(), picture.bytesPerLine(),
                picture.format());
    const int middle = (left + right) / 2;
    QFuture<void> other = QtConcurrent::run([&] { paintColumns(same, vista, middle, right); });
    paintColumns(picture, vista, left, middle);
    other.waitForFinished();
}

void Tunnel::paintColumns(QImage& picture, Vista& vista, int left, int right) const
{
    for (int y = 0; y < picture.height(); ++y)
        std::fill_n(reinterpret_cast<QRgb*>(picture.scanLine(y)) + left, right - left, fog);

    const Eye& eye = vista.eye;
    std::vector<Column> columns;
    for (int x = left; x < right; ++x) {
        columns.push_back(
            cast(eye, eye.forward()
                          + eye.right() * (x + 0.5 - picture.width() / 2.0) / focusOf(picture)));
        vista.depths[x] = columns.back().depth;
    }
    paintFloor(picture, eye, left, right);
    paintWalls(picture, left, columns);
}

/// Steps from one grid line to the next until a wall is met or the light gives out.
Tunnel::Column Tunnel::cast(const Eye& eye, const QPointF& ray) const
{
    world::Cell cell{qFloor(eye.at.x()), qFloor(eye.at.y())};
    const auto untilEdge = [](qreal from, int index, qreal heading) {
        return heading == 0 ? qInf() : (index + (heading > 0 ? 1 : 0) - from) / heading;
    };
    while (true) {
        const qreal acrossX = untilEdge(eye.at.x(), cell.x, ray.x());
        const qreal acrossY = untilEdge(eye.at.y(), cell.y, ray.y());
        const bool sideways = acrossX < acrossY;
        const qreal depth = std::max(0.05, std::min(acrossX, acrossY));
        (sideways ? cell.x : cell.y) += (sideways ? ray.x() : ray.y()) > 0 ? 1 : -1;
        if (depth > lightsEnd || !m_room->tiles.contains(cell))
            return {depth};
        if (m_room->isFloor(cell))
            continue;

        const QPointF hit = eye.at + ray * depth;
        qreal along = sideways ? hit.y() - cell.y : hit.x() - cell.x;
        if (sideways ? ray.x() < 0 : ray.y() > 0)
            along = 1 - along;
        // A wall that is seen aslant is darker, so that a corner shows.
        const qreal length = std::hypot(ray.x(), ray.y());
        const qreal squarely = std::abs(sideways ? eye.forward().x() : eye.forward().y());
        const uchar* strip = surface(cell).constScanLine(
            std::clamp(static_cast<int>(along * texels), 0, texels - 1));
        return {depth, matchlightAt(depth * length) * (0.72 + 0.28 * squarely),
                reinterpret_cast<const QRgb*>(strip)};
    }
}

void Tunnel::paintFloor(QImage& picture, const Eye& eye, int left, int right) const
{
    const qreal focus = focusOf(picture);
    const qreal horizon = picture.height() * Eye::horizon;
    for (int y = qCeil(horizon); y < picture.height(); ++y) {
        const qreal depth = Eye::height * focus / (y + 0.5 - horizon);
        if (depth > lightsEnd)
            continue;
        const Lighting lit(matchlightAt(depth));
        // In 65,536ths of a texel: the top bits are then the cell, and the next the texel.
        static_assert(texels << 16 == 1 << 25);
        constexpr qreal fine = 65536.0 * texels;
        const QPointF step = eye.right() * depth / focus;
        const QPointF start =
            eye.at + eye.forward() * depth - step * (picture.width() / 2.0 - left);
        qint64 east = qRound64(start.x() * fine);
        qint64 south = qRound64(start.y() * fine);
        const qint64 eastStep = qRound64(step.x() * fine);
        const qint64 southStep = qRound64(step.y() * fine);

        auto* line = reinterpret_cast<QRgb*>(picture.scanLine(y));
        world::Cell under{-1, -1};
        const QRgb* floor = nullptr;
        for (int x = left; x < right; ++x, east += eastStep, south += southStep) {
            const world::Cell cell{static_cast<int>(east >> 25), static_cast<int>(south >> 25)};
            if (cell.x != under.x || cell.y != under.y) {
                under = cell;
                floor = m_room->isFloor(cell)
                            ? reinterpret_cast<const QRgb*>(surface(cell).constBits())
                            : nullptr;
            }
            if (floor)
                line[x] = lit(
                    floor[((south >> 16) & (texels - 1)) * texels + ((east >> 16) & (texels - 1))]);
        }
    }
}

/// A few columns at a time, so that each row of them is one cache line.
void Tunnel::paintWalls(QImage& picture, int left, std::span<const Column> columns)
{
    const qreal focus = focusOf(picture);
    constexpr std::size_t abreast = 16;
    struct Run {
        const QRgb* strip;
        Lighting lit;
        int first;
        int last;
        int down; ///< In 65,536ths of a texel.
        int step;
    };
    const qreal horizon = picture.height() * Eye::horizon;
    std::vector<Run> runs;
    for (const Column& column : columns) {
        const qreal tall = column.strip ? focus / column.depth : 0;
        const qreal top = horizon - tall * (1 - Eye::height);
        const int first = std::max(0, qCeil(top));
        const int step = column.strip ? static_cast<int>(65536.0 * (texels - 1) / tall) : 0;
        runs.push_back({column.strip, Lighting(column.light), first,
                        std::min(picture.height(), qCeil(top + tall)),
                        static_cast<int>((first - top) * step), step});
    }

    auto* pixels = reinterpret_cast<QRgb*>(picture.bits()) + left;
    const qsizetype stride = picture.bytesPerLine() / 4;
    for (std::size_t from = 0; from < runs.size(); from += abreast) {
        const std::span band = std::span(runs).subspan(from, std::min(abreast, runs.size() - from));
        const int last = std::ranges::max(band, {}, &Run::last).last;
        for (int y = std::ranges::min(band, {}, &Run::first).first; y < last; ++y) {
            QRgb* pixel = pixels + y * stride + from;
            for (const Run& run : band) {
                if (y >= run.first && y < run.last)
                    *pixel = run.lit(run.strip[(run.down + (y - run.first) * run.step) >> 16]);
                ++pixel;
            }
        }
    }
}

const QImage& Tunnel::surface(world::Cell cell) const
{
    return *m_surfaceOfCell[cell.y * m_room->tiles.width() + cell.x];
}

} // namespace ratking::ui
