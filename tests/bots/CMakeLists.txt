nevasca_add_tests(bots
    character_test.cpp command_line_test.cpp player_test.cpp review_test.cpp search_test.cpp
    simulation_test.cpp)
target_link_libraries(test_bots PRIVATE benchmark_opponents nevasca_commands test_main)
