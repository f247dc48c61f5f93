# The toolkit. It uses no other folder, so it can know nothing of the game.
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
nevasca_library(ui
    SOURCES announcer.cpp banner.cpp button.cpp control.cpp focus.cpp form.cpp inputs.cpp
        label.cpp panel.cpp picture.cpp press_filter.cpp shapes.cpp sheet.cpp text.cpp
        text_view.cpp tooltip.cpp window.cpp)
target_link_libraries(nevasca_ui PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)
set_target_properties(nevasca_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(nevasca_ui PRIVATE NEVASCA_RESOURCES="${resources_from_programs}")

if(APPLE AND Qt6_VERSION VERSION_LESS 6.8)
    target_sources(nevasca_ui PRIVATE voice_over.mm)
    target_link_libraries(nevasca_ui PRIVATE "-framework AppKit")
endif()
