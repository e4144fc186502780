// The lie of the land round one corner of a tile. A tile has a texel for each of its corners.

#include "page.glsl"

// The gradient, and how far the land stands above that round it: from -2 to 2 steps, where 128 is 0.
out vec4 relief;

float corner_height(ivec2 corner) {
    ivec2 tile = on_map(corner);
    vec4 heights = unpack_heights(texelFetch(slopes, tile & wraps.zw, 0).rg);
    bvec2 far = greaterThan(first_tile + corner, tile);
    vec2 column = far.x ? heights.yw : heights.xz;
    return far.y ? column.y : column.x;
}

void main() {
    ivec2 corner = ivec2(floor(point_in_patch() + 0.5));
    float own = corner_height(corner);
    vec3 land = vec3(0.0);
    for (int i = 0; i < 9; ++i) {
        ivec2 way = ivec2(i % 3, i / 3) - 1;
        bool diagonal = way.x * way.y != 0;
        land.xy += vec2(way) * (corner_height(corner + way) - own) * (diagonal ? 0.125 : 0.25);
        land.z -= (corner_height(corner + way * (diagonal ? 3 : 4)) - own) / 8.0;
    }
    relief = vec4(clamp(land * 0.5, -1.0, 1.0) * (127.0 / 255.0) + 128.0 / 255.0, 0.0);
}
