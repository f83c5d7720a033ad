ratking_module(ui_journal PCH widgets
    SOURCES
        journal_page.cpp
        journal_rows.cpp
        journal_sheets.cpp
        map_names.cpp
        memory_delegate.cpp
        notebook_look.cpp
        notebook_models.cpp
        notebook_page.cpp
        notebook_views.cpp
        room_map.cpp
        ruled_table.cpp
        stop_pages.cpp
        surroundings_page.cpp
    USES
        ui_battle
        ui_menus)
