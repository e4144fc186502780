// What page.vert hands on.

#include "patch_fragment.glsl"

flat in ivec2 first_tile;
flat in ivec4 map_tiles;
flat in ivec4 wraps;
flat in vec2 texel_share;
flat in vec2 shade_share;
flat in vec3 darkest;

// Tiles are counted from the page's first. One that is off the map repeats the edge.
ivec2 on_map(ivec2 tile) {
    return clamp(first_tile + tile, map_tiles.xy, map_tiles.zw);
}

uvec2 shade_of(ivec2 tile) {
    return fetch(shades, vec2(on_map(tile) & wraps.xy), shade_share).rg;
}

uint flags_of(ivec2 tile) {
    return shade_of(tile).r >> 24;
}
