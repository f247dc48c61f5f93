# Which folder of src/ may include which. Each declares what it uses, and may name only folders
# declared before it, so no two can include each other. The build fails on an #include of any
# other folder. Headers in include/ are open to all.

if(CMAKE_SCRIPT_MODE_FILE)
    include(${DECLARATIONS})
    file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/*.cpp ${ROOT}/*.hpp)
    # The declared folder that holds a file, or nothing.
    function(folder_of path result)
        while(path AND NOT DEFINED uses_${path})
            get_filename_component(path ${path} DIRECTORY)
        endwhile()
        set(${result} "${path}" PARENT_SCOPE)
    endfunction()
    foreach(file IN LISTS files)
        folder_of(${file} own)
        file(STRINGS ${ROOT}/${file} includes REGEX "^#include [\"<].*/")
        foreach(line IN LISTS includes)
            string(REGEX REPLACE "^#include .([^\">]*).*" "\\1" header "${line}")
            if(line MATCHES "^#include <" AND NOT EXISTS ${ROOT}/${header})
                continue() # a public header or a library's
            endif()
            folder_of(${header} other)
            list(FIND uses_${own} "${other}" found)
            if(own AND found EQUAL -1)
                message(SEND_ERROR "src/${file} includes ${header}, but src/${own} does not use that folder.")
            endif()
        endforeach()
    endforeach()
    return()
endif()

set(folder_declarations ${PROJECT_BINARY_DIR}/folder_declarations.cmake)
file(WRITE ${folder_declarations} "")
add_custom_target(check_folders ALL
    ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/src -DDECLARATIONS=${folder_declarations}
        -P ${CMAKE_CURRENT_LIST_FILE}
    COMMENT "Checking which folder includes which")

# nevasca_folder(NAME [USED...])
function(nevasca_folder name)
    get_property(declared GLOBAL PROPERTY nevasca_folders)
    foreach(used IN LISTS ARGN)
        if(NOT used IN_LIST declared)
            message(FATAL_ERROR "src/${name} uses src/${used}, which must be declared first.")
        endif()
    endforeach()
    set_property(GLOBAL APPEND PROPERTY nevasca_folders ${name})
    file(APPEND ${folder_declarations} "set(uses_${name} ${name} ${ARGN})\n")
endfunction()

# For code that mostly waits on Qt or the disk, where more optimisation only slows the build.
function(nevasca_optimise_lightly target)
    target_compile_options(${target} PRIVATE
        $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
endfunction()

# nevasca_library(NAME [USES folders...] SOURCES files...) makes Nevasca::NAME of this folder.
function(nevasca_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;SOURCES")
    nevasca_folder(${name} ${arg_USES})
    add_library(nevasca_${name} STATIC ${arg_SOURCES})
    add_library(Nevasca::${name} ALIAS nevasca_${name})
    nevasca_optimise_lightly(nevasca_${name})
    nevasca_use_precompiled(nevasca_${name} source_headers)
    add_dependencies(nevasca_${name} check_folders)
    target_include_directories(nevasca_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    list(TRANSFORM arg_USES PREPEND Nevasca::)
    target_link_libraries(nevasca_${name} PUBLIC ${arg_USES})
endfunction()
