set(gloam_standard_headers <algorithm> <filesystem> <functional> <map> <memory> <optional> <span> <string> <variant> <vector>)

# Each folder, with any below it, is a library. It may include the folders after USES, and those that they use;
# tools/check-layers reads these lines to enforce that. The headers after PRECOMPILE are those that most of its files
# include.
function(gloam_folder folder)
    cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE;PRECOMPILE" ${ARGN})
    string(REPLACE "/" "_" target ${folder})
    list(TRANSFORM arg_USES REPLACE "/" "_")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main.cpp$")
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC}
                          PRIVATE $<BUILD_INTERFACE:gloam_warnings> ${arg_PRIVATE})
    target_compile_features(${target} PUBLIC cxx_std_20)
    # Fused multiplies round differently, and cones must come out the same on every machine.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
    if(arg_PRECOMPILE)
        list(TRANSFORM arg_PRECOMPILE REPLACE "^[a-z].*" "${CMAKE_CURRENT_SOURCE_DIR}/\\0")
        target_precompile_headers(${target} PRIVATE ${gloam_standard_headers} ${arg_PRECOMPILE})
    endif()
endfunction()

gloam_folder(gloam/core)
gloam_folder(gloam/field USES gloam/core)
gloam_folder(gloam/rules USES gloam/field)
if(NOT GLOAM_RENDER)
    return()
endif()

gloam_folder(gloam/scene USES gloam/field PUBLIC glm::glm PRIVATE fmt::fmt)
gloam_embed(gloam_scene gloam::embedded_font pixel-font.txt ${PROJECT_SOURCE_DIR}/assets/art/pixel-font.txt)
gloam_folder(gloam/render USES gloam/scene PRIVATE gloam_glad PkgConfig::gloam_egl fmt::fmt
             PRECOMPILE gloam/render/frame.hpp)
gloam_folder(gloam/import USES gloam/scene
             PRIVATE PkgConfig::gloam_stb PkgConfig::gloam_toml PkgConfig::gloam_zstd ZLIB::ZLIB pugixml::pugixml
                     nlohmann_json::nlohmann_json fmt::fmt
             PRECOMPILE gloam/scene/atlas.hpp <fmt/format.h>)
gloam_folder(gloam/level USES gloam/rules gloam/import PRIVATE fmt::fmt PRECOMPILE gloam/level/level.hpp <fmt/format.h>)
# Its panels are in headers, so it does not link Dear ImGui.
gloam_folder(gloam/inspect USES gloam/level gloam/render PRIVATE nlohmann_json::nlohmann_json fmt::fmt)

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/shaders ${PROJECT_SOURCE_DIR}/shaders/*)
foreach(shader ${shaders})
    list(APPEND embedded_shaders ${shader} ${PROJECT_SOURCE_DIR}/shaders/${shader})
endforeach()
gloam_embed(gloam_render gloam::embedded_shader ${embedded_shaders})
if(NOT GLOAM_GAME)
    return()
endif()

gloam_folder(colony/terrain USES gloam/core PRIVATE fmt::fmt PRECOMPILE colony/terrain/board.hpp)
gloam_folder(colony/sim USES colony/terrain gloam/rules PRIVATE fmt::fmt PRECOMPILE colony/sim/world.hpp)
gloam_folder(colony/files USES colony/sim gloam/import
             PUBLIC nlohmann_json::nlohmann_json PRIVATE PkgConfig::gloam_toml PkgConfig::gloam_zstd fmt::fmt
             PRECOMPILE colony/sim/world.hpp <fmt/format.h> <nlohmann/json.hpp>)
gloam_folder(colony/present USES colony/sim gloam/scene PRIVATE fmt::fmt
             PRECOMPILE colony/present/stage.hpp colony/present/vantage.hpp)
gloam_folder(colony/ui USES colony/present gloam/inspect PUBLIC imgui::imgui fmt::fmt PRECOMPILE colony/ui/widgets/widgets.hpp)
gloam_folder(colony/app USES colony/ui colony/files gloam/render
             PRIVATE glfw CLI11::CLI11 nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS}
             PRECOMPILE colony/app/game/session.hpp colony/ui/ui_state.hpp <fmt/format.h>)
target_compile_definitions(colony_app PRIVATE GLFW_INCLUDE_NONE GLOAM_VERSION="${PROJECT_VERSION}")

add_executable(gloam colony/app/main.cpp)
target_link_libraries(gloam PRIVATE colony_app gloam_warnings)

set(assets ${PROJECT_SOURCE_DIR}/assets)
gloam_embed(colony_files colony::embedded_content colony.toml ${assets}/content/colony.toml)
gloam_embed(colony_app colony::embedded_asset
            sprites.png ${assets}/art/sprites.png normals.png ${assets}/art/normals.png
            sprites.toml ${assets}/art/sprites.toml
            glyphs.ttf ${GLOAM_GLYPH_FONT} glyphs.notice ${GLOAM_GLYPH_FONT_NOTICE}
            text.ttf ${GLOAM_TEXT_FONT} text.notice ${GLOAM_TEXT_FONT_NOTICE})
