ratking_tests(stage_tests WIDGETS
    SOURCES
        art_check_test.cpp
        puppet_test.cpp
        rig_test.cpp
    USES
        ui_stage)
