// One instance for each Stamp in src/gloam/scene/mural.hpp.

layout(location = 0) in vec2 first_corner;
layout(location = 1) in vec4 sides; // Across, then down.
layout(location = 2) in uvec4 texels; // The first, then how many.
layout(location = 3) in ivec2 owner;
layout(location = 4) in vec4 tint;
layout(location = 5) in uint flags;

#ifdef LAMPLIT
#include "surface_light.glsl"
#endif

uniform vec2 tile_size;   // In the mural's pixels.
uniform mat2 to_ground;   // From there, once divided by the tile's size.
uniform vec2 first_pixel; // The mural's pixel at the first tile in use.
uniform float shrink;     // Of the sheet's level that is bound.

out vec2 texel;
flat out vec4 texel_bounds;
flat out vec4 multiplier;
flat out vec3 darkest;
#ifdef LAMPLIT
out vec2 buffer_point;
out float flicker;
flat out vec2 keeping;
flat out vec4 ground_to_sheet;
#else
out vec2 light_texel;
flat out vec3 light_bounds; // The last texel of light, and the gain on it.
#endif

const uint owned = 1u;
const uint overhangs = 2u;
const uint removable = 4u;

uint flags_of_owner() {
    if ((flags & owned) == 0u) return known_flag;
    if (clamp(owner, tiles.xy, tiles.xy + tiles.zw - 1) != owner) return 0u;
    return texelFetch(shades, owner & shades_wrap, 0).r >> 24;
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 ground = to_ground * ((first_corner - first_pixel + corner.x * sides.xy + corner.y * sides.zw) / tile_size);
    uint shade = flags_of_owner();
    bool hidden = (shade & known_flag) == 0u || ((flags & removable) != 0u && (shade & cleared_flag) != 0u);
    gl_Position = clip_position(hidden ? vec2(0.0) : to_pixel(ground), 0.0);

    // The small part breaks ties between texels, as in cells.vert.
    texel = (vec2(texels.xy) + corner * vec2(texels.zw)) * shrink + 1.0 / 256.0;
    texel_bounds = vec4(texels.xy, vec2(texels.xy + texels.zw) - 0.5) * shrink;
    multiplier = vec4(tint.rgb, 1.0) * tint.a;

    // The ground behind a tall wall is in its shadow, and often unknown.
    bool stands = (flags & overhangs) != 0u && (shade & opaque_flag) != 0u;
    vec2 lit_from = stands ? vec2(owner - tiles.xy) + 0.5 : ground;
#ifdef LAMPLIT
    buffer_point = in_buffers(lit_from);
    flicker = flicker_at(ground);
    keeping = colour_keeping();
    mat2 sheet_to_ground = to_ground * mat2(normalize(sides.xy / tile_size), normalize(sides.zw / tile_size));
    mat2 back = transpose(sheet_to_ground);
    ground_to_sheet = vec4(back[0], back[1]);
#else
    light_texel = lit_from * light_detail + 1.0 / 256.0;
    light_bounds = vec3(vec2(tiles.zw) * light_detail - 0.5, light_gain);
#endif
    darkest = background.rgb;
}
