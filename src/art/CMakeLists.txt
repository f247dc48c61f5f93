# How the game's things are drawn, and the pictures themselves.
nevasca_library(art USES io words ui SOURCES cards.cpp flurry.cpp pictures.cpp portraits.cpp)

file(GLOB_RECURSE pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/art/*.svg)
qt_add_resources(nevasca_art pictures PREFIX / BASE ${PROJECT_SOURCE_DIR}/assets FILES ${pictures})
