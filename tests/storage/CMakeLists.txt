# Stands in for a second window, which the tests race against and kill.
add_executable(other_window other_window.cpp)
target_link_libraries(other_window PRIVATE Nevasca::storage)
target_include_directories(other_window PRIVATE ..)
nevasca_test_code(other_window)
set_target_properties(other_window PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

nevasca_add_tests(storage
    autosaver_test.cpp disk_test.cpp autosaves_test.cpp names_test.cpp packs_test.cpp
    scoreboard_test.cpp settings_test.cpp temporary_folders.cpp)
target_link_libraries(test_storage PRIVATE Nevasca::storage test_main)
target_compile_definitions(test_storage PRIVATE NEVASCA_OTHER_WINDOW="$<TARGET_FILE:other_window>")
add_dependencies(test_storage other_window)
