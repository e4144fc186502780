# The library as others see it: its parts, and the targets and headers of each. What is listed here is promised;
# docs/library.md describes it.

set(gloam_parts field)
set(gloam_field_targets gloam_field gloam_core)
set(gloam_field_headers
    core/bit_grid core/chunks core/colour core/grid core/tile
    field/cone field/flow_map field/fog field/light field/passage field/path_finder field/sight field/sun
    field/toll_path_finder field/view)
add_library(gloam::field ALIAS gloam_field)

if(GLOAM_RENDER)
    # The renderer knows nothing of the readers, but a game needs both.
    add_library(gloam_drawing INTERFACE)
    target_link_libraries(gloam_drawing INTERFACE gloam_render gloam_import)

    list(APPEND gloam_parts render)
    set(gloam_render_targets gloam_drawing gloam_scene gloam_render gloam_import gloam_glad)
    set(gloam_render_headers
        core/error core/timings
        scene/atlas scene/camera scene/chunked scene/cone_outline scene/frame_stats scene/glyphs scene/layers
        scene/lights scene/scene scene/slope scene/surface
        render/driver render/headless render/renderer render/target
        import/font import/png import/sprite_sheet import/tilesheet)
    add_library(gloam::render ALIAS gloam_drawing)
    set(gloam_SAMPLE_ART ${PROJECT_SOURCE_DIR}/assets/art CACHE INTERNAL "The folder of the sample sprite sheet")
endif()

# Nothing that is installed uses it yet.
set_target_properties(gloam_level PROPERTIES EXCLUDE_FROM_ALL ON)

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
