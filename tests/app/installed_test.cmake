# Installs the build in BUILD_DIR under a prefix, moves that elsewhere, and uses it from there.
cmake_minimum_required(VERSION 3.25)

set(scratch "${BUILD_DIR}/tests/installed")
set(prefix "${scratch}/Игры and 遊戲")
file(REMOVE_RECURSE "${scratch}")

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${BUILD_DIR}/tests"
        OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
    set(printed "${printed}" PARENT_SCOPE)
endfunction()

run("${CMAKE_COMMAND}" --install "${BUILD_DIR}" --prefix "${scratch}/first")
file(RENAME "${scratch}/first" "${prefix}")

file(GLOB_RECURSE installed LIST_DIRECTORIES ON "${prefix}/*")
foreach(path IN LISTS installed)
    if(IS_SYMLINK "${path}")
        message(SEND_ERROR "${path} is a link, and would not outlive the checkout")
    endif()
endforeach()

run("${prefix}/bin/ratking-cli" check --json)
string(JSON tracks GET "${printed}" counts tracks)
file(GLOB music "${prefix}/share/ratking/audio/music/*.ogg")
list(LENGTH music rendered)
if(rendered LESS tracks)
    message(SEND_ERROR "Only ${rendered} of ${tracks} tracks are installed")
endif()

# A picture with its art missing is flat, and packs to a fraction of this.
set(ENV{QT_QPA_PLATFORM} offscreen)
run("${prefix}/bin/ratking" --data-dir "${scratch}/data" --lang en --screenshot "${scratch}/title.png")
file(SIZE "${scratch}/title.png" bytes)
if(bytes LESS 150000)
    message(SEND_ERROR "The title's picture has only ${bytes} bytes")
endif()

# Each man page names every option or verb that its program lists.
foreach(program IN ITEMS ratking ratking-cli)
    run("${prefix}/bin/${program}" --help)
    string(REGEX MATCHALL "\n  [-a-z]+" listed "${printed}")
    file(READ "${CMAKE_CURRENT_LIST_DIR}/../../packaging/${program}.6" page)
    string(REPLACE "\\-" "-" page "${page}")
    foreach(word IN LISTS listed)
        string(STRIP "${word}" word)
        if(NOT word MATCHES "^-.$" AND NOT page MATCHES "\n\\.B[IR]? ${word}[ \n]")
            message(SEND_ERROR "packaging/${program}.6 says nothing of ${word}")
        endif()
    endforeach()
endforeach()

file(REMOVE_RECURSE "${scratch}")
