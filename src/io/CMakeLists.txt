add_library(nevasca_io STATIC
    explain.cpp files.cpp problem.cpp
    game/codec.cpp game/company.cpp game/house.cpp game/match.cpp game/snapshot.cpp
    json/field.cpp json/format.cpp json/node.cpp json/text.cpp
    pack/card_pack.cpp pack/effects.cpp pack/mistakes.cpp pack/names.cpp pack/pack_reader.cpp
    pack/pack_writer.cpp pack/pictures.cpp)
add_library(Nevasca::io ALIAS nevasca_io)
target_include_directories(nevasca_io PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(nevasca_io PUBLIC Nevasca::rules Qt6::Core nlohmann_json::nlohmann_json)
qt_add_resources(nevasca_io built_in_packs PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES
    ${PROJECT_SOURCE_DIR}/data/base.json
    ${PROJECT_SOURCE_DIR}/data/four_dishes.json
    ${PROJECT_SOURCE_DIR}/data/pictures/cheese_bread.svg)
