ratking_tests(cli_tests
    SOURCES
        battle_cases_test.cpp
        cli_test.cpp
        long_runs_test.cpp
        modding_guide_test.cpp
        program.cpp
        simulate_test.cpp)
