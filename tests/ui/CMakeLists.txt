nevasca_add_tests(ui palette_test.cpp window_test.cpp)
target_link_libraries(test_ui PRIVATE test_gui_main Nevasca::ui)
