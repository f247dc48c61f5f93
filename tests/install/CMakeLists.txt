# A sanitized library links only into a sanitized program.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    nevasca_add_script_test("an outside program plays a game with the installed libraries"
        ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DCONFIG=$<CONFIG>
            -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch -DGENERATOR=${CMAKE_GENERATOR}
            -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/outside.cmake)
endif()

nevasca_add_script_test("a program that asks for 0.1 accepts every later release"
    ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION}
        -DVERSION_FILE=${PROJECT_BINARY_DIR}/NevascaConfigVersion.cmake
        -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/releases
        -P ${CMAKE_CURRENT_SOURCE_DIR}/later_releases.cmake)

foreach(program nevasca nevasca-cli)
    if(TARGET ${program})
        nevasca_suite_needs(${program})
        nevasca_add_script_test("the man page of ${program} has all that --help has"
            ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}>
                -DPAGE=${PROJECT_SOURCE_DIR}/assets/desktop/${program}.6
                -P ${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake)
    endif()
endforeach()
