nevasca_add_tests(io pack_mistakes_test.cpp pack_test.cpp saved_game_test.cpp saving_test.cpp)
target_link_libraries(test_io PRIVATE test_main fuzz_properties)

nevasca_suite_needs(nevasca-cli)
# The first Python that has the validator, which need not be the first on the PATH.
foreach(python python3 /usr/bin/python3)
    execute_process(COMMAND ${python} -c "from jsonschema import Draft202012Validator"
        RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(status EQUAL 0)
        nevasca_add_script_test("the schema and the reader give the same verdicts"
            ${python} ${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py $<TARGET_FILE:nevasca-cli>)
        return()
    endif()
endforeach()
message(WARNING "No Python has the module jsonschema, so the schema's verdicts are not tested.")
