ratking_tests(storage_tests
    SOURCES
        mod_folder_test.cpp
        save_shelf_test.cpp
        settings_test.cpp
    USES
        ui_mods
        ui_storage)
