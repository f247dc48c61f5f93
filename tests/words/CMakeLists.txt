nevasca_add_tests(words words_test.cpp)
target_link_libraries(test_words PRIVATE test_main test_positions Nevasca::words)
