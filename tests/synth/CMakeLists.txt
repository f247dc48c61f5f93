nevasca_add_tests(synth sounds_test.cpp)
target_link_libraries(test_synth PRIVATE test_main nevasca_synth)
