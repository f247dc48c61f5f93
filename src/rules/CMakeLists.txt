# The game itself. It links nothing, so Qt or JSON here does not compile.
add_library(nevasca_rules STATIC
    bonus.cpp chance.cpp event.cpp game.cpp legality.cpp odds.cpp pack.cpp result.cpp setup.cpp
    state.cpp step.cpp table.cpp)
add_library(Nevasca::rules ALIAS nevasca_rules)
target_compile_features(nevasca_rules PUBLIC cxx_std_20)
target_include_directories(nevasca_rules PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

# The CMake package: find_package(Nevasca) gives other programs Nevasca::rules.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Nevasca)
set_target_properties(nevasca_rules PROPERTIES EXPORT_NAME rules)
# The public headers only grow, so every release serves a program written for an earlier one.
write_basic_package_version_file(NevascaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS nevasca_rules EXPORT Nevasca
    ARCHIVE COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/nevasca/rules
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nevasca COMPONENT library)
install(EXPORT Nevasca NAMESPACE Nevasca:: FILE NevascaConfig.cmake
    DESTINATION ${package_folder} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/NevascaConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT library)
