cmake_minimum_required(VERSION 3.25)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags for a release build")
project(Ratking VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# From nothing this is several times quicker, and after an edit slower: see the debug preset.
option(CMAKE_UNITY_BUILD "Compile each module as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
option(BUILD_TESTING "Build the tests" ON)
option(RATKING_FUZZ "Build the libFuzzer program; see the fuzz preset" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS
    Widgets Svg Multimedia TextToSpeech Concurrent LinguistTools Test)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)

include(cmake/Modules.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
