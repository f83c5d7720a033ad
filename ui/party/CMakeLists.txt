ratking_module(ui_party PCH widgets
    SOURCES
        kit_cards.cpp
        kit_cards_combos.cpp
        kit_delegate.cpp
        kit_model.cpp
        name_page.cpp
        party_page.cpp
        party_page_loadouts.cpp
        party_sheet.cpp
    USES
        ui_menus
    PRIVATE_USES
        ui_battle)
