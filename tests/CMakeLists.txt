find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Public test data, beside the checkout. The tests that read it are skipped without it.
cmake_path(SET shared_data NORMALIZE ${PROJECT_SOURCE_DIR}/../shared/data)

# gloam_tests(<folder> <library>...) makes one program of a folder's tests.
function(gloam_tests folder)
    string(REPLACE "/" "_" target test_${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${target} ${sources})
    if(CMAKE_UNITY_BUILD_BATCH_SIZE)
        # Tests compile slowly, and a smaller batch is rebuilt sooner after an edit.
        set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 6)
    endif()
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE GLOAM_SHARED_DATA="${shared_data}"
                               GLOAM_ASSETS="${PROJECT_SOURCE_DIR}/assets")
    target_compile_options(${target} PRIVATE -O1)
    target_link_libraries(${target} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST)
endfunction()

gloam_tests(gloam/core gloam_core)
gloam_tests(gloam/field gloam_field)
gloam_tests(gloam/rules gloam_rules)
gloam_tests(gloam/audio gloam_audio ${CMAKE_DL_LIBS})
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
    target_compile_definitions(test_gloam_audio PRIVATE GLOAM_SANITIZED)
endif()
gloam_tests(colony/terrain colony_files)
gloam_tests(colony/files colony_files PkgConfig::gloam_zstd fmt::fmt)
target_compile_definitions(test_colony_files PRIVATE GLOAM_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
gloam_tests(colony/sim colony_files)
gloam_tests(colony/threads colony_files)
gloam_tests(colony/net colony_net fmt::fmt)
target_compile_definitions(test_colony_net PRIVATE GLOAM_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
add_test(NAME serve COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/serve.sh $<TARGET_FILE:gloam>)
gloam_tests(colony/sound colony_sound colony_files)
gloam_tests(colony/campaign colony_app nlohmann_json::nlohmann_json)
target_compile_definitions(test_colony_campaign PRIVATE GLOAM_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
                           GLOAM_EXAMPLES="${PROJECT_SOURCE_DIR}/docs/examples")
gloam_tests(colony/app colony_app nlohmann_json::nlohmann_json)
target_compile_definitions(test_colony_app PRIVATE GLOAM_PROGRAM="$<TARGET_FILE:gloam>"
                           GLOAM_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
add_dependencies(test_colony_app gloam)
add_test(NAME check_layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/check_layers.sh)
add_test(NAME art_is_current COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/art_is_current.sh $<TARGET_FILE:gloam-art>)
add_custom_target(test_art ALL DEPENDS gloam-art gloam-sound)

# Pictures and the window. These need OpenGL, and fail without it.
gloam_tests(gloam/scene gloam_scene)
gloam_tests(gloam/import gloam_import)
gloam_tests(gloam/render gloam_render gloam_import gloam_glad)
gloam_tests(gloam/level gloam_level gloam_render gloam_glad)
gloam_tests(gloam/inspect gloam_inspect gloam_glad imgui::imgui nlohmann_json::nlohmann_json)
gloam_tests(colony/present colony_app gloam_glad)
target_compile_definitions(test_gloam_import PRIVATE GLOAM_GLYPH_FONT="${GLOAM_GLYPH_FONT}")
target_compile_definitions(test_gloam_render PRIVATE GLOAM_SHADERS="${PROJECT_SOURCE_DIR}/shaders"
                           GLOAM_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures" GLOAM_TEXT_FONT="${GLOAM_TEXT_FONT}")
target_compile_definitions(test_gloam_level PRIVATE GLOAM_EXAMPLES="${PROJECT_SOURCE_DIR}/docs/examples"
                           GLOAM_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_compile_definitions(test_colony_present PRIVATE
                           GLOAM_CONTENT="${PROJECT_SOURCE_DIR}/assets/content/colony.toml")
add_test(NAME window COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end/window.sh $<TARGET_FILE:gloam>)

add_subdirectory(fuzz)
if(GLOAM_INSTALL)
    add_subdirectory(library)
endif()
