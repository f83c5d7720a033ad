ratking_tests(cli_tests
    SOURCES
        battle_cases_test.cpp
        cli_test.cpp
        long_runs_test.cpp
        modding_guide_test.cpp
        program.cpp
        simulate_test.cpp)

add_test(NAME installed_test COMMAND "${CMAKE_COMMAND}" "-DBUILD_DIR=${PROJECT_BINARY_DIR}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/installed_test.cmake")
