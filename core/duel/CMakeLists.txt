ratking_module(core_duel PCH std
    SOURCES
        duel.cpp
        effect_bars.cpp
        lesson.cpp
        match.cpp
        mind.cpp
        rules.cpp
    USES
        core_mind)
