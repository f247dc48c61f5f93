# The game itself. It links nothing, so Qt or JSON here does not compile.
add_library(nevasca_rules STATIC
    bonus.cpp chance.cpp event.cpp game.cpp legality.cpp odds.cpp pack.cpp result.cpp setup.cpp
    state.cpp step.cpp table.cpp)
add_library(Nevasca::rules ALIAS nevasca_rules)
target_compile_features(nevasca_rules PUBLIC cxx_std_20)
target_include_directories(nevasca_rules PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
