// As page.vert, with the hour's light.

#include "patch_vertex.glsl"
#include "tone_map.glsl"

flat out ivec2 first_tile;
flat out ivec4 map_tiles;
flat out ivec4 wraps;
flat out vec2 texel_share;
flat out vec2 shade_share;
flat out vec3 darkest;
flat out vec3 sky_levels;
flat out vec3 sun_levels;
flat out vec3 roofed_levels;
flat out vec4 sky_ways; // To the sun or moon, and as slopes are shaded.
flat out float moon_depth;
flat out vec2 eye_outdoors;
flat out vec2 keeping;

void main() {
    place_patch();
    first_tile = box.xy;
    map_tiles = bounds;
    wraps = ivec4(shades_wrap, slopes_wrap);
    texel_share = 1.0 / (buffer_tiles * detail);
    shade_share = 1.0 / vec2(shades_wrap + 1);
    darkest = background.rgb;
    sky_levels = floor(sky.rgb * 255.0 + 0.5);
    sun_levels = floor(sun.rgb * 255.0 + 0.5);
    roofed_levels = floor(sky_under_roofs.rgb * 255.0 + 0.5);
    sky_ways = vec4(towards_sky_light, towards_sun);
    moon_depth = moonlight;
    eye_outdoors = vec2(light_gain, daylight());
    keeping = colour_keeping();
}
