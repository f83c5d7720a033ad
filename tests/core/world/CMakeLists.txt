ratking_tests(world_tests
    SOURCES
        meeting_test.cpp
        odd_rooms_test.cpp
        patrol_test.cpp
        walking_test.cpp
    USES
        core_content)
