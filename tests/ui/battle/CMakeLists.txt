ratking_tests(battle_view_tests WIDGETS
    SOURCES
        battle_view_test.cpp
        bout.cpp
        count_panel_test.cpp
        effects_test.cpp
        forecast_test.cpp
        forms_view_test.cpp
        log_reader_test.cpp
        stone_view_test.cpp
    USES
        ui_battle)
