ratking_module(ui_storage PCH qtcore
    SOURCES
        content_folder.cpp
        files.cpp
        lab_shelf.cpp
        mod_folder.cpp
        read_lines.cpp
        replay_shelf.cpp
        save_shelf.cpp
        settings.cpp
    USES
        core_lab
        Qt6::Core)
