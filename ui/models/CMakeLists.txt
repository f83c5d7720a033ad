ratking_module(ui_models PCH qtcore
    SOURCES
        entity_model.cpp
        grimoire_model.cpp
        log_filter.cpp
        log_model.cpp
        moment.cpp
        move_model.cpp
        order_model.cpp
        page_model.cpp
    USES
        ui_text)
