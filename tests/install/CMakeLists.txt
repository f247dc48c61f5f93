# A sanitized library links only into a sanitized program.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    add_test(NAME "install: an outside program plays a game with the rules library"
        COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DCONFIG=$<CONFIG>
            -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch -DGENERATOR=${CMAKE_GENERATOR}
            -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/outside.cmake)
endif()
