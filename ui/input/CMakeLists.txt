ratking_module(ui_input PCH widgets
    SOURCES
        actions.cpp
        control.cpp
        controls.cpp
        keyboard_layout.cpp
        keymap.cpp
        pads.cpp
        spelling.cpp
    USES
        Qt6::Widgets
    PRIVATE_USES
        SDL2::SDL2)

# Without this, the names of a layout's keys are learnt as they are pressed.
find_package(PkgConfig REQUIRED)
pkg_check_modules(xkb IMPORTED_TARGET GLOBAL xkbcommon-x11)
if(xkb_FOUND AND QT_FEATURE_xcb)
    target_link_libraries(ui_input PRIVATE PkgConfig::xkb)
    target_compile_definitions(ui_input PRIVATE RATKING_XKB)
endif()
