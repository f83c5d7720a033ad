ratking_module(ui_duel PCH widgets
    SOURCES
        ability_button.cpp
        ability_shelf.cpp
        arena.cpp
        arena_choreography.cpp
        cast_signs.cpp
        duel_captions.cpp
        duel_look.cpp
        duel_page.cpp
        duel_view.cpp
        duel_view_input.cpp
        duellist_card.cpp
        grip.cpp
        ringside.cpp
    USES
        ui_battle
        ui_menus)
