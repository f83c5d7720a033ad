ratking_module(ui_storage PCH qtcore
    SOURCES
        content_folder.cpp
        files.cpp
        mod_folder.cpp
        read_lines.cpp
        save_shelf.cpp
        settings.cpp
    USES
        core_campaign
        Qt6::Core)
