#include "sweep_vertex.glsl"

layout(location = 6) in vec3 colour_in;
layout(location = 7) in vec3 range_in;
layout(location = 8) in vec3 range_in_cover_in;
layout(location = 9) in vec4 opacities_in;
layout(location = 10) in vec3 all_round_fade_edge;

flat out vec3 paint;
flat out vec3 range;
flat out vec3 range_in_cover;
flat out vec4 opacities;
flat out float all_round;
flat out float sharpness;
flat out float fade;
flat out float dark_edge;

void main() {
    place_sweep();
    paint = colour_in;
    // The edge falls between the last centre in range and the first out of it.
    range = sqrt(range_in * range_in + 0.5);
    range_in_cover = sqrt(range_in_cover_in * range_in_cover_in + 0.5);
    opacities = opacities_in;
    all_round = all_round_fade_edge.x;
    sharpness = clamp(detail, 10.0, 20.0);
    fade = all_round_fade_edge.y;
    dark_edge = all_round_fade_edge.z;
}
