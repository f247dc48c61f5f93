# Installs the rules library from BUILD, then builds and runs the program in outside/ against it.
file(REMOVE_RECURSE ${SCRATCH})
unset(ENV{DESTDIR})
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
    ${CMAKE_COMMAND} --install ${BUILD} --config "${CONFIG}" --component library
        --prefix ${SCRATCH}/installed)
# No path of the build or of the first prefix may be written into the package.
file(RENAME ${SCRATCH}/installed ${SCRATCH}/moved)

execute_process(OUTPUT_VARIABLE output ERROR_VARIABLE output RESULT_VARIABLE status COMMAND
    ${CMAKE_CTEST_COMMAND} --build-and-test ${CMAKE_CURRENT_LIST_DIR}/outside ${SCRATCH}/build
        --build-generator ${GENERATOR}
        --build-options -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_PREFIX_PATH=${SCRATCH}/moved
            -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli
        --test-command outside)
if(NOT status EQUAL 0 OR NOT output MATCHES "Seat [0-2] won in round [1-8]")
    message(FATAL_ERROR "${output}")
endif()
