// One instance for each ConePatch in src/gloam/scene/layers.hpp.

layout(location = 0) in ivec2 north_west;
layout(location = 1) in vec4 reach_in;
layout(location = 2) in vec4 solid_in;
layout(location = 3) in vec4 focus_in;

out vec2 within;
out vec2 from_origin;
flat out vec4 reach;
flat out vec4 solid;
flat out vec4 focus;

void main() {
    within = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    reach = reach_in;
    solid = solid_in;
    focus = focus_in;
    vec2 pixel = to_pixel(vec2(north_west - tiles.xy) + 0.5 + within);
    // Hatching repeats every half tile, so measuring it from any tile keeps it fixed to the ground.
    from_origin = (pixel - origin) / zoom;
    gl_Position = clip_position(pixel, 0.0);
}
