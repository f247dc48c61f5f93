# Fails if PROGRAM's --help names a subcommand or a long option that has no entry in PAGE.
file(READ ${PAGE} page)
string(REPLACE "\\-" "-" page "${page}")

function(check_help)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help
        COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "--[a-z][a-z-]*" options "${help}")
    string(REGEX MATCH "\n(Subcommands|SUBCOMMANDS):.*" listing "${help}")
    string(REGEX MATCHALL "\n  [a-z]+" subcommands "${listing}")
    list(TRANSFORM subcommands STRIP)

    foreach(word ${options} ${subcommands})
        if(NOT page MATCHES "\n\\.TP\n[^\n]* ${word}[ \n]")
            message(SEND_ERROR "${PAGE} has no entry for ${word}.")
        endif()
    endforeach()
    foreach(subcommand ${subcommands})
        check_help(${ARGN} ${subcommand})
    endforeach()
endfunction()

check_help()
