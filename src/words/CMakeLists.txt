# The game in sentences, and the catalogues that translate them.
nevasca_library(words USES io storage
    SOURCES card_text.cpp hint_text.cpp house_text.cpp languages.cpp names.cpp narration.cpp
        neighbours.cpp remarks.cpp wording.cpp)
target_link_libraries(nevasca_words PUBLIC Nevasca::bots)
target_compile_definitions(nevasca_words PRIVATE NEVASCA_RESOURCES="${resources_from_programs}")

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(nevasca_words TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues
    OPTIONS -silent)
qt_add_resources(nevasca_words catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogues})
