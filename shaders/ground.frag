// If SOLID, the source is `canvas`, whose alpha is how far a texel flickers. Otherwise it is blended as it is.

#include "lens.glsl"
#ifdef WATER
#include "water.glsl"
#endif

uniform sampler2D source;

in vec2 texel;
in float flicker;
flat in vec4 texel_bounds;
flat in vec4 sizes;
#ifdef PERSPECTIVE
in vec2 distance_terms;
flat in vec3 haze_hue;
#endif
#ifdef MISTY
uniform sampler2D sight;
uniform sampler2D mist;
in float veil;
flat in vec2 pixel_share;
flat in vec3 darkest;
#endif

out vec4 colour;

void main() {
#if defined(PERSPECTIVE) || defined(SLOPED)
    vec2 width = fwidth(texel);
    vec2 off_centre = (fract(texel * sizes.w) - 0.5) * sizes.z;
    // The pixel that holds a tile's centre shows the centre, however much ground it covers.
    bool centre = all(lessThan(abs(off_centre), 0.55 * width));
#if defined(PERSPECTIVE) && defined(GRADED)
    vec2 at = clamp(centre ? texel - off_centre : sharpened(texel, width + distance_terms.x), texel_bounds.xy, texel_bounds.zw);
    colour = textureLod(source, at * sizes.xy, 0.0);
#else
    vec2 at = clamp(centre ? texel - off_centre : texel, texel_bounds.xy, texel_bounds.zw);
    colour = fetch(source, at, sizes.xy);
#endif
#elif defined(SLANTED)
    // A pixel on a slanting edge can fall a hair outside its page.
    const bool centre = false;
    vec2 at = clamp(texel, texel_bounds.xy, texel_bounds.zw);
    colour = fetch(source, at, sizes.xy);
#else
    const bool centre = false;
    vec2 at = texel;
    colour = fetch(source, at, sizes.xy);
#endif
#ifdef SOLID
    colour = vec4(colour.rgb * (1.0 + colour.a * flicker), 1.0);
#endif
#ifdef MISTY
    float known = centre ? 1.0 : textureLod(sight, at * sizes.xy, 0.0).g;
#else
    const float known = 1.0;
#endif
#ifdef WATER
    colour.rgb = glinting(colour.rgb, at * sizes.xy, centre ? 0.0 : known);
#endif
#ifdef MISTY
    // Towards the unknown the ground first takes the mist's hue, and only in its last half tile its brightness.
    vec4 cloud = textureLod(mist, gl_FragCoord.xy * pixel_share, 0.0);
    float drained = smoothstep(0.0, 0.9, veil * (0.7 + 0.8 * cloud.a));
    vec3 clear = max(colour.rgb - darkest * (1.0 - known), 0.0);
    colour.rgb = hazed(clear, vec4(cloud.rgb / max(level_of(cloud.rgb), 0.01), drained)) + cloud.rgb * (1.0 - known);
#endif
#ifdef PERSPECTIVE
    colour.rgb = hazed(colour.rgb, vec4(haze_hue, distance_terms.y * known));
#endif
    colour = finished(colour);
}
