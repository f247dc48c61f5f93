find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Svg)
find_path(BEAST_INCLUDE_DIR boost/beast/zlib/inflate_stream.hpp REQUIRED)

# Encodes the scaled pictures that the game stores.
add_library(nevasca_pictures STATIC encode.cpp)
add_library(Nevasca::pictures ALIAS nevasca_pictures)
target_include_directories(nevasca_pictures PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(nevasca_pictures PUBLIC Qt6::Gui)

# The process in which pictures from outside are decoded. See src/io/pack/picture_reader.hpp.
add_executable(nevasca-picture drawing.cpp exif.cpp gzip.cpp limits.cpp main.cpp misreading.cpp photo.cpp)
target_link_libraries(nevasca-picture PRIVATE Nevasca::pictures Qt6::Svg)
target_include_directories(nevasca-picture SYSTEM PRIVATE ${BEAST_INCLUDE_DIR})
# It includes Windows' headers, whose macros must not leak into the unity build.
set_source_files_properties(limits.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
add_dependencies(nevasca_io nevasca-picture)
