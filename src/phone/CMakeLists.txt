# Hands on phones: a small web server and the one page that it serves. It has no widgets.
find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
# Beast is all headers, and Boost's own CMake files are not on every system.
find_path(BEAST_INCLUDE_DIR boost/beast/http/parser.hpp REQUIRED)
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
find_library(QRCODEGEN_LIBRARY NAMES qrcodegencpp nayuki-qr-code-generator REQUIRED)

nevasca_library(phone USES io storage words play
    SOURCES guests.cpp host.cpp http.cpp http_server.cpp network.cpp notices.cpp page.cpp
        qr_code.cpp seating.cpp site.cpp view.cpp)
target_include_directories(nevasca_phone SYSTEM PRIVATE ${BEAST_INCLUDE_DIR} ${QRCODEGEN_INCLUDE_DIR})
target_link_libraries(nevasca_phone PUBLIC Qt6::Network PRIVATE ${QRCODEGEN_LIBRARY})
set_target_properties(nevasca_phone PROPERTIES AUTOMOC ON)
# It includes the system's socket headers, whose macros must not leak into the unity build.
set_source_files_properties(http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(folder ${PROJECT_SOURCE_DIR}/assets/phone)
file(GLOB page CONFIGURE_DEPENDS ${folder}/*.html ${folder}/*.css ${folder}/*.js)
qt_add_resources(nevasca_phone page PREFIX / BASE ${PROJECT_SOURCE_DIR}/assets FILES ${page})
