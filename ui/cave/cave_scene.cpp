#include "ui/cave/cave_scene.h"

#include "ui/stage/art.h"
#include "ui/stage/screen.h"

namespace ratking::ui {
namespace {

constexpr int widestRough = 960;
constexpr int pixelsInABand = 400'000;

int bandsIn(const QSize& pixels)
{
    return pixels.width() * pixels.height() / pixelsInABand + 1;
}

void aim(Vista& vista, const Eye& eye, const QSize& pixels)
{
    vista.eye = eye;
    if (vista.picture.size() != pixels)
        vista.picture = QImage(pixels, QImage::Format_RGB32);
}

} // namespace

void CaveScene::dress(const world::Walk& walk, const world::Progress& progress, bool settled)
{
    const bool redressed = settled && m_tunnel.dress(walk, progress);
    if (m_figures.place(walk, progress) || redressed) {
        m_roughIsStale = true;
        m_stepsDone = 0;
    }
}

bool CaveScene::isSharp(const Eye& eye, const QSize& pixels) const
{
    return m_sharp.eye == eye && m_sharp.picture.size() == pixels && m_stepsDone > bandsIn(pixels);
}

bool CaveScene::sharpen(const Eye& eye, const QSize& pixels)
{
    if (pixels.width() <= widestRough || isSharp(eye, pixels))
        return false;
    if (m_sharp.eye != eye || m_sharp.picture.size() != pixels) {
        aim(m_sharp, eye, pixels);
        m_stepsDone = 0;
    }
    const int bands = bandsIn(pixels);
    if (m_stepsDone < bands)
        m_tunnel.paint(m_sharp, pixels.width() * m_stepsDone / bands,
                       pixels.width() * (m_stepsDone + 1) / bands);
    else
        finish(m_sharp);
    ++m_stepsDone;
    return true;
}

const QImage& CaveScene::picture(const Eye& eye, const QSize& pixels)
{
    if (isSharp(eye, pixels))
        return m_sharp.picture;
    const QSize rough = pixels * std::min(1.0, qreal{widestRough} / pixels.width());
    if (std::exchange(m_roughIsStale, false) || m_rough.eye != eye
        || m_rough.picture.size() != rough) {
        aim(m_rough, eye, rough);
        m_tunnel.paint(m_rough, 0, rough.width());
        finish(m_rough);
    }
    return m_rough.picture;
}

void CaveScene::finish(Vista& vista)
{
    const qreal scale = vista.picture.width() / stageRect.width();
    QPainter painter(&vista.picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    m_figures.paint(painter, vista.eye, vista.depths);
    art::paint(painter, "story/matchlight", stageRect);
}

} // namespace ratking::ui
