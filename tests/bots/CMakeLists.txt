# benchmark_hints uses it too.
add_library(hint_claims STATIC claims.cpp)
target_include_directories(hint_claims PUBLIC ${PROJECT_SOURCE_DIR}/tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(hint_claims PUBLIC Nevasca::bots)
nevasca_optimise_lightly(hint_claims)

nevasca_add_tests(bots
    balance_test.cpp character_test.cpp coach_test.cpp
    command_line_test.cpp player_test.cpp review_test.cpp search_test.cpp
    simulation_test.cpp)
target_link_libraries(test_bots PRIVATE benchmark_opponents hint_claims nevasca_commands test_main)
