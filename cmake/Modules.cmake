# How a folder of the project becomes a library.

# The build tree is laid out like an installation, so the programs find their data the same way in
# both: at ../share/ratking.
set(RATKING_BIN_DIR "${PROJECT_BINARY_DIR}/bin")
set(RATKING_DATA_DIR "${PROJECT_BINARY_DIR}/share/ratking")
file(MAKE_DIRECTORY "${RATKING_DATA_DIR}")

# moc 6.4 cannot parse libstdc++'s <concepts>, and has no need to: its include guard keeps it out.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

add_library(ratking_options INTERFACE)
target_include_directories(ratking_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(ratking_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wnon-virtual-dtor -Werror
    -Wno-sign-conversion -Wno-missing-field-initializers)

# Each set of precompiled headers is built once and shared by every module that names it.
function(ratking_precompile name)
    cmake_parse_arguments(ARG "" "" "HEADERS;USES" ${ARGN})
    set(anchor "${PROJECT_BINARY_DIR}/pch/${name}.cpp")
    file(CONFIGURE OUTPUT "${anchor}" CONTENT "")
    add_library(ratking_pch_${name} OBJECT "${anchor}")
    target_link_libraries(ratking_pch_${name} PRIVATE ratking_options ${ARG_USES})
    target_precompile_headers(ratking_pch_${name} PRIVATE ${ARG_HEADERS})
endfunction()

set(standard_headers
    <algorithm> <array> <functional> <map> <memory> <optional> <set> <span> <string> <variant>
    <vector>)
ratking_precompile(std HEADERS ${standard_headers})
ratking_precompile(qtcore USES Qt6::Core HEADERS ${standard_headers}
    <QAbstractListModel> <QCoreApplication> <QDateTime> <QDebug> <QDir> <QVariant>)
ratking_precompile(widgets USES Qt6::Widgets HEADERS ${standard_headers}
    <QApplication> <QDebug> <QKeyEvent> <QListView> <QPainter> <QPainterPath>
    <QStyledItemDelegate> <QTimer> <QVariantAnimation>)

# Under sanitizers, optimising takes longer than it saves, but for the code that tests run most.
set(RATKING_OPTIMISED "" CACHE STRING "Modules to optimise a little in a debug build")

# ratking_module(<name> PCH std|qtcore|widgets SOURCES ... [USES ...] [PRIVATE_USES ...])
function(ratking_module name)
    cmake_parse_arguments(ARG "" "PCH" "SOURCES;USES;PRIVATE_USES" ${ARGN})
    add_library(${name} STATIC ${ARG_SOURCES})
    target_link_libraries(${name} PUBLIC ratking_options ${ARG_USES} PRIVATE ${ARG_PRIVATE_USES})
    target_precompile_headers(${name} REUSE_FROM ratking_pch_${ARG_PCH})
    if(name IN_LIST RATKING_OPTIMISED)
        target_compile_options(${name} PRIVATE -Og)
    endif()
    if(ARG_PCH STREQUAL "std")
        # Qt asks for position-independent code, in which GCC would inline no named function.
        target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    else()
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
    endif()
endfunction()
