# Builds the C++ example of a page in docs as the program `target`.
function(nevasca_example_of page target)
    set(path ${PROJECT_SOURCE_DIR}/docs/${page})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    string(REGEX REPLACE ".*```cpp\n([^`]*)```.*" "\\1" example "${text}")
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "@example@" @ONLY)
    add_executable(${target} ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    target_compile_options(${target} PRIVATE ${unoptimised})
    nevasca_suite_needs(${target})
    nevasca_add_script_test("the example in ${page} runs" ${target})
endfunction()

nevasca_example_of(architecture.md example_game)
target_link_libraries(example_game PRIVATE Nevasca::io Nevasca::bots)

nevasca_example_of(testing.md example_case)
target_link_libraries(example_case PRIVATE test_main test_support)
