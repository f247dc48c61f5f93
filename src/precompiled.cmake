# Precompiled headers, which a unity build uses to save time. A build of single files goes without,
# so that it still finds a missing #include.

set(common_headers <QDir> <QObject> <algorithm> <functional> <map> <nevasca/io/match.hpp>)

# nevasca_precompile(NAME headers...) makes the target NAME, which compiles those headers once.
function(nevasca_precompile name)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXCLUDE_FROM_ALL ON)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(${name} PRIVATE Qt6::Core)
    target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

# `target` must be optimised as `precompiled` is. Other systems than Linux go without.
function(nevasca_use_precompiled target precompiled)
    if(CMAKE_UNITY_BUILD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
        target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include)
        target_precompile_headers(${target} REUSE_FROM ${precompiled})
    endif()
endfunction()
