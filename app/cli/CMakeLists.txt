find_package(Threads REQUIRED)

add_executable(ratking-cli
    battle.cpp
    battle_run.cpp
    bench.cpp
    bench_mind.cpp
    check.cpp
    console.cpp
    duel.cpp
    habits.cpp
    ledger_json.cpp
    main.cpp
    patrol.cpp
    playthrough.cpp
    sigils.cpp
    simulate.cpp
    story.cpp
    texts.cpp)
target_link_libraries(ratking-cli PRIVATE core_lab ui_storage ui_text CLI11::CLI11 Threads::Threads)
target_link_libraries(ratking-cli PRIVATE ui_artwork)
target_precompile_headers(ratking-cli REUSE_FROM ratking_pch_qtcore)
set_target_properties(ratking-cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${RATKING_BIN_DIR}")
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS RATKING_VERSION="${PROJECT_VERSION}")
add_dependencies(ratking-cli ratking_translations)
