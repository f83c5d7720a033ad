ratking_module(ui_cave PCH widgets
    SOURCES
        cave_chart.cpp
        cave_figures.cpp
        cave_scene.cpp
        cave_view.cpp
        cave_view_input.cpp
        step_button.cpp
        tunnel.cpp
    USES
        ui_world
    PRIVATE_USES
        Qt6::Concurrent)
