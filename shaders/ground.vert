// Puts a ground buffer on screen: one instance for each patch on level ground, or for each of its tiles on slopes.

#include "grade.glsl"

layout(location = 0) in ivec4 box;
layout(location = 1) in ivec2 in_buffer;

uniform float detail;
uniform int page_side;

out vec2 texel;
out float flicker;
flat out vec4 texel_bounds;

void main() {
    ivec2 first = ivec2(0);
    ivec2 size = box.zw;
#ifdef SLOPED
    first = ivec2(gl_InstanceID % page_side, gl_InstanceID / page_side % page_side);
    size = ivec2(lessThan(first, box.zw));
#endif
    ivec2 tile = box.xy + first - tiles.xy;
    vec2 corner = vec2(size) * strip_corner(gl_VertexID, corner_heights(tile));
    gl_Position = clip_position(to_pixel(vec2(tile) + corner), 0.0);
    // The small part breaks ties between texels, as in cells.vert.
    texel = (vec2(in_buffer + first) + corner) * detail + 1.0 / 256.0;
    texel_bounds = vec4(in_buffer + first, in_buffer + first + size) * detail - vec4(0.0, 0.0, 0.5, 0.5);
    flicker = flicker_at(vec2(tile) + corner);
}
