find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Multimedia LinguistTools)
find_package(Threads REQUIRED)

# A library as well, so that tests can drive the real window.
add_library(nevasca_app STATIC
    words/advice_text.cpp words/card_text.cpp words/languages.cpp words/narration.cpp
    words/wording.cpp
    look/art.cpp look/cards.cpp look/flurry.cpp look/shapes.cpp look/text.cpp
    widgets/announcer.cpp widgets/backdrop.cpp widgets/button.cpp widgets/choice.cpp
    widgets/focus.cpp widgets/host.cpp widgets/input_filter.cpp widgets/inputs.cpp
    widgets/label.cpp widgets/panel.cpp widgets/peek.cpp widgets/piece.cpp widgets/reader.cpp
    widgets/sheet.cpp
    sound/speaker.cpp
    play/choreography.cpp play/computer.cpp play/household.cpp play/privacy.cpp play/scene.cpp
    play/session.cpp play/story.cpp
    table/board.cpp table/cabin_view.cpp table/card_piece.cpp table/decks.cpp table/director.cpp
    table/house.cpp table/lookups.cpp table/roll_row.cpp table/sky.cpp table/stage.cpp
    table/top_bar.cpp
    strip/aside.cpp strip/cover.cpp strip/hand.cpp strip/strip.cpp strip/uses.cpp
    screens/places.cpp screens/play_screen.cpp screens/replay_screen.cpp screens/table_screen.cpp
    screens/title_screen.cpp
    sheets/form.cpp sheets/list_sheet.cpp sheets/messages.cpp sheets/scoreboard_sheet.cpp
    sheets/settings_sheet.cpp sheets/setup_sheet.cpp sheets/table_sheets.cpp
    ending/chance_chart.cpp ending/dice_chart.cpp ending/results_sheet.cpp ending/review_sheet.cpp
    learn/gallery.cpp learn/lesson.cpp learn/lesson_screen.cpp learn/rulebook_sheet.cpp
    learn/rulebook_text.cpp
    shell/library.cpp shell/main_window.cpp shell/options.cpp)
set_target_properties(nevasca_app PROPERTIES AUTOMOC ON)
target_link_libraries(nevasca_app
    PUBLIC Nevasca::bots Nevasca::storage Qt6::Widgets Threads::Threads
    PRIVATE Qt6::Svg Qt6::Multimedia)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/assets/art/*.svg ${PROJECT_SOURCE_DIR}/assets/sounds/*.wav)
qt_add_resources(nevasca_app assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/assets FILES ${assets})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(nevasca_app TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues
    OPTIONS -silent)
qt_add_resources(nevasca_app translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_catalogues})

add_executable(nevasca WIN32 main.cpp)
target_link_libraries(nevasca PRIVATE nevasca_app)
target_compile_definitions(nevasca PRIVATE NEVASCA_VERSION="${PROJECT_VERSION}")
