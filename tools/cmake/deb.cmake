# `cpack` in the build folder makes a Debian package of the game.

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} gloam game /)
set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Gloam project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "colony game of light, sight and stealth")
set(CPACK_PACKAGE_DESCRIPTION "Keep a colony powered and unseen, in a tile world where the light that is
drawn is the light that raiders see by. It also renders maps with no display.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libglx-mesa0, libegl-mesa0, libgl1-mesa-dri")

# These are compiled into the program, so no package that it depends on brings their notices.
foreach(package libcli11-dev libglm-dev libimgui-dev nlohmann-json3-dev python3-glad)
    install(FILES /usr/share/doc/${package}/copyright TYPE DOC RENAME ${package}.notice COMPONENT game OPTIONAL)
endforeach()

include(CPack)
