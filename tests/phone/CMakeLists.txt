add_library(phone_property STATIC property.cpp)
target_include_directories(phone_property PUBLIC ..)
target_link_libraries(phone_property PUBLIC Nevasca::phone)
if(NOT NEVASCA_FUZZ)
    nevasca_test_code(phone_property)
endif()
target_compile_definitions(phone_property PRIVATE NEVASCA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

nevasca_add_tests(phone
    access_test.cpp network_test.cpp playing_test.cpp room.cpp seating_test.cpp
    server_test.cpp)
target_link_libraries(test_phone PRIVATE phone_property test_main)

if(NEVASCA_FUZZ)
    add_executable(fuzz_phone fuzzer.cpp)
    target_link_libraries(fuzz_phone PRIVATE phone_property)
    target_link_options(fuzz_phone PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_phone)
endif()
