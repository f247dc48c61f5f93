# The `game` component of an installation. The other one, `library`, is in src/rules.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(doc_folder ${share}/doc/nevasca)

install(TARGETS nevasca-cli)
install(FILES nevasca-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

# Laid out as in the sources, so that the links in the docs still lead somewhere.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/data DESTINATION ${doc_folder})
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${doc_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/tests/samples DESTINATION ${doc_folder}/tests)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder} RENAME copyright)

if(WIN32)
    add_subdirectory(windows)
endif()

if(NEVASCA_APP)
    install(TARGETS nevasca BUNDLE DESTINATION .)
    install(TARGETS nevasca-picture DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/nevasca)
    install(FILES nevasca.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES nevasca.desktop DESTINATION ${share}/applications)
    install(FILES local.nevasca.Nevasca.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES mime.xml DESTINATION ${share}/mime/packages RENAME nevasca.xml)

    install(FILES ${PROJECT_SOURCE_DIR}/assets/art/app.svg
        DESTINATION ${share}/icons/hicolor/scalable/apps RENAME nevasca.svg)
    # Each is made by `rsvg-convert -w SIZE -h SIZE ../art/app.svg -o icons/SIZE.png`.
    foreach(size 48 128 256)
        install(FILES icons/${size}.png
            DESTINATION ${share}/icons/hicolor/${size}x${size}/apps RENAME nevasca.png)
    endforeach()

    add_subdirectory(debian)
endif()
