// One instance for each ConePatch in src/gloam/scene/layers.hpp.

layout(location = 0) in ivec2 north_west;
layout(location = 1) in vec4 reach_in;
layout(location = 2) in vec4 solid_in;
layout(location = 3) in vec4 focus_in;

uniform vec3 cone_colour;
uniform float cross_hatched;
uniform float strength;

flat out vec4 paint; // The colour, and how opaque the rim is.
flat out float tile_pixels;
flat out float line;
flat out float fill_strength;
flat out float crossed;
out vec2 within;
out vec2 from_origin;
flat out vec4 reach;
flat out vec4 solid;
flat out vec4 focus;

void main() {
    within = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    paint = vec4(cone_colour, 0.5 + 0.35 * max(sun.r, cross_hatched));
    tile_pixels = zoom;
    line = max(zoom / 24.0, 1.0) * (1.0 + 0.25 * cross_hatched);
    fill_strength = strength;
    crossed = cross_hatched;
    reach = reach_in;
    solid = solid_in;
    focus = focus_in;
    vec2 ground = vec2(north_west - tiles.xy) + 0.5 + within;
    vec4 point = project(ground);
    // Hatching repeats every half tile, so measuring it from any tile keeps it fixed to the ground.
    from_origin = eye_place.w > 0.0 ? ground : (point.xy - view_projection[3].xy) / zoom;
    // A patch does not fold where the tiles under it do, so it lies well clear of them.
    gl_Position = clip_point(point, 0.2);
}
