#include "sweep_vertex.glsl"

layout(location = 6) in vec3 colour_in;
layout(location = 7) in vec3 flicker_haze_glare;

flat out vec3 colour;
flat out float flicker;
flat out float haze;
flat out float limit;
flat out vec2 core_size;

void main() {
    place_sweep();
    colour = colour_in;
    flicker = flicker_haze_glare.x;
    haze = flicker_haze_glare.y;
    float size = clamp(outline_in.z, 2.0, 8.0) / 8.0;
    core_size = vec2(2.3 * size * flicker_haze_glare.z, 0.42 / (size * size));
    limit = (outline_in.z + 1.0) * (outline_in.z + 1.0);
}
