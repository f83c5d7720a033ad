ratking_tests(lab_tests
    SOURCES
        bots_test.cpp
        brawl_test.cpp
        outfitter_test.cpp
        ruts_test.cpp
    USES
        core_lab)
