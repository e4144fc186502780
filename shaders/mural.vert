// One instance for each Stamp in src/gloam/scene/mural/mural.hpp.

#include "stamp_geometry.glsl"
#ifdef LAMPLIT
#include "surface_light.glsl"
#endif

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

void main() {
    uint shade = flags_of_owner();
    vec2 ground = place_corner(shade, 0.0);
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
