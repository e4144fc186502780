pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod sdl2)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gloam-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(gloam-bench PRIVATE colony_app gloam_glad gloam_warnings PkgConfig::tcod)
