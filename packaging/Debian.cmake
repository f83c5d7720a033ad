# The .deb that `./run package` makes.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ratking)
set(CPACK_PACKAGE_CONTACT "The Ratking contributors <ratking@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "story RPG against a hive mind that learns your habits")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"A hive mind has already won the world, and five people go looking for its
core, through eight chapters and to one of three endings. Battles are small
and exact: moves prime and detonate each other, and nothing can be ground for.

The package also has ratking-cli, the game without a window, for modders.")

# Libraries are found by dpkg-shlibdeps. What is only opened at run time is listed here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(needed
    fonts-inter
    fonts-league-spartan
    fonts-opendyslexic
    fonts-vollkorn
    hicolor-icon-theme
    qt6-qpa-plugins)
set(recommended
    qt6-speech-speechd-plugin
    qt6-wayland
    speech-dispatcher
    speech-dispatcher-espeak-ng)
list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommended ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

install(FILES lintian-overrides DESTINATION share/lintian/overrides RENAME ratking)

include(CPack)
