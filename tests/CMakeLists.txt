find_package(Catch2 REQUIRED)

# Tests are mostly macros: optimising them triples the build and gains nothing.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
# All that CTest runs, without the benchmarks and tools.
add_custom_target(tests)

add_library(test_support STATIC support/catch_runner.cpp support/scenario.cpp)
# It must be the first to include Catch2, to get the implementation.
set_source_files_properties(support/catch_runner.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(test_support PUBLIC .)
target_compile_options(test_support PRIVATE ${unoptimised})
target_link_libraries(test_support PUBLIC Catch2::Catch2 Nevasca::io)
target_compile_definitions(test_support PUBLIC NEVASCA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC test_support)

include(Catch)

# nevasca_add_tests(NAME sources...) builds test_NAME and gives CTest each of its cases.
function(nevasca_add_tests name)
    add_executable(test_${name} ${ARGN})
    target_link_libraries(test_${name} PRIVATE test_support)
    set_target_properties(test_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_compile_options(test_${name} PRIVATE ${unoptimised})
    add_dependencies(tests test_${name})
    if(NOT CMAKE_CROSSCOMPILING) # it runs the program
        catch_discover_tests(test_${name} TEST_PREFIX "${name}: ")
    endif()
endfunction()

add_subdirectory(benchmarks/engine)
add_subdirectory(background)
add_subdirectory(bots)
add_subdirectory(rules)
add_subdirectory(storage)
add_subdirectory(synth)
add_subdirectory(fuzz)
add_subdirectory(io)
add_subdirectory(cli)
if(NEVASCA_APP)
    add_subdirectory(pictures)
    add_subdirectory(sound)
    add_subdirectory(play)
    add_subdirectory(phone)
    add_subdirectory(window)
    add_subdirectory(benchmarks/hints)
    add_subdirectory(benchmarks/window)
endif()
add_subdirectory(install)
