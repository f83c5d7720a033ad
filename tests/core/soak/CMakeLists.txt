ratking_tests(soak_tests
    SOURCES
        monkey.cpp
        monkey_test.cpp
        outcome_test.cpp
    USES
        core_lab)
