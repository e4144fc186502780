#include "lens.glsl"
#include "tone_map.glsl"

uniform sampler2D atlas;
uniform sampler2D atlas_normals;
uniform sampler2D illumination;

in vec2 texel;
flat in vec4 texel_bounds;
flat in vec4 multiplier;
flat in vec4 sky_light;
flat in vec3 darkest;
flat in vec4 lamp_light;
#ifdef STANDING
flat in vec3 light_rightward;
flat in vec3 light_downward;
#else
flat in vec2 sky_slant;
in vec3 lamp_slant;
in vec2 buffer_point;
flat in vec4 ground_light;
flat in vec2 keeping;
#endif
flat in vec2 texel_share;
#ifdef PERSPECTIVE
flat in float blur;
flat in vec4 air;
#endif

out vec4 colour;

void main() {
    vec2 source = clamp(texel, texel_bounds.xy, texel_bounds.zw);
#ifdef PERSPECTIVE
    vec2 at = clamp(sharpened(texel, fwidth(texel) + blur), texel_bounds.xy, texel_bounds.zw);
    vec4 art = textureLod(atlas, at * texel_share, 0.0);
#elif defined(BOXES)
    // A box may wear the ground, which is filtered.
    vec4 art = texelFetch(atlas, ivec2(source), 0);
#else
    vec4 art = fetch(atlas, source, texel_share);
#endif
#if defined(SOLID) && defined(SOFT_EDGED)
    if (art.a < 0.12) discard;
    float covered = art.a;
    art *= 1.0 / art.a;
#elif defined(SOLID)
    if (art.a < 0.5) discard;
    const float covered = 1.0;
    art *= 1.0 / art.a;
#else
    const float covered = 1.0;
#endif
#ifdef DECORATED
    vec2 normal = fetch(atlas_normals, source, texel_share).rg * (255.0 / 127.0) - 128.0 / 127.0;
#else
    const vec2 normal = vec2(0.0);
#endif
#ifdef STANDING
    vec3 light = max(lamp_light.rgb + light_rightward * normal.x + light_downward * normal.y, sky_light.rgb);
    float kept = lamp_light.a;
#else
    vec3 lamps = lamp_light.rgb + (textureLod(illumination, buffer_point, 0.0).rgb - ground_light.rgb) * ground_light.a;
    vec3 light = sky_light.rgb * (1.0 + dot(normal, sky_slant)) + lamps * max(dot(vec3(normal, 1.0), lamp_slant), 0.0);
    light = max(light, 0.25 * sky_light.rgb);
    float kept = colour_kept(light, keeping);
#endif
    art *= multiplier;
    vec3 lit = sky_light.a > 0.5 ? art.rgb : develop(art.rgb, light, kept);
#ifdef PERSPECTIVE
    lit = hazed(lit, air);
#endif
    colour = finished(vec4(max(lit, darkest * art.a), art.a) * covered);
}
