ratking_module(core_mind PCH std
    SOURCES
        appraisal.cpp
        judgement.cpp
        log.cpp
        lookahead.cpp
        memory.cpp
        passive_worth.cpp
        plans.cpp
        prediction.cpp
        reading.cpp
        situations.cpp
        source.cpp
        strike.cpp
        temperament.cpp
        weighted_choice.cpp
    USES
        core_battle)
