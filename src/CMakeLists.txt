set(gloam_standard_headers <algorithm> <filesystem> <functional> <map> <memory> <optional> <span> <string> <variant> <vector>)

# Each folder, with any below it, is a library. It may include the folders after USES, and those that they use;
# tools/check-layers reads these lines to enforce that. The headers after PRECOMPILE are those that most of its files
# include, and the files after PLATFORM are its share of src/platform. Little time is spent in a COLD folder, so it
# is optimised less, and builds sooner.
function(gloam_folder folder)
    cmake_parse_arguments(arg "COLD" "" "USES;PUBLIC;PRIVATE;PRECOMPILE;PLATFORM" ${ARGN})
    string(REPLACE "/" "_" target ${folder})
    list(TRANSFORM arg_USES REPLACE "/" "_")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    gloam_platform_files(platform_sources ${arg_PLATFORM})
    list(FILTER platform_sources EXCLUDE REGEX "/(main|terminal).cpp$")
    # A system's headers define macros that must not reach other files.
    set_source_files_properties(${platform_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    add_library(${target} STATIC ${sources} ${platform_sources})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC}
                          PRIVATE $<BUILD_INTERFACE:gloam_warnings> ${arg_PRIVATE})
    target_compile_features(${target} PUBLIC cxx_std_20)
    # Fused multiplies round differently, and cones must come out the same on every machine.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
    if(arg_COLD AND NOT CMAKE_CROSSCOMPILING)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    # A unity build has too few files to repay precompiling.
    if(arg_PRECOMPILE AND NOT CMAKE_UNITY_BUILD)
        list(TRANSFORM arg_PRECOMPILE REPLACE "^[a-z].*" "${CMAKE_CURRENT_SOURCE_DIR}/\\0")
        target_precompile_headers(${target} PRIVATE ${gloam_standard_headers} ${arg_PRECOMPILE})
    endif()
endfunction()

gloam_folder(gloam/core PLATFORM huge_pages.cpp real_number.cpp)
gloam_folder(gloam/field USES gloam/core)
gloam_folder(gloam/rules USES gloam/field)
if(SDL2_FOUND)
    gloam_folder(gloam/audio USES gloam/core PRIVATE SDL2::SDL2 PLATFORM audio_device.cpp)
endif()
if(NOT GLOAM_RENDER)
    return()
endif()

gloam_folder(gloam/scene USES gloam/field PUBLIC glm::glm PRIVATE fmt::fmt)
gloam_embed(gloam_scene gloam::embedded_font pixel-font.txt ${PROJECT_SOURCE_DIR}/assets/art/pixel-font.txt)
gloam_folder(gloam/render USES gloam/scene PRIVATE gloam_glad fmt::fmt
             PRECOMPILE gloam/render/frame.hpp PLATFORM headless.cpp)
if(TARGET PkgConfig::gloam_egl)
    target_link_libraries(gloam_render PRIVATE PkgConfig::gloam_egl)
elseif(WIN32)
    target_link_libraries(gloam_render PRIVATE opengl32 gdi32)
endif()
gloam_folder(gloam/import COLD USES gloam/scene
             PRIVATE PkgConfig::gloam_stb PkgConfig::gloam_toml PkgConfig::gloam_zstd ZLIB::ZLIB pugixml::pugixml
                     nlohmann_json::nlohmann_json fmt::fmt
             PRECOMPILE gloam/scene/atlas.hpp <fmt/format.h>)
