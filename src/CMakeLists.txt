# Each folder is a library. It may include the folders after USES, and those that they use;
# tools/check-layers reads these lines to enforce that.
function(gloam_folder folder)
    cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
    string(REPLACE "/" "_" target ${folder})
    list(TRANSFORM arg_USES REPLACE "/" "_")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main.cpp$")
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE gloam_warnings ${arg_PRIVATE})
    # Fused multiplies round differently, and cones must come out the same on every machine.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
endfunction()

gloam_folder(gloam/core)
gloam_folder(gloam/field USES gloam/core)
gloam_folder(gloam/scene USES gloam/core PUBLIC glm::glm)
gloam_folder(gloam/render USES gloam/scene PRIVATE gloam_glad PkgConfig::egl fmt::fmt)
gloam_folder(gloam/import USES gloam/scene PRIVATE PkgConfig::stb PkgConfig::toml fmt::fmt)

gloam_folder(colony/terrain USES gloam/core PRIVATE fmt::fmt)
gloam_folder(colony/sim USES colony/terrain gloam/field PRIVATE fmt::fmt)
gloam_folder(colony/files USES colony/sim gloam/import PRIVATE PkgConfig::toml fmt::fmt)

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/shaders ${PROJECT_SOURCE_DIR}/shaders/*)
foreach(shader ${shaders})
    list(APPEND embedded_shaders ${shader} ${PROJECT_SOURCE_DIR}/shaders/${shader})
endforeach()
set(assets ${PROJECT_SOURCE_DIR}/assets)
gloam_embed(gloam_render gloam::embedded_shader ${embedded_shaders})
gloam_embed(colony_files colony::embedded_content colony.toml ${assets}/content/colony.toml)
