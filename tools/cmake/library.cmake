# The library as others see it: its parts, and the targets and headers of each. What is listed here is promised;
# docs/library.md describes it.

set(gloam_parts field)
set(gloam_field_targets gloam_field gloam_core)
set(gloam_field_headers
    core/bit_grid core/chunks core/colour core/entity_id core/error core/grid core/message_bus core/tick core/tile
    field/cone field/flow_map field/fog field/light field/passage field/path_finder field/sight field/sun
    field/toll_path_finder field/view)
add_library(gloam::field ALIAS gloam_field)

if(GLOAM_RENDER)
    # The renderer knows nothing of the readers, but a game needs both.
    add_library(gloam_drawing INTERFACE)
    target_link_libraries(gloam_drawing INTERFACE gloam_render gloam_import gloam_level)

    list(APPEND gloam_parts render)
    set(gloam_render_targets gloam_drawing gloam_scene gloam_render gloam_import gloam_glad gloam_level gloam_rules)
    set(gloam_render_headers
        core/timings
        level/kinds level/level level/motion level/parts
        scene/atlas scene/camera scene/chunked scene/cone_outline scene/frame_stats scene/glyphs scene/layers
        scene/lights scene/picking scene/scene scene/slope scene/surface scene/text
        render/driver render/headless render/renderer render/target
        import/files import/font import/normals import/png import/sprite_sheet import/tilesheet)
    add_library(gloam::render ALIAS gloam_drawing)
    set(gloam_SAMPLE_ART ${PROJECT_SOURCE_DIR}/assets/art CACHE INTERNAL "The folder of the sample sprite sheet")
    set(gloam_SHADERS ${PROJECT_SOURCE_DIR}/shaders CACHE INTERNAL "The folder of the renderer's shaders")

    list(APPEND gloam_parts inspect)
    set(gloam_inspect_targets gloam_inspect)
    set(gloam_inspect_headers
        scene/legend
        inspect/bus_panel inspect/frame_profile inspect/frame_trace inspect/overlays inspect/profile_view
        inspect/profiler inspect/value_text inspect/widgets inspect/windows)
    add_library(gloam::inspect ALIAS gloam_inspect)
else()
    # Nothing that is installed uses it.
    set_target_properties(gloam_rules PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(TARGET gloam_audio)
    list(APPEND gloam_parts audio)
    set(gloam_audio_targets gloam_audio)
    set(gloam_audio_headers audio/device audio/mixer)
    add_library(gloam::audio ALIAS gloam_audio)
endif()

foreach(part ${gloam_parts})
    # The first target of a part stands for it.
    foreach(target ${gloam_${part}_targets})
        string(REPLACE "gloam_" "detail_" name ${target})
        set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    endforeach()
    list(GET gloam_${part}_targets 0 target)
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${part})
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT GLOAM_INSTALL)
        # A host builds only what it links.
        set_target_properties(${gloam_${part}_targets} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endforeach()
