#pragma once

#include "ui/world/actor.h"
#include "ui/world/props.h"

namespace ratking::ui {

/// The props and figures of one frame, which hide one another by how far south they stand.
class Uprights {
public:
    void add(Prop prop) { m_props.push_back(std::move(prop)); }
    void addResident(Actor actor) { m_figures.push_back({std::move(actor), false, true}); }
    /// The leader first. Visitors do not fade with the room.
    void addVisitors(const std::vector<Actor>& visitors);

    void paint(const Easel& easel, Colouring colouring);

private:
    struct Standing {
        Actor actor;
        bool visiting;
        bool mustBeSeen;
    };

    void paintLeaderThrough(const Easel& easel) const;
    void paintProp(const Easel& easel, const Prop& prop, Colouring colouring) const;

    std::vector<Prop> m_props;
    std::vector<Standing> m_figures;
};

} // namespace ratking::ui
