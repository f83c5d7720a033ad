#pragma once

#include "ui/cave/cave_figures.h"

namespace ratking::ui {

/// The picture of a room in first person, with its figures and the match's light. One at a big
/// window's full size would take longer than a frame, so a rough one is shown first, and a sharp
/// one is made a band at a time for as long as the eye keeps still.
class CaveScene {
public:
    /// `settled` says that the walls and the floor may have changed, and not only the figures.
    void dress(const world::Walk& walk, const world::Progress& progress, bool settled);

    /// Does a frame's share of the work toward a picture of this size. False once it is done.
    bool sharpen(const Eye& eye, const QSize& pixels);
    /// The best that there is of what the eye sees, at this size or a smaller one.
    const QImage& picture(const Eye& eye, const QSize& pixels);

private:
    bool isSharp(const Eye& eye, const QSize& pixels) const;
    void finish(Vista& vista);

    Tunnel m_tunnel;
    CaveFigures m_figures;
    Vista m_rough;
    bool m_roughIsStale = true;
    Vista m_sharp;
    int m_stepsDone = 0; ///< Of the sharp one: each band, and then the figures.
};

} // namespace ratking::ui
