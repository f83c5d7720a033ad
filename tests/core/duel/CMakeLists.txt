ratking_tests(duel_tests
    SOURCES
        abilities_test.cpp
        clock_test.cpp
        ring.cpp
        rival_test.cpp
    USES
        core_lab)
