ratking_module(test_suite PCH qtcore SOURCES booth.cpp edited.cpp mishaps.cpp shipped.cpp sparring.cpp suite.cpp USES ui_storage Qt6::Test)
set_property(SOURCE suite.cpp PROPERTY COMPILE_DEFINITIONS RATKING_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_property(SOURCE suite.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)

ratking_module(core_test_main PCH qtcore SOURCES core_main.cpp USES test_suite)
ratking_module(widget_test_main PCH widgets SOURCES widget_main.cpp USES test_suite Qt6::Widgets)
