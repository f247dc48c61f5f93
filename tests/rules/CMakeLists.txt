nevasca_add_tests(rules
    actions_test.cpp battle_test.cpp equip_test.cpp events_test.cpp history_test.cpp house_test.cpp
    invariants_test.cpp odds_test.cpp random_games_test.cpp setup_test.cpp
    turn_test.cpp weather_test.cpp)
target_link_libraries(test_rules PRIVATE test_main)

# On its own, because it replaces operator new.
nevasca_add_tests(allocation allocation_test.cpp)
target_link_libraries(test_allocation PRIVATE test_main)
