# Qt defines each test's folder for QFINDTESTDATA, which would stop tests sharing precompiled
# headers. They use test::sourcePath() instead.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(support)
add_subdirectory(fuzz)

# Only the code under test needs to be fast; the tests themselves build much sooner unoptimised.
add_compile_options(-O0)

ratking_precompile(core_tests USES Qt6::Test HEADERS ${standard_headers} <QTest>)
ratking_precompile(widget_tests USES Qt6::Test Qt6::Widgets HEADERS ${standard_headers}
    <QApplication> <QListView> <QPainter> <QSignalSpy> <QTest>)

# ratking_tests(<program> [WIDGETS] SOURCES ... USES ...)
# One program for a module, which saves linking; each *_test.cpp in it is a CTest test of its own.
function(ratking_tests program)
    cmake_parse_arguments(ARG "WIDGETS" "" "SOURCES;USES" ${ARGN})
    set(kind core)
    if(ARG_WIDGETS)
        set(kind widget)
    endif()
    add_executable(${program} ${ARG_SOURCES})
    target_link_libraries(${program} PRIVATE ${kind}_test_main ${ARG_USES})
    target_precompile_headers(${program} REUSE_FROM ratking_pch_${kind}_tests)
    set_target_properties(${program} PROPERTIES
        AUTOMOC ON
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    list(FILTER ARG_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS ARG_SOURCES)
        cmake_path(GET source STEM name)
        add_test(NAME ${program}.${name} COMMAND ${program} ${name})
    endforeach()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS app/CMakeLists.txt core/*/CMakeLists.txt ui/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
