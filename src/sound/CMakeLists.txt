find_package(Qt6 6.4 REQUIRED COMPONENTS Multimedia)

# The game's sounds, and the means to play them.
add_library(nevasca_sound STATIC clip.cpp mixer.cpp player.cpp request.cpp speaker.cpp)
add_library(Nevasca::sound ALIAS nevasca_sound)
target_include_directories(nevasca_sound PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(nevasca_sound PUBLIC Qt6::Core PRIVATE Qt6::Multimedia)

# Not compressed, so that they are played straight from the resource data, with no copy.
file(GLOB clips CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/sounds/*.wav)
qt_add_resources(nevasca_sound clips PREFIX /clips BASE ${PROJECT_SOURCE_DIR}/assets/sounds
    FILES ${clips} OPTIONS --no-compress)
