# Each folder, with any below it, is a library. It may include the folders after USES, and those that they use;
# tools/check-layers reads these lines to enforce that.
function(gloam_folder folder)
    cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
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
endfunction()

gloam_folder(gloam/core)
gloam_folder(gloam/field USES gloam/core)
if(NOT GLOAM_RENDER)
    return()
endif()

gloam_folder(gloam/scene USES gloam/field PUBLIC glm::glm)
gloam_folder(gloam/render USES gloam/scene PRIVATE gloam_glad PkgConfig::gloam_egl fmt::fmt)
gloam_folder(gloam/import USES gloam/scene
             PRIVATE PkgConfig::gloam_stb PkgConfig::gloam_toml PkgConfig::gloam_zstd ZLIB::ZLIB pugixml::pugixml
                     nlohmann_json::nlohmann_json fmt::fmt)

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/shaders ${PROJECT_SOURCE_DIR}/shaders/*)
foreach(shader ${shaders})
    list(APPEND embedded_shaders ${shader} ${PROJECT_SOURCE_DIR}/shaders/${shader})
endforeach()
gloam_embed(gloam_render gloam::embedded_shader ${embedded_shaders})
if(NOT GLOAM_GAME)
    return()
endif()

gloam_folder(colony/terrain USES gloam/core PRIVATE fmt::fmt)
gloam_folder(colony/sim USES colony/terrain gloam/field PRIVATE fmt::fmt)
gloam_folder(colony/files USES colony/sim gloam/import
             PUBLIC nlohmann_json::nlohmann_json PRIVATE PkgConfig::gloam_toml PkgConfig::gloam_zstd fmt::fmt)
gloam_folder(colony/present USES colony/sim gloam/scene PRIVATE fmt::fmt)
gloam_folder(colony/ui USES colony/present PUBLIC imgui::imgui fmt::fmt)
gloam_folder(colony/app USES colony/ui colony/files gloam/render
             PRIVATE glfw CLI11::CLI11 nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_compile_definitions(colony_app PRIVATE GLFW_INCLUDE_NONE GLOAM_VERSION="${PROJECT_VERSION}")

add_executable(gloam colony/app/main.cpp)
target_link_libraries(gloam PRIVATE colony_app gloam_warnings)

# Recordings carry a fingerprint of the sources that decide what a tick does.
file(GLOB rules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     gloam/core/*pp gloam/field/*pp colony/terrain/board.*pp colony/terrain/occupants.*pp
     colony/sim/*pp colony/files/content_*.cpp)
set(rules_sums ${CMAKE_CURRENT_BINARY_DIR}/rules.sha256)
add_custom_command(OUTPUT ${rules_sums} COMMAND ${CMAKE_COMMAND} -E sha256sum ${rules} > ${rules_sums}
                   DEPENDS ${rules} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)

set(assets ${PROJECT_SOURCE_DIR}/assets)
gloam_embed(colony_files colony::embedded_content colony.toml ${assets}/content/colony.toml
            rules.sha256 ${rules_sums})
gloam_embed(colony_app colony::embedded_asset
            sprites.png ${assets}/art/sprites.png normals.png ${assets}/art/normals.png
            sprites.toml ${assets}/art/sprites.toml
            glyphs.ttf ${GLOAM_GLYPH_FONT} glyphs.notice ${GLOAM_GLYPH_FONT_NOTICE}
            text.ttf ${GLOAM_TEXT_FONT} text.notice ${GLOAM_TEXT_FONT_NOTICE})
