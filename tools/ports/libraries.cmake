# Builds the libraries from the sources that tools/ports/sources.sh has put in GLOAM_SOURCES, under the names that the
# system's own would have. A cross build has no packages to find.

enable_language(C)
set(from ${GLOAM_SOURCES})
# Their files were not written to be compiled in batches.
set(CMAKE_UNITY_BUILD OFF)

# gloam_library(<alias> <include folder> [<source>...])
function(gloam_library alias headers)
    string(MAKE_C_IDENTIFIER ${alias} target)
    if(ARGN)
        add_library(${target} STATIC ${ARGN})
        target_include_directories(${target} SYSTEM PUBLIC ${headers})
        target_compile_options(${target} PRIVATE -w)
    else()
        add_library(${target} INTERFACE)
        target_include_directories(${target} SYSTEM INTERFACE ${headers})
    endif()
    add_library(${alias} ALIAS ${target})
endfunction()

# These three are compiled once, and not in every file that uses them.
set(generated ${PROJECT_BINARY_DIR}/libraries)
file(CONFIGURE OUTPUT ${generated}/stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
]])
file(CONFIGURE OUTPUT ${generated}/toml.cpp CONTENT "#define TOML_IMPLEMENTATION\n#include <toml++/toml.h>\n")
gloam_library(PkgConfig::gloam_stb ${from}/include/stb ${generated}/stb.c)
gloam_library(PkgConfig::gloam_toml ${from}/include ${generated}/toml.cpp)
target_compile_definitions(PkgConfig__gloam_toml PUBLIC TOML_HEADER_ONLY=0)
gloam_library(fmt::fmt ${from}/fmtlib/include ${from}/fmtlib/src/format.cc)

# Either cross compiler has what threads it can without being asked.
foreach(alias glm::glm nlohmann_json::nlohmann_json CLI11::CLI11 Boost::headers Threads::Threads)
    gloam_library(${alias} ${from}/include)
endforeach()

gloam_library(pugixml::pugixml ${from}/pugixml/src ${from}/pugixml/src/pugixml.cpp)
file(GLOB sources ${from}/zlib/*.c)
list(FILTER sources EXCLUDE REGEX "/gz[a-z]*\\.c$")
gloam_library(ZLIB::ZLIB ${from}/zlib ${sources})
file(GLOB sources ${from}/libzstd/lib/common/*.c ${from}/libzstd/lib/compress/*.c ${from}/libzstd/lib/decompress/*.c)
gloam_library(PkgConfig::gloam_zstd ${from}/libzstd/lib ${sources})
target_compile_definitions(PkgConfig__gloam_zstd PRIVATE ZSTD_DISABLE_ASM)

file(GLOB sources ${from}/imgui/*.cpp)
list(FILTER sources EXCLUDE REGEX "_demo\\.cpp$")
gloam_library(imgui::imgui ${from}/imgui ${sources} ${from}/imgui/backends/imgui_impl_opengl3.cpp)

if(EMSCRIPTEN)
    target_compile_definitions(imgui__imgui PRIVATE IMGUI_IMPL_OPENGL_ES3)
    # The page has its own window and sound. Only the codes of keys are GLFW's, and Emscripten has that header.
    add_library(glfw INTERFACE)
    gloam_library(SDL2::SDL2 ${from}/include)
else()
    set(BUILD_SHARED_LIBS OFF)
    foreach(option GLFW_BUILD_DOCS GLFW_BUILD_EXAMPLES GLFW_BUILD_TESTS GLFW_INSTALL SDL_SHARED SDL_TEST SDL_RENDER
                   SDL_JOYSTICK SDL_HAPTIC SDL_HIDAPI SDL_POWER SDL_SENSOR SDL_OPENGL SDL_OPENGLES SDL_VULKAN)
        set(${option} OFF CACHE BOOL "")
    endforeach()
    set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
    add_subdirectory(${from}/glfw3 ${generated}/glfw EXCLUDE_FROM_ALL SYSTEM)
    add_subdirectory(${from}/libsdl2 ${generated}/sdl EXCLUDE_FROM_ALL SYSTEM)
    target_sources(imgui__imgui PRIVATE ${from}/imgui/backends/imgui_impl_glfw.cpp)
    target_compile_definitions(imgui__imgui PRIVATE GLFW_INCLUDE_NONE)
    target_link_libraries(imgui__imgui PRIVATE glfw imm32)
endif()
set(SDL2_FOUND ON)
unset(CMAKE_UNITY_BUILD)
