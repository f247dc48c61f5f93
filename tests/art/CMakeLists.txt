find_package(Qt6 REQUIRED COMPONENTS Svg)
nevasca_add_tests(art art_test.cpp)
target_link_libraries(test_art PRIVATE test_gui_main Nevasca::art Qt6::Svg)
