# CPack runs this on the staged files. Debian wants a changelog, and wants it and the man pages
# compressed, with no timestamp.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/changelog DESTINATION ${share}/doc/nevasca
    NO_SOURCE_PERMISSIONS)
file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${share}/doc/nevasca/changelog ${pages}
    COMMAND_ERROR_IS_FATAL ANY)
