ratking_module(ui_mods PCH qtcore
    SOURCES
        mod_shelf.cpp
    USES
        ui_artwork
        ui_storage)
