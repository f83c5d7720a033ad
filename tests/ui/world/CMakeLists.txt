ratking_tests(room_view_tests WIDGETS
    SOURCES
        room_change_test.cpp
        room_input_test.cpp
        room_picture_test.cpp
    USES
        core_content
        ui_world)
