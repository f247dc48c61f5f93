# Stands in for the game in tests/desktop/sound.py.
add_executable(jukebox jukebox.cpp)
target_link_libraries(jukebox PRIVATE Nevasca::sound)
target_compile_options(jukebox PRIVATE ${unoptimised})
set_target_properties(jukebox PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

nevasca_add_tests(sound clip_test.cpp mixer_test.cpp request_test.cpp)
target_link_libraries(test_sound PRIVATE test_main Nevasca::sound nevasca_synth)
