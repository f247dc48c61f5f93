nevasca_add_tests(io pack_mistakes_test.cpp pack_test.cpp saved_game_test.cpp saving_test.cpp)
target_link_libraries(test_io PRIVATE test_main fuzz_properties)
