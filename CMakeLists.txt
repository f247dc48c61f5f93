cmake_minimum_required(VERSION 3.22)
project(Nevasca VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "A card-and-dice game of cabins, food and blizzards")

option(NEVASCA_APP "Build the window" ON)
option(NEVASCA_TESTS "Build the tests and benchmarks" ON)
option(NEVASCA_FUZZ "Build the libFuzzer targets (Clang only)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A switch that misses an enumerator is always an error: it is how a new one finds its places.
if(MSVC)
    add_compile_options(/W4 /we4062 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Werror=switch)
endif()

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2 REQUIRED)

add_subdirectory(src/rules)
add_subdirectory(src/bots)
add_subdirectory(src/io)
add_subdirectory(src/storage)
add_subdirectory(src/cli)
if(NEVASCA_APP)
    add_subdirectory(src/sound)
    add_subdirectory(src/app)
endif()
add_subdirectory(assets/desktop)
if(NEVASCA_TESTS)
    add_subdirectory(src/synth)
    add_subdirectory(src/training)
    enable_testing()
    add_subdirectory(tests)
endif()
