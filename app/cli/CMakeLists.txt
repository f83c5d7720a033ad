add_executable(ratking-cli
    balance.cpp
    balance_page.cpp
    battle.cpp
    battle_run.cpp
    bench.cpp
    bench_mind.cpp
    check.cpp
    console.cpp
    dead_ends.cpp
    duel.cpp
    findings_json.cpp
    habits.cpp
    ledger_json.cpp
    main.cpp
    merge.cpp
    patrol.cpp
    playthrough.cpp
    plots.cpp
    sigils.cpp
    simulate.cpp
    story.cpp
    texts.cpp)
qt_add_resources(ratking-cli balance_style FILES balance_page.css PREFIX /)
target_link_libraries(ratking-cli PRIVATE core_lab ui_storage ui_text CLI11::CLI11 Threads::Threads)
target_link_libraries(ratking-cli PRIVATE ui_artwork)
target_precompile_headers(ratking-cli REUSE_FROM ratking_pch_qtcore)
set_target_properties(ratking-cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${RATKING_BIN_DIR}")
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS RATKING_VERSION="${PROJECT_VERSION}")
add_dependencies(ratking-cli ratking_translations)
