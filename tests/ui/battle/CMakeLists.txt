ratking_tests(battle_view_tests WIDGETS
    SOURCES
        battle_view_test.cpp
        bout.cpp
        count_panel_test.cpp
        forecast_test.cpp
        log_reader_test.cpp
    USES
        ui_battle)
