nevasca_add_tests(background job_test.cpp)
target_link_libraries(test_background PRIVATE test_main Nevasca::background Nevasca::bots)
