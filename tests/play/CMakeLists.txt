nevasca_add_tests(play controller_test.cpp reactions_test.cpp)
target_link_libraries(test_play PRIVATE Nevasca::play test_main)
