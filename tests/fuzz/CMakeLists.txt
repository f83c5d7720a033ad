ratking_module(fuzz_targets PCH qtcore
    SOURCES
        content_targets.cpp
        mutation.cpp
        record_targets.cpp
        targets.cpp
        text_targets.cpp
    USES
        core_lab
        test_suite
        ui_artwork)

if(RATKING_FUZZ)
    add_executable(ratking-fuzz main.cpp)
    target_link_libraries(ratking-fuzz PRIVATE fuzz_targets)
    target_link_options(ratking-fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(ratking-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${RATKING_BIN_DIR}")
endif()
