add_library(nevasca_io STATIC
    console.cpp explain.cpp file_type.cpp files.cpp problem.cpp
    game/codec.cpp game/company.cpp game/house.cpp game/match.cpp game/snapshot.cpp
    json/field.cpp json/format.cpp json/node.cpp json/text.cpp
    pack/card_pack.cpp pack/effects.cpp pack/pack_pictures.cpp pack/mistakes.cpp pack/names.cpp
    pack/pack_reader.cpp pack/pack_writer.cpp pack/picture_reader.cpp pack/pictures.cpp)
# It includes Windows' headers, whose macros must not leak into the unity build.
set_source_files_properties(console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(Nevasca::io ALIAS nevasca_io)
nevasca_optimise_lightly(nevasca_io)
target_include_directories(nevasca_io PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(nevasca_io PUBLIC Nevasca::rules Qt6::Core nlohmann_json::nlohmann_json)
file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/nevasca)
target_compile_definitions(nevasca_io PRIVATE NEVASCA_HELPERS_FROM_PROGRAMS="${helpers}")
qt_add_resources(nevasca_io built_in_packs PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES
    ${PROJECT_SOURCE_DIR}/data/base.json
    ${PROJECT_SOURCE_DIR}/data/four_dishes.json
    ${PROJECT_SOURCE_DIR}/data/pictures/cheese_bread.svg)
