find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(window_driver STATIC driver.cpp)
target_link_libraries(window_driver PUBLIC Nevasca::window test_positions Qt6::Test)
nevasca_test_code(window_driver)

file(GLOB cases CONFIGURE_DEPENDS *_test.cpp)
nevasca_add_tests(window ${cases})
target_link_libraries(test_window PRIVATE window_driver test_gui_main)

add_executable(take_pictures take_pictures.cpp)
target_link_libraries(take_pictures PRIVATE window_driver)
