// Places the corners of a Stamp of src/gloam/scene/mural/mural.hpp.

layout(location = 0) in vec2 first_corner;
layout(location = 1) in vec4 sides; // Across, then down.
layout(location = 2) in uvec4 texels; // The first, then how many.
layout(location = 3) in ivec2 owner;
layout(location = 4) in vec4 tint;
layout(location = 5) in uint flags;

uniform vec2 tile_size;   // In the mural's pixels.
uniform mat2 to_ground;   // From there, once divided by the tile's size.
uniform vec2 first_pixel; // The mural's pixel at the first tile in use.
uniform float shrink;     // Of the sheet's level that is bound.

out vec2 texel;
flat out vec4 texel_bounds;

const uint owned = 1u;
const uint overhangs = 2u;
const uint removable = 4u;
const uint overhead = 16u;

uint flags_of_owner() {
    if ((flags & owned) == 0u) return known_flag;
    if (clamp(owner, tiles.xy, tiles.xy + tiles.zw - 1) != owner) return 0u;
    return texelFetch(shades, owner & shades_wrap, 0).r >> 24;
}

// The ground under a point of the stamp, given as shares of its sides.
vec2 ground_at(vec2 share) {
    return to_ground * ((first_corner - first_pixel + share.x * sides.xy + share.y * sides.zw) / tile_size);
}

// Sets the position and the texel, and returns the ground under the corner.
vec2 place_corner(uint shade, float depth) {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 ground = ground_at(corner);
    bool hidden = (shade & known_flag) == 0u || ((flags & removable) != 0u && (shade & cleared_flag) != 0u);
    gl_Position = clip_position(hidden ? vec2(0.0) : to_pixel(ground), depth);

    // The small part breaks ties between texels, as in cells.vert.
    texel = (vec2(texels.xy) + corner * vec2(texels.zw)) * shrink + 1.0 / 256.0;
    texel_bounds = vec4(texels.xy, vec2(texels.xy + texels.zw) - 0.5) * shrink;
    return ground;
}
