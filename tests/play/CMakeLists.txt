nevasca_add_tests(play
    calls_test.cpp calm_test.cpp controller_test.cpp input_test.cpp offers_test.cpp playback_test.cpp privacy_test.cpp
    reactions_test.cpp)
target_link_libraries(test_play PRIVATE Nevasca::play test_main test_positions)
