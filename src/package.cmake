# The CMake package: find_package(Nevasca) gives other programs Nevasca::rules and Nevasca::bots.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Nevasca)

foreach(library rules bots)
    set_target_properties(nevasca_${library} PROPERTIES EXPORT_NAME ${library})
    install(TARGETS nevasca_${library} EXPORT Nevasca
        ARCHIVE COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/nevasca/${library}
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/nevasca COMPONENT library)
endforeach()
install(EXPORT Nevasca NAMESPACE Nevasca:: FILE NevascaTargets.cmake
    DESTINATION ${package_folder} COMPONENT library)

file(WRITE ${PROJECT_BINARY_DIR}/NevascaConfig.cmake [[
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/NevascaTargets.cmake)
]])
# The documented API only grows, so every release is compatible with earlier ones.
write_basic_package_version_file(NevascaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
    ${PROJECT_BINARY_DIR}/NevascaConfig.cmake ${PROJECT_BINARY_DIR}/NevascaConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT library)
