ratking_module(core_lab PCH std
    SOURCES
        duels.cpp
        journey.cpp
        outfitter.cpp
        packing.cpp
        pathfinder.cpp
        planner.cpp
        ruts.cpp
        scenario_run.cpp
        scenes.cpp
        simulation.cpp
        sparring_ring.cpp
        tactics.cpp
        thrift.cpp
        traveller.cpp
    USES
        core_campaign)
