# There are two components, `library` and `game`.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gloam)
set(art_folder ${CMAKE_INSTALL_DATADIR}/gloam/sample-art)
set(shader_folder ${CMAKE_INSTALL_DATADIR}/gloam/shaders)

foreach(part ${gloam_parts})
    install(TARGETS ${gloam_${part}_targets} EXPORT gloam-${part} ARCHIVE COMPONENT library
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT gloam-${part} NAMESPACE gloam:: FILE ${part}-targets.cmake DESTINATION ${package_folder}
            COMPONENT library)
    foreach(header ${gloam_${part}_headers})
        cmake_path(GET header PARENT_PATH folder)
        install(FILES src/gloam/${header}.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gloam/${folder}
                COMPONENT library)
    endforeach()
endforeach()

configure_package_config_file(tools/cmake/gloam-config.cmake.in package/gloam-config.cmake
                              INSTALL_DESTINATION ${package_folder} PATH_VARS art_folder shader_folder
                              NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(package/gloam-config-version.cmake COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder} COMPONENT library)

if(GLOAM_RENDER)
    install(FILES tools/cmake/render_dependencies.cmake DESTINATION ${package_folder} COMPONENT library)
    install(FILES assets/art/sprites.png assets/art/normals.png assets/art/sprites.toml
            DESTINATION ${art_folder} COMPONENT library)
    install(DIRECTORY shaders/ DESTINATION ${shader_folder} COMPONENT library)
endif()

if(GLOAM_GAME)
    install(TARGETS gloam COMPONENT game)
    install(FILES assets/gloam.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT game)
    install(FILES assets/art/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps
            RENAME gloam.png COMPONENT game)
    install(FILES ${GLOAM_GLYPH_FONT_NOTICE} TYPE DOC RENAME glyph-font.notice COMPONENT game)
    install(FILES ${GLOAM_TEXT_FONT_NOTICE} TYPE DOC RENAME text-font.notice COMPONENT game)
endif()
