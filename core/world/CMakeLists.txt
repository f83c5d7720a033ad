ratking_module(core_world PCH std
    SOURCES
        bearings.cpp
        floor_plan.cpp
        patrol.cpp
        progress.cpp
        room.cpp
        route.cpp
        sight.cpp
        tableau.cpp
        trail.cpp
        walk.cpp
        walk_movers.cpp
        walk_orders.cpp
    USES
        core_base)
