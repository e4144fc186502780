pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod sdl2)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gloam-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(gloam-bench PRIVATE colony_app gloam_glad gloam_warnings PkgConfig::tcod)
target_compile_definitions(gloam-bench PRIVATE GLOAM_FORT="${PROJECT_SOURCE_DIR}/assets/maps/fort.txt"
                           GLOAM_GODOT_PROJECT="${CMAKE_CURRENT_SOURCE_DIR}/godot"
                           GLOAM_BENCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/godot")
