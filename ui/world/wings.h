#pragma once

#include "ui/world/room_scene.h"

#include <memory>

namespace ratking::ui {

/// The rooms that the party may be in next, got ready a little at a time, so that coming into one
/// costs no more than any other frame.
class Wings {
public:
    /// Looks to the ways out that are nearest to the party, and lets every other room go.
    void expect(const world::Rooms& rooms, const world::Walk& walk,
                const world::Progress& progress);
    /// Does a millisecond or two of the work; false if there is none left.
    bool prepare(qreal density);
    /// The room's scene, with whatever it still lacked.
    std::shared_ptr<RoomScene> bringOn(const Dressing& dressing);

private:
    struct Part {
        std::shared_ptr<RoomScene> scene;
        QRectF area;
    };

    std::shared_ptr<RoomScene> sceneOf(const Dressing& dressing);

    std::map<const world::Room*, std::weak_ptr<RoomScene>> m_scenes;
    std::vector<Part> m_expected; ///< The soonest needed first.
    std::size_t m_ready = 0;
    qreal m_density = 0;
};

} // namespace ratking::ui
