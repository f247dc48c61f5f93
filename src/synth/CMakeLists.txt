# Remakes assets/sounds. A library as well, so that the tests can compare the files with it.
add_library(nevasca_synth STATIC acoustics.cpp sounds.cpp)
target_include_directories(nevasca_synth PUBLIC ${PROJECT_SOURCE_DIR}/src)

add_executable(nevasca-synth main.cpp)
target_link_libraries(nevasca-synth PRIVATE nevasca_synth)
