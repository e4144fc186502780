// One instance for each Stamp in src/gloam/scene/mural.hpp.

layout(location = 0) in vec2 first_corner;
layout(location = 1) in vec4 sides; // Across, then down.
layout(location = 2) in uvec4 texels; // The first, then how many.
layout(location = 3) in ivec2 owner;
layout(location = 4) in vec4 tint;
layout(location = 5) in uint flags;

uniform usampler2D shades;
uniform vec2 tile_size;   // In the mural's pixels.
uniform vec2 first_pixel; // The mural's pixel at the first tile in use.
uniform float shrink;     // Of the sheet's level that is bound.

out vec2 texel;
out vec2 light_texel;
flat out vec4 texel_bounds;
flat out vec4 multiplier;
flat out vec3 light_bounds; // The last texel of light, and the gain on it.
flat out vec3 darkest;

const uint owned = 1u;
const uint overhangs = 2u;
const uint removable = 4u;

const uint known = 1u;
const uint opaque = 4u;
const uint cleared = 16u;

uint flags_of_owner() {
    if ((flags & owned) == 0u) return known;
    if (clamp(owner, tiles.xy, tiles.xy + tiles.zw - 1) != owner) return 0u;
    return texelFetch(shades, owner & wrap.xy, 0).r >> 24;
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 ground = (first_corner - first_pixel + corner.x * sides.xy + corner.y * sides.zw) / tile_size;
#ifdef ISOMETRIC
    ground = ground.y + vec2(ground.x, -ground.x);
#endif
    uint shade = flags_of_owner();
    bool hidden = (shade & known) == 0u || ((flags & removable) != 0u && (shade & cleared) != 0u);
    gl_Position = clip_position(hidden ? vec2(0.0) : to_pixel(ground), 0.0);

    // The small part breaks ties between texels, as in cells.vert.
    texel = (vec2(texels.xy) + corner * vec2(texels.zw)) * shrink + 1.0 / 256.0;
    texel_bounds = vec4(texels.xy, vec2(texels.xy + texels.zw) - 0.5) * shrink;
    multiplier = vec4(tint.rgb, 1.0) * tint.a;

    // The ground behind a tall wall is in its shadow, and often unknown.
    bool stands = (flags & overhangs) != 0u && (shade & opaque) != 0u;
    light_texel = (stands ? vec2(owner - tiles.xy) + 0.5 : ground) * light_detail + 1.0 / 256.0;
    light_bounds = vec3(vec2(tiles.zw) * light_detail - 0.5, light_gain);
    darkest = background.rgb;
}
