#include "tile_light.glsl"

uniform sampler2D atlas;

in vec2 texel;
flat in vec4 texel_bounds;
flat in vec4 multiplier;
flat in vec3 darkest;
flat in float colour_kept;
#ifndef STANDING
in vec2 light_texel;
flat in vec2 last_light_texel;
flat in float pixel_gain;
#endif

out vec4 colour;

void main() {
    vec4 art = texelFetch(atlas, ivec2(clamp(texel, texel_bounds.xy, texel_bounds.zw)), 0);
#ifdef SOLID
    if (art.a < 0.5) discard;
#endif
    float alpha = art.a * multiplier.a;
    vec3 lit = illuminate(art.rgb, vec4(multiplier.rgb, colour_kept));
#ifndef STANDING
    vec4 lighting = texelFetch(light, ivec2(clamp(light_texel, vec2(0.0), last_light_texel)), 0);
    if (pixel_gain > 0.0) lit = illuminate(lit, lighting) * pixel_gain;
#endif
    colour = finished(vec4(max(lit, darkest * alpha), alpha));
}
