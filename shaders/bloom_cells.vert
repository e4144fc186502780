// One instance for each run of cells, a tile's side on screen, that a glow may reach. If SOLID, they are drawn in the
// bloom's buffers, and otherwise on screen.

#include "surface_light.glsl"

layout(location = 0) in ivec3 run; // The first cell, and how many.
layout(location = 1) in vec2 heights;

uniform vec4 bloom_place;

out vec2 share; // Of the bloom's buffers.
out vec3 buffer_point; // Of the ground under it, times its last part.
#ifdef SLOPED
out vec3 other_point; // The same at the other height.
#endif
flat out vec4 buffer_bounds;

void main() {
    vec2 cell = vec2(run.xy + ivec2(run.z, 1) * ivec2(gl_VertexID & 1, gl_VertexID >> 1));
    share = cell * 4.0 / bloom_place.zw;
    vec3 ground = unproject(bloom_place.xy + cell * zoom, heights.x);
    buffer_point = vec3(in_buffers(ground.xy / ground.z), 1.0) * ground.z;
#ifdef SLOPED
    ground = unproject(bloom_place.xy + cell * zoom, heights.y);
    other_point = vec3(in_buffers(ground.xy / ground.z), 1.0) * ground.z;
#endif
    buffer_bounds = vec4(in_buffers(vec2(0.01)), in_buffers(vec2(tiles.zw) - 0.01));
#ifdef SOLID
    gl_Position = vec4(share * 2.0 - 1.0, 0.0, 1.0);
#else
    gl_Position = clip_position(bloom_place.xy + cell * zoom, 0.0);
#endif
}
