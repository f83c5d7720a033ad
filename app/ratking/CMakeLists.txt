add_executable(ratking
    command_line.cpp
    frame_bench.cpp
    main.cpp
    process_use.cpp)
target_link_libraries(ratking PRIVATE ui_audio ui_window)
target_precompile_headers(ratking REUSE_FROM ratking_pch_widgets)
set_target_properties(ratking PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${RATKING_BIN_DIR}")
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS RATKING_VERSION="${PROJECT_VERSION}")
add_dependencies(ratking ratking_audio ratking_translations)
