ratking_tests(room_view_tests WIDGETS
    SOURCES
        impossible_rooms_test.cpp
        patrols_seen_test.cpp
        room_change_test.cpp
        room_input_test.cpp
        room_picture_test.cpp
    USES
        core_content
        ui_world)
