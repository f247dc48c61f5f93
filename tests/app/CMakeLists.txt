find_package(Qt6 REQUIRED COMPONENTS Svg Test)

add_library(app_driver STATIC driver.cpp positions.cpp)
target_link_libraries(app_driver PUBLIC nevasca_app test_support Qt6::Test)
target_compile_options(app_driver PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

nevasca_add_tests(app
    main.cpp art_test.cpp keeping_test.cpp layout_test.cpp learning_test.cpp playing_test.cpp
    secrets_test.cpp words_test.cpp)
target_link_libraries(test_app PRIVATE app_driver Qt6::Svg)

add_executable(take_pictures pictures_main.cpp)
target_link_libraries(take_pictures PRIVATE app_driver)
