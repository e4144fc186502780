// Starts a page of `sky_shadows` with the shade of hills, as `in_shadow` in src/gloam/field/sun.hpp finds it.

#include "page.glsl"

out vec4 shadow;

float ground_at(vec2 point) {
    vec4 h = unpack_heights(texelFetch(slopes, on_map(ivec2(floor(point))) & wraps.zw, 0).rg);
    vec2 rows = mix(h.xz, h.yw, fract(point.x));
    return mix(rows.x, rows.y, fract(point.y));
}

void main() {
    float deepest = -1.0;
#ifdef SLOPED
    vec2 point = point_in_patch();
    float own = ground_at(point);
    for (int away = 1; away <= 6; ++away) {
        vec2 ahead = point + towards_sky_light * float(away);
        ivec2 tile = ivec2(floor(ahead));
        float over = ground_at(ahead) - own - sky_climb * float(away);
        if (on_map(tile) == first_tile + tile) deepest = max(deepest, over);
    }
#endif
#ifdef GRADED
    shadow = vec4(clamp(deepest * 40.0 + 0.5, 0.0, 1.0));
#else
    shadow = vec4(deepest > 0.0 ? 1.0 : 0.0);
#endif
}
