# What `cmake --install` and the Debian package hold. The programs look for their data at
# ../share/ratking, so the layout is fixed and the prefix can be anywhere, or be moved.

install(TARGETS ratking ratking-cli RUNTIME DESTINATION bin)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/resources" DESTINATION share/ratking
    PATTERN CMakeLists.txt EXCLUDE
    REGEX "/audio/render$" EXCLUDE)
install(DIRECTORY "${RATKING_DATA_DIR}/audio" DESTINATION share/ratking)
install(DIRECTORY "${RATKING_DATA_DIR}/translations" DESTINATION share/ratking
    FILES_MATCHING PATTERN "*.qm")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/translations" DESTINATION share/ratking
    FILES_MATCHING PATTERN "ratking_*.ts")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/examples"
    DESTINATION share/doc/ratking)
install(FILES copyright "${PROJECT_SOURCE_DIR}/README.md" DESTINATION share/doc/ratking)

if(NOT UNIX OR APPLE)
    return()
endif()

# Installs what a command prints for a source file. It runs when the build is configured.
function(install_filtered source destination)
    cmake_path(GET destination PARENT_PATH folder)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${destination}")
    file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${folder}")
    cmake_path(ABSOLUTE_PATH source)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    execute_process(COMMAND ${ARGN} INPUT_FILE "${source}" OUTPUT_FILE "${output}"
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${output}" DESTINATION "${folder}")
endfunction()

install(FILES ratking.desktop DESTINATION share/applications)
install(FILES org.example.ratking.metainfo.xml DESTINATION share/metainfo)
install_filtered(ratking.6 share/man/man6/ratking.6.gz gzip -9n)
install_filtered(ratking-cli.6 share/man/man6/ratking-cli.6.gz gzip -9n)
install_filtered(changelog share/doc/ratking/changelog.gz gzip -9n)

set(icon "${PROJECT_SOURCE_DIR}/resources/art/icon.svg")
install(FILES "${icon}" DESTINATION share/icons/hicolor/scalable/apps RENAME ratking.svg)
find_program(RATKING_TOOL_rsvg rsvg-convert DOC "Makes icons for desktops that cannot draw SVG")
if(RATKING_TOOL_rsvg)
    foreach(size IN ITEMS 32 48 64 128 256)
        install_filtered("${icon}" share/icons/hicolor/${size}x${size}/apps/ratking.png
            "${RATKING_TOOL_rsvg}" --width ${size})
    endforeach()
endif()

include(Debian.cmake)
