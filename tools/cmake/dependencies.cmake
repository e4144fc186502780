# Everything comes from the system's packages; tools/setup.sh lists Debian's names for them.

find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

find_file(GLOAM_GLYPH_FONT DejaVuSansMono-Bold.ttf PATHS /usr/share/fonts
          PATH_SUFFIXES truetype/dejavu dejavu-sans-mono-fonts TTF REQUIRED)
find_file(GLOAM_TEXT_FONT Lato-Semibold.ttf PATHS /usr/share/fonts
          PATH_SUFFIXES truetype/lato lato-fonts TTF REQUIRED)
find_file(GLOAM_GLYPH_FONT_NOTICE copyright PATHS /usr/share/doc/fonts-dejavu-core NO_DEFAULT_PATH REQUIRED)
find_file(GLOAM_TEXT_FONT_NOTICE copyright PATHS /usr/share/doc/fonts-lato NO_DEFAULT_PATH REQUIRED)

# The packaged program comes first: a copy on the PATH may belong to another Python.
find_program(GLOAM_GLAD glad HINTS /usr/bin REQUIRED)
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${GLOAM_GLAD} --api gl:core=3.3 --extensions GL_KHR_debug --out-path ${glad_folder} --reproducible
            --quiet c
    VERBATIM)
add_library(gloam_glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(gloam_glad SYSTEM PUBLIC ${glad_folder}/include)
