// One instance for each whole page, for the passes that need nothing but the place.

#include "patch_vertex.glsl"

flat out ivec2 first_tile;
flat out ivec4 map_tiles;
flat out ivec4 wraps; // Of the shades, and then of the slopes.
flat out vec2 texel_share; // Of a buffer's whole width and height.
flat out vec2 shade_share;
flat out vec3 darkest;

void main() {
    place_patch();
    first_tile = box.xy;
    map_tiles = bounds;
    wraps = ivec4(shades_wrap, slopes_wrap);
    texel_share = 1.0 / (buffer_tiles * detail);
    shade_share = 1.0 / vec2(shades_wrap + 1);
    darkest = background.rgb;
}