gloam_folder(gloam/level USES gloam/rules gloam/import PRIVATE fmt::fmt PRECOMPILE gloam/level/level.hpp <fmt/format.h>)
# Its panels are in headers, so it does not link Dear ImGui.
gloam_folder(gloam/inspect COLD USES gloam/level gloam/render PRIVATE nlohmann_json::nlohmann_json fmt::fmt)

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/shaders ${PROJECT_SOURCE_DIR}/shaders/*)
foreach(shader ${shaders})
    list(APPEND embedded_shaders ${shader} ${PROJECT_SOURCE_DIR}/shaders/${shader})
endforeach()
gloam_embed(gloam_render gloam::embedded_shader ${embedded_shaders})
if(NOT GLOAM_GAME)
    return()
endif()

gloam_folder(colony/terrain USES gloam/core PRIVATE fmt::fmt PRECOMPILE colony/terrain/board.hpp)
gloam_folder(colony/sim USES colony/terrain gloam/rules PRIVATE fmt::fmt PRECOMPILE colony/sim/world.hpp
             PLATFORM scheduler.cpp)
if(TARGET TBB::tbb)
    target_link_libraries(colony_sim PRIVATE TBB::tbb)
    # The library was built without ThreadSanitizer, which would take half of what its headers do for races.
    set_source_files_properties(platform/linux/scheduler.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread)
endif()
gloam_folder(colony/files COLD USES colony/sim gloam/import gloam/audio
             PUBLIC nlohmann_json::nlohmann_json PRIVATE PkgConfig::gloam_toml PkgConfig::gloam_zstd fmt::fmt
             PRECOMPILE colony/sim/world.hpp <fmt/format.h> <nlohmann/json.hpp>
             PLATFORM user_folders.cpp write_file.cpp)
gloam_folder(colony/net COLD USES colony/files PRIVATE Boost::headers Threads::Threads fmt::fmt
             PRECOMPILE colony/net/wire/messages.hpp PLATFORM listener.cpp websocket.cpp)
if(WIN32)
    target_compile_definitions(colony_net PRIVATE _WIN32_WINNT=0x0A00)
    target_link_libraries(colony_net PRIVATE ws2_32 mswsock)
endif()
gloam_folder(colony/present USES colony/sim gloam/scene PRIVATE fmt::fmt
             PRECOMPILE colony/present/stage.hpp colony/present/vantage.hpp)
gloam_folder(colony/sound USES colony/present gloam/audio PRECOMPILE colony/sound/speaker.hpp)
gloam_folder(colony/ui COLD USES colony/present colony/net gloam/inspect PUBLIC imgui::imgui fmt::fmt PRECOMPILE colony/ui/widgets/widgets.hpp)
gloam_folder(colony/app COLD USES colony/ui colony/sound colony/files gloam/render
             PRIVATE glfw CLI11::CLI11 nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS}
             PRECOMPILE colony/app/game/session.hpp colony/ui/ui_state.hpp <fmt/format.h>
             PLATFORM host.cpp main.cpp stop_signals.cpp terminal.cpp utf8_paths.cpp window.cpp)
target_compile_definitions(colony_app PRIVATE GLFW_INCLUDE_NONE GLOAM_VERSION="${PROJECT_VERSION}")

gloam_platform_files(main main.cpp)
add_executable(gloam ${main})
target_link_libraries(gloam PRIVATE colony_app gloam_warnings)
gloam_platform_files(packaging program.cmake)
if(packaging)
    include(${packaging})
endif()
# Nothing builds these, but they give clang-tidy a command for each file of the platforms whose headers it has.
if(CMAKE_DISABLE_PRECOMPILE_HEADERS AND GLOAM_TESTS)
    file(GLOB other_platforms platform/other/*.cpp platform/web/*.cpp)
    add_library(other_platforms OBJECT EXCLUDE_FROM_ALL ${other_platforms})
    set_target_properties(other_platforms PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(other_platforms PRIVATE colony_app glfw)
    target_compile_definitions(other_platforms PRIVATE GLFW_INCLUDE_NONE)
endif()

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB campaign CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/campaign/*.toml ${assets}/campaign/*.t[ms]x)
foreach(name ${campaign})
    list(APPEND embedded_campaign ${name} ${assets}/${name})
endforeach()
gloam_embed(colony_files colony::embedded_content colony.toml ${assets}/content/colony.toml
            sounds.toml ${assets}/sound/sounds.toml ${embedded_campaign})
gloam_embed(colony_app colony::embedded_asset
            sprites.png ${assets}/art/sprites.png normals.png ${assets}/art/normals.png
            sprites.toml ${assets}/art/sprites.toml
            glyphs.ttf ${GLOAM_GLYPH_FONT} glyphs.notice ${GLOAM_GLYPH_FONT_NOTICE}
            text.ttf ${GLOAM_TEXT_FONT} text.notice ${GLOAM_TEXT_FONT_NOTICE})
