# The .deb that scripts/package makes: the `game` component alone.
set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} game /)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/follow_policy.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_PACKAGE_NAME nevasca)
# The field needs an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Nevasca desktop contributors <nobody@nevasca.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "card-and-dice game of cabins, food and blizzards")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Two to four players at one screen, people or computers, sit out eight rounds
of blizzard and compete to stock their cabins with Food. The game speaks
Brazilian Portuguese, English and Spanish, and teaches its own rules.

This is an unofficial edition of the game by Arthur Deboni and Matheus
Mascarello.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section `games` would require /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qt6-qpa-plugins qt6-image-formats-plugins qt6-wayland qt6-translations-l10n
    fonts-sil-andika fonts-vollkorn fonts-noto-color-emoji
    hicolor-icon-theme shared-mime-info)
# It keeps the table of which program opens which type of file.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS desktop-file-utils)
# QAudioSink needs no plug-in, only a sound server, and that choice is the desktop's.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pipewire-pulse | pulseaudio")

include(CPack)
