ratking_module(ui_artwork PCH qtcore
    SOURCES
        art_check.cpp
        rig_reader.cpp
        svg_bounds.cpp
        svg_check.cpp
    USES
        core_content
        ui_storage
        Qt6::Core)
