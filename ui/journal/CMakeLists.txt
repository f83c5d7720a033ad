ratking_module(ui_journal PCH widgets
    SOURCES
        journal_page.cpp
        journal_rows.cpp
        journal_sheets.cpp
        room_map.cpp
        stop_pages.cpp
    USES
        ui_battle
        ui_menus)
