ratking_tests(window_tests WIDGETS
    SOURCES
        command_line_test.cpp
        duel_test.cpp
        journal_test.cpp
        menus_test.cpp
        opening_test.cpp
        party_test.cpp
        player.cpp
        saving_test.cpp
        script_words_test.cpp
        sitting.cpp
        staging_test.cpp
        stops_test.cpp
    USES
        core_lab
        ui_party
        ui_window)
