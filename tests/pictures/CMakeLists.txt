find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)
nevasca_add_tests(pictures reader_test.cpp travel_test.cpp)
target_link_libraries(test_pictures PRIVATE Nevasca::storage Qt6::Gui nevasca_commands test_main)
