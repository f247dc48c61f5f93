nevasca_add_tests(cli pipe_test.cpp process_test.cpp transcript_test.cpp)
target_link_libraries(test_cli PRIVATE test_main nevasca_commands)
target_compile_definitions(test_cli PRIVATE NEVASCA_CLI="$<TARGET_FILE:nevasca-cli>")
add_dependencies(test_cli nevasca-cli)
