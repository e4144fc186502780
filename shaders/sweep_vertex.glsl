// A SweepData of src/gloam/render/ground/outlines.hpp, for outline.glsl.

#include "patch_vertex.glsl"

layout(location = 2) in vec2 source_in;
layout(location = 3) in vec4 wedge_in;
layout(location = 4) in vec4 outline_in;
layout(location = 5) in vec3 shown_and_half_width;

uniform usampler2D outlines;

flat out vec2 entry_share; // Of the table of outlines.
flat out vec2 source;
flat out vec4 wedge;
flat out vec4 outline;
flat out vec4 masking;
flat out float half_width;

void place_sweep() {
    place_patch();
    entry_share = 1.0 / vec2(textureSize(outlines, 0));
    source = source_in;
    wedge = wedge_in;
    outline = outline_in;
    masking = vec4(shown_and_half_width.xy, 1.0 / (buffer_tiles * detail));
    half_width = shown_and_half_width.z;
}
