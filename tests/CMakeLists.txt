find_package(Catch2 REQUIRED)

# Tests are mostly macros: optimising them triples the build and gains nothing.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
# There are many programs to link, and gold is quicker. It does not suit Clang's sanitizers.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold has_gold)
add_link_options($<$<AND:$<BOOL:${has_gold}>,$<CXX_COMPILER_ID:GNU>>:-fuse-ld=gold>)
# All that CTest runs, without the benchmarks and tools.
add_custom_target(tests)

nevasca_precompile(test_headers ${common_headers} support/catch.hpp)
target_include_directories(test_headers PRIVATE .)
target_link_libraries(test_headers PRIVATE Catch2::Catch2)
target_compile_options(test_headers PRIVATE ${unoptimised})

# Has the target build quickly: unoptimised, and with the precompiled headers.
function(nevasca_test_code target)
    target_compile_options(${target} PRIVATE ${unoptimised})
    nevasca_use_precompiled(${target} test_headers)
endfunction()

add_library(test_support STATIC
    support/catch_runner.cpp support/counted_odds.cpp support/invented_pack.cpp
    support/printing.cpp support/scenario.cpp)
# It must be the first to include Catch2, to get the implementation.
set_source_files_properties(support/catch_runner.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(test_support PUBLIC .)
nevasca_test_code(test_support)
target_link_libraries(test_support PUBLIC Catch2::Catch2 Nevasca::io)
target_compile_definitions(test_support PUBLIC NEVASCA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC test_support)
nevasca_test_code(test_main)

# Whole games and positions, for the suites that may use the computer players.
add_library(test_positions STATIC support/positions.cpp)
target_link_libraries(test_positions PUBLIC test_support Nevasca::bots)
nevasca_test_code(test_positions)

include(Catch)
# In seconds. No case comes near it, even under the sanitizers on a busy machine.
set(longest_case 600)

# nevasca_suite_needs(targets...) has `scripts/test FOLDER` build them, for the folder that calls it.
function(nevasca_suite_needs)
    get_filename_component(suite ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    if(NOT TARGET tests_${suite})
        add_custom_target(tests_${suite})
        add_dependencies(tests tests_${suite})
    endif()
    add_dependencies(tests_${suite} ${ARGN})
endfunction()

# nevasca_add_script_test(NAME command...) gives CTest a case that is not written with Catch2.
function(nevasca_add_script_test name)
    get_filename_component(suite ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    add_test(NAME "${suite}:${name}" COMMAND ${ARGN})
    set_tests_properties("${suite}:${name}" PROPERTIES LABELS ${suite} TIMEOUT ${longest_case})
endfunction()

# nevasca_add_tests(NAME sources...) builds test_NAME and gives CTest each of its cases.
function(nevasca_add_tests name)
    get_filename_component(suite ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    add_executable(test_${name} ${ARGN})
    target_link_libraries(test_${name} PRIVATE test_support)
    set_target_properties(test_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    nevasca_test_code(test_${name})
    nevasca_suite_needs(test_${name})
    if(NOT CMAKE_CROSSCOMPILING) # it runs the program
        catch_discover_tests(test_${name} TEST_PREFIX "${suite}:"
            PROPERTIES LABELS ${suite} TIMEOUT ${longest_case})
    endif()
endfunction()

add_subdirectory(fuzz)
if(NEVASCA_APP)
    find_package(Qt6 REQUIRED COMPONENTS Widgets)
    add_library(test_gui_main OBJECT support/gui_main.cpp)
    target_link_libraries(test_gui_main PUBLIC test_support Qt6::Widgets)
    nevasca_test_code(test_gui_main)
endif()

# A suite for each folder of src. The window's comes first, as its cases take longest.
if(NEVASCA_APP)
    foreach(suite window art phone pictures play sound ui words)
        add_subdirectory(${suite})
    endforeach()
    add_subdirectory(benchmarks/hints)
    add_subdirectory(benchmarks/window)
endif()
foreach(suite background bots cli io rules storage synth training)
    add_subdirectory(${suite})
endforeach()
add_subdirectory(benchmarks/engine)
add_subdirectory(docs)
add_subdirectory(install)
