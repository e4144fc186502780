// Puts a ground buffer on screen: one instance for each facet.

#include "facet.glsl"
#include "grade.glsl"
#include "lens.glsl"

uniform float detail;
uniform float page_side;

out vec2 texel;
out float flicker;
flat out vec4 texel_bounds;
flat out vec4 sizes; // Of a texel as a share of the buffer; and texels to a tile, and 1 over that.
#ifdef PERSPECTIVE
out vec2 distance_terms; // The blur and the haze.
flat out vec3 haze_hue;
#endif
#ifdef MISTY
out float veil;
flat out vec2 pixel_share;
flat out vec3 darkest;
#endif
#ifdef WATER
out vec2 map_point;
out vec2 from_eye;
flat out vec4 sky_glint; // Its colour, and the phase of the waves.
flat out vec2 sky_way;
#endif

#ifdef MISTY
// From 0 two tiles from the unknown, to 1 beside it.
float veil_at(vec2 ground) {
    ivec2 corner = ivec2(floor(ground + 0.5));
    float nearest = 2.0;
    for (int i = 0; i < 16; ++i) {
        ivec2 tile = corner + ivec2(i & 3, i >> 2) - 2;
        uint flags = texelFetch(shades, clamp(tiles.xy + tile, bounds.xy, bounds.zw) & shades_wrap, 0).r >> 24;
        float away = length(max(abs(ground - vec2(tile) - 0.5) - 0.5, 0.0));
        if ((flags & known_flag) == 0u) nearest = min(nearest, away);
    }
    return 1.0 - nearest * 0.5;
}
#endif

void main() {
    vec4 point;
    vec2 ground = place_facet(point);
    vec2 tile = floor(box.xy);
    vec2 in_buffer = floor(mod(first_in_buffers + tile + 0.5, buffer_tiles));
    vec2 page = floor((in_buffer + 0.5) / page_side) * page_side;
    // The small part breaks ties between texels, as in cells.vert.
    texel = (in_buffer + (ground - tile)) * detail + 1.0 / 256.0;
    texel_bounds = vec4(page, page + page_side) * detail + vec4(0.5, 0.5, -0.5, -0.5);
    sizes = vec4(1.0 / (buffer_tiles * detail), detail, 1.0 / detail);
    flicker = flicker_at(ground);
#ifdef PERSPECTIVE
    distance_terms = vec2(blur_at(point.w) * detail / 16.0, haze_at(point.w).a);
    haze_hue = distance_haze.rgb;
#endif
#ifdef MISTY
    veil = veil_at(ground);
    pixel_share = 1.0 / viewport;
    darkest = background.rgb;
#endif
#ifdef WATER
    map_point = vec2((tiles.xy + ivec2(tile)) & 63) + (ground - tile);
    from_eye = eye_place.w > 0.0 ? ground - eye_place.xy : -towards_camera;
    sky_glint = vec4(sun.rgb + moonlight * vec3(0.2, 0.26, 0.34), flicker_phase);
    sky_way = towards_sky_light;
#endif
}
